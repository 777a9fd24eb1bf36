"""The Why and Effects panels. Each works only while it is on show."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QListWidgetItem

from app.panels.wrapping_list import WrappingList
from app.why.page import ExplanationPage
from app.window.main import Window
from app.window.tool import Highlights, Tool
from engine.explain.answers import Explanation, Reason, reason, section
from engine.explain.events import why_event
from engine.explain.layers import effects_in_force
from engine.scenario.asking import why_object
from engine.terms.errors import LimitError

_HINT = "Select a card to see why it is as it is, or step to an event to see why it happened."


class WhyPanel(ExplanationPage):
    """It is about the selected card or player, or else about the event on show."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, "Why")
        window.moved.connect(self.follow)
        window.table.selection_changed.connect(self.follow)

    def present(self, explanation: Explanation) -> None:
        self._window.show_panel(self)
        self.show_explanation(explanation)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.follow()

    def follow(self) -> None:
        if not self.isVisible():
            return
        study = self._window.study
        selected = [id for id in self._window.table.selection if study.frame.world.exists(id)]
        events = [each for each in study.frame.events if not each.routine] or study.frame.events
        try:
            if selected:
                explanation = why_object(study.played, study.shown_place, selected[0])
            elif events:
                explanation = why_event(study.played.timeline, events[0].index)
            else:
                explanation = Explanation("Why?", tuple(section("Nothing has happened yet", [reason(_HINT)])))
        except LimitError as error:
            explanation = Explanation("Why?", tuple(section("The engine cannot tell", [reason(str(error))])))
        self.show_explanation(explanation)


class EffectsPanel(WrappingList):
    """Selecting an effect lights up what it affects."""

    def __init__(self, window: Window) -> None:
        super().__init__("Effects in force")
        self._window = window
        self._effects: list[Reason] = []
        window.tools.insert(0, _Lighting(self))
        window.moved.connect(self._fill)
        self.itemSelectionChanged.connect(window.highlight)
        self.itemActivated.connect(lambda: window.rule_requested.emit(self._effects[self.currentRow()].rule))

    @property
    def affected(self) -> tuple[int, ...] | None:
        rows = [self.row(item) for item in self.selectedItems()]
        return self._effects[rows[0]].about if rows and self.isVisible() else None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._fill()

    def hideEvent(self, event: QHideEvent) -> None:
        self.clearSelection()

    def _fill(self) -> None:
        if self.isVisible():
            self.clear()
            self._effects = effects_in_force(self._window.study.state)
            self.addItems([str(each) for each in self._effects])
            if not self._effects:
                QListWidgetItem("No continuous effect is in force.", self).setFlags(Qt.ItemFlag.NoItemFlags)


class _Lighting(Tool):
    def __init__(self, panel: EffectsPanel) -> None:
        self._panel = panel

    def highlights(self) -> Highlights | None:
        return None if self._panel.affected is None else Highlights(chosen=self._panel.affected)
