"""The main window. It knows no command: each feature adds its own, with its tools, panels and menu entries."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from attrs import define, field
from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCursor, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from app.panels.notice import Notice, Remedies
from app.panels.parts import action_button
from app.phrasing import literal, sentence, short, tip
from app.table import Drag, Drop, Place, TableWidget
from app.table.accessibility import announce
from app.table.input.keyboard import ENTER
from app.window.commands import Commands, Run
from app.window.furniture import Furniture
from app.window.patience import discard_when_closed, patiently
from app.window.settings import Settings
from app.window.study import Edit, Study
from app.window.tool import Highlights, Tool
from app.window.warm_up import WarmUp
from engine.cards import Library
from engine.explain.view import AnnotationView, CardView
from engine.model.events.base import Event
from engine.model.objects import is_player
from engine.model.refusal import Refusal
from engine.scenario.editing import empty_table
from engine.scenario.format import Scenario
from engine.terms.errors import InputError, LimitError
from engine.terms.pulse import Stopped
from engine.terms.registry import Hooks


@define
class Menus:
    """Functions that add a group of entries to each kind of context menu."""

    card: Hooks[Callable[[QMenu, CardView], object]] = field(factory=Hooks)
    player: Hooks[Callable[[QMenu, int], object]] = field(factory=Hooks)
    zone: Hooks[Callable[[QMenu, Place], object]] = field(factory=Hooks)
    event: Hooks[Callable[[QMenu, Event], object]] = field(factory=Hooks)
    annotation: Hooks[Callable[[QMenu, AnnotationView], object]] = field(factory=Hooks)


class Window(QMainWindow):
    changed = Signal()
    """The tab, its scenario, its line or its mode is another. `moved` follows."""
    moved = Signal()
    """Another moment is on show, and the table has it."""
    rule_requested = Signal(str)
    card_pointed = Signal(object)
    """A printed card that the judge is looking at, somewhere other than on the table."""
    line_requested = Signal(str)
    """Open the typed line, starting with this."""
    library_changed = Signal()
    closing = Signal()
    """No unsaved work stands in the way."""

    def __init__(self, library: Library) -> None:
        super().__init__()
        self.library = library
        self.warm_up = WarmUp(library, self)
        self.library_changed.connect(self.warm_up.start)
        self.settings = Settings(library.home)
        self.table = TableWidget()
        self.furniture = Furniture(self.table)
        self.notice = Notice(self.table)
        self.commands = Commands(self, self.attempt)
        self.menus = Menus()
        self.tools: list[Tool] = []
        """The first has the first say."""
        self.study = Study(empty_table(), library)
        """That of the current tab."""
        self.studies: list[Study] = []
        self._cards: dict[int, CardView] = {}
        self._spots = self.study.played.spots
        self._was_playing: bool | None = None
        self._status_timer = QTimer(self, singleShot=True, interval=8000)
        self._status_timer.timeout.connect(self.furniture.status.hide)
        self.setCentralWidget(self.furniture)
        self._connect_table()
        self._add_tab(self.study)
        self.furniture.tabs.currentChanged.connect(self._turn_to_tab)

    # For features

    def attempt(self, run: Run) -> bool:
        """Run something that the judge asked for. What cannot be done is explained, and long work can be stopped."""
        try:
            with patiently(self):
                run()
        except (InputError, LimitError) as error:
            self.complain(sentence(str(error)))
        except Stopped:
            self.say("Stopped. Nothing was changed.")
        else:
            return True
        finally:
            self.commands.refresh()
        return False

    def soon(self, run: Run) -> None:
        """Attempt it once the dialog or the event at hand is done with."""
        QTimer.singleShot(0, self, lambda: self.attempt(run))

    def edit(self, label: str, change: Edit) -> bool:
        return self.attempt(lambda: self.study.edit(label, change))

    def say(self, text: str) -> None:
        """A passing remark in the top bar."""
        self.furniture.status.setText(text)
        self.furniture.status.show()
        self._status_timer.start()
        announce(self.furniture.status, text)

    def complain(self, text: str, remedies: Remedies | None = None) -> None:
        """A notice that stays until the judge moves on."""
        self.notice.tell(text, {name: partial(self.attempt, run) for name, run in (remedies or {}).items()})

    def refuse(self, text: str, refusal: Refusal | None, remedies: Remedies) -> None:
        """A complaint with a button that opens its rule."""
        rule = {f"Rule {refusal.rule}": partial(self.rule_requested.emit, str(refusal.rule))} if refusal else {}
        self.complain(text, {**remedies, **rule})

    def add_button(self, action: QAction, *, primary: bool = False) -> None:
        """At the right of the top bar."""
        self.furniture.buttons.addWidget(action_button(action, role="primary" if primary else None))

    def add_panel(self, title: str, panel: QWidget) -> None:
        self.furniture.details.addTab(panel, title)

    def show_panel(self, panel: QWidget) -> None:
        """Bring a panel on either side to the front, and give it room if it has too little."""
        furniture = self.furniture
        for tabs, side in ((furniture.sources, 0), (furniture.details, 2)):
            if tabs.indexOf(panel) >= 0:
                tabs.setCurrentWidget(panel)
                if not furniture.columns.sizes()[side]:
                    furniture.fit(self.width())
                if side:
                    furniture.make_room_to_read()

    def pop_up(self, fill: Callable[[QMenu], object], point: QPoint, *, for_keyboard: bool = False) -> None:
        """`for_keyboard`, Enter takes its first entry."""
        menu = QMenu(self)
        discard_when_closed(menu)
        self.attempt(lambda: fill(menu))
        if menu.isEmpty():
            menu.deleteLater()
        else:
            menu.popup(point)
            if for_keyboard:
                menu.setActiveAction(next((each for each in menu.actions() if each.isEnabled()), menu.actions()[0]))

    @property
    def pointer(self) -> QPoint:
        return QCursor.pos()

    def fill_menu(self, menu: QMenu, about: int | Place | Event | AnnotationView) -> None:
        """The context menu of an object, a player, a zone, an event or an annotation."""
        menus = self.menus
        groups: list[Callable[..., object]]
        subject: object = about
        if isinstance(about, int):
            groups, subject = ([*menus.player], about) if is_player(about) else ([*menus.card], self.card(about))
        elif isinstance(about, Place):
            groups = [*menus.zone]
        else:
            groups = [*menus.event] if isinstance(about, Event) else [*menus.annotation]
        if subject is None:
            return
        add_group: Callable[..., object]
        for add_group in groups:
            add_group(menu, subject)
            menu.addSeparator()

    def card(self, id: int | None) -> CardView | None:
        """As it is on the table now."""
        return self._cards.get(id) if id is not None else None

    @property
    def selected(self) -> list[CardView]:
        return [self._cards[id] for id in self.table.selection if id in self._cards]

    def redraw(self) -> None:
        """Call when a tool has something else to show."""
        view = self.study.view
        for tool in self._active_tools():
            view = tool.shown(view)
        self._cards = {card.id: card for card in view.cards()}
        if view != self.table.view:
            self.table.set_view(view, same_game=self.study.played.spots is self._spots)
        self._spots = self.study.played.spots
        self.highlight()

    def highlight(self) -> None:
        lit = next(filter(None, (tool.highlights() for tool in self._active_tools())), Highlights())
        self.table.set_highlights(playable=lit.playable, legal=lit.legal, chosen=lit.chosen)

    # Tabs

    def open_scenario(self, scenario: Scenario, path: Path | None = None) -> Study:
        """In a new tab, which replaces an empty table that nobody has touched. Saving writes to `path`."""
        study, before = Study(scenario, self.library, path), self.study
        is_spare = before.scenario == empty_table() and not (before.path or before.undo_label or before.redo_label)
        self._add_tab(study)
        self.show_study(study)
        if is_spare and scenario != empty_table():
            self.remove_study(before)
        return study

    def show_study(self, study: Study) -> None:
        self.furniture.tabs.setCurrentIndex(self.studies.index(study))

    def remove_study(self, study: Study) -> None:
        """Without asking. The last tab gives way to an empty table."""
        if len(self.studies) == 1:
            self._add_tab(Study(empty_table(), self.library))
        place = self.studies.index(study)
        del self.studies[place]
        self.furniture.tabs.removeTab(place)
        self._turn_to_tab(self.furniture.tabs.currentIndex())

    def refresh(self) -> None:
        self._on_changed(self.study)
        self._on_moved(self.study)

    def _add_tab(self, study: Study) -> None:
        self.studies.append(study)
        study.changed.connect(partial(self._on_changed, study))
        study.moved.connect(partial(self._on_moved, study))
        self.furniture.tabs.addTab("")

    def _turn_to_tab(self, place: int) -> None:
        if self.studies[place] is not self.study:
            self.study = self.studies[place]
            self.furniture.status.hide()
            self.table.dragging.cancel()
            self.table.select(())
            self.table.gather()
        self.refresh()

    def _on_changed(self, study: Study) -> None:
        for place, each in enumerate(self.studies):
            self.furniture.tabs.setTabText(place, literal(short(each.title, 40)) + " •" * each.is_modified)
            self.furniture.tabs.setTabToolTip(place, tip(f"{each.title}\n{each.path or 'Not saved yet'}"))
        if study is self.study:
            self.setWindowTitle(f"{study.title.replace('[*]', '')}[*] – Stackwise")
            self.setWindowModified(study.is_modified)
            if study.playing != self._was_playing:
                self._was_playing = study.playing
                self.table.setFocus()
                self.furniture.course.setCurrentIndex(int(study.playing))
            self.changed.emit()

    def _on_moved(self, study: Study) -> None:
        if study is self.study:
            self.notice.hide()
            self.redraw()
            self.moved.emit()
            self.commands.refresh()

    # The table's input goes to the tools

    def _active_tools(self) -> Iterator[Tool]:
        return (tool for tool in self.tools if tool.is_active)

    def _offer(self, give: Callable[[Tool], bool]) -> None:
        self.attempt(lambda: any(map(give, self._active_tools())))

    def _taker(self, drag: Drag, drop: Drop) -> Tool | None:
        return next((tool for tool in self._active_tools() if tool.accepts(drag, drop)), None)

    def _dropped(self, drag: Drag, drop: Drop) -> None:
        self.table.setFocus()
        if tool := self._taker(drag, drop):
            self.attempt(lambda: tool.drop(drag, drop))

    def _connect_table(self) -> None:
        table = self.table
        table.accepts = lambda drag, drop: self._taker(drag, drop) is not None
        table.explain = lambda id: next(filter(None, (tool.explain(id) for tool in self._active_tools())), "")
        table.dropped.connect(self._dropped)
        table.drag_started.connect(self.notice.hide)
        table.clicked.connect(lambda id: self._offer(lambda tool: tool.click(id)))
        table.activated.connect(lambda id: self._offer(lambda tool: tool.double_click(id)))
        table.step_clicked.connect(lambda step: self._offer(lambda tool: tool.click_step(step)))
        table.selection_changed.connect(lambda: self.commands.refresh())
        for requested in (
            table.card_menu_requested,
            table.player_menu_requested,
            table.zone_menu_requested,
            table.annotation_menu_requested,
        ):
            requested.connect(lambda about, point: self.pop_up(lambda menu: self.fill_menu(menu, about), point))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self.table.hasFocus():
            self._offer(lambda tool: tool.enter())
        elif event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.notice.isVisible():
            self.notice.hide()
        else:
            self.table.setFocus()
            self._offer(lambda tool: tool.escape())
