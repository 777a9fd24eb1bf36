"""The list of what else could happen."""

from attrs import evolve
from PySide6.QtWidgets import QDialog

from app.panels.parts import button, column, fill, label, row
from app.panels.wrapping_list import WrappingList
from app.why.page import ExplanationPage
from app.window.main import Window
from app.window.patience import discard_when_closed
from engine.explain.answers import Explanation, reason, section
from engine.scenario.asking import Outcomes
from engine.scenario.editing import lines
from engine.terms.english import counted


class OutcomesDialog(QDialog):
    def __init__(self, window: Window, outcomes: Outcomes) -> None:
        super().__init__(window)
        self.setWindowTitle("What else could happen?")
        discard_when_closed(self)
        self._window, self._outcomes = window, outcomes
        verdict = "Every choice was tried." if outcomes.is_complete else f"Incomplete. {' '.join(outcomes.gaps)}"
        self.summary = label(
            f"{counted(len(outcomes.found), 'outcome')}. {verdict}", "muted" if outcomes.is_complete else "warning"
        )
        self.list = WrappingList("Outcomes")
        for number, outcome in enumerate(outcomes.found, 1):
            words = " ".join(each.text for each in outcomes.distinctive(outcome)[:5])
            self.list.addItem(f"{number}.  {words or 'Nothing else changes.'}")
        self.page = ExplanationPage(window, "The selected outcome")
        self.open_button = button("Open as a variation", self._open, "primary")
        self.open_button.setEnabled(bool(outcomes.found))
        self.open_button.setDefault(True)
        lists, buttons = row(self.list, self.page), row(None, button("Close", self.reject), self.open_button)
        fill(self, column(self.summary, lists, buttons, grow=lists), 16, 16)
        self.resize(860, 520)
        self.list.currentRowChanged.connect(self._show)
        self.list.itemDoubleClicked.connect(self._open)
        self.list.setCurrentRow(0)

    def _show(self, place: int) -> None:
        outcome = self._outcomes.found[place]
        sections = list(section("What changes", outcome.changes))
        for number, way in enumerate(outcome.ways):
            sections += section("Or by" if number else "Reached by", map(reason, way or ["no choice at all"]))
        self.page.show_explanation(Explanation(f"Outcome {place + 1}", tuple(sections)))

    def _open(self) -> None:
        study, place = self._window.study, self.list.currentRow()
        name = lines.free_name(study.scenario, f"Outcome {place + 1}")
        scenario = lines.with_line(
            study.scenario, name, evolve(study.scenario, script=self._outcomes.found[place].script)
        )
        self.accept()
        if self._window.attempt(lambda: study.commit("Open an outcome", scenario)):
            self._window.attempt(lambda: study.show_line(name))
