"""Arrows, highlights, numbered badges and notes on the moment that is on show."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QInputDialog, QMenu

from app.window.commands import submenu
from app.window.main import Window
from app.window.patience import discard_when_closed
from app.window.tool import Highlights, Tool
from engine.explain.view import AnnotationView, TableView
from engine.scenario.format import Annotation
from engine.scenario.telling.annotations import anchored, described, placed, views_of


def install(window: Window) -> None:
    marker = Marker(window)
    window.tools.insert(0, marker)
    add = window.commands.add

    def selection() -> Sequence[int]:
        return window.table.selection

    add("Share", "Add &note…", lambda: marker.note(*selection()[:1]), "N")
    add("Share", "&Highlight", lambda: marker.highlight_cards(*selection()), "H", enabled=selection)
    add("Share", "Add &badge", lambda: marker.badge(*selection()), "B", enabled=selection)
    add("Share", "Draw &arrow", lambda: marker.start_arrow(selection()[0]), "A", enabled=selection)
    window.commands.live_menu("Share/Go to a mark", marker.list_marks)
    window.commands.live_menu("Share/Remove a mark", partial(marker.list_marks, removing=True))
    window.menus.card.append(lambda menu, card: marker.offer(menu, card.id))
    window.menus.player.append(marker.offer)
    window.menus.annotation.append(marker.offer_removal)
    window.changed.connect(marker.find_marks)


class Marker(Tool):
    def __init__(self, window: Window) -> None:
        self._window = window
        self._arrow_from: int | None = None
        self._marks: dict[int | None, list[Annotation]] = {}

    def find_marks(self) -> None:
        study, self._arrow_from = self._window.study, None
        self._marks = placed(study.played, study.line)
        if lost := self._marks.get(None):
            self._window.say(f"Its moment is gone: {described(lost[0])}. See Share, Remove a mark.")

    def shown(self, view: TableView) -> TableView:
        return evolve(view, annotations=(*view.annotations, *(each for _, each in self._drawn())))

    def highlights(self) -> Highlights | None:
        return None if self._arrow_from is None else Highlights(chosen=[self._arrow_from])

    def click(self, id: int) -> bool:
        start, self._arrow_from = self._arrow_from, None
        if start is not None and start != id:
            self._add("Draw arrow", Annotation("arrow"), start, id)
        self._window.highlight()
        return start is not None

    double_click = click

    def escape(self) -> bool:
        return self._arrow_from is not None and self.click(self._arrow_from)

    def note(self, *on: int) -> None:
        def add(text: str) -> None:
            if text.strip():
                self._window.attempt(lambda: self._add("Add note", Annotation("note", text=text.strip()), *on))

        dialog = QInputDialog(self._window)
        discard_when_closed(dialog)
        dialog.setWindowTitle("Add note")
        dialog.setLabelText("The note:")
        dialog.textValueSelected.connect(add)
        dialog.open()

    def highlight_cards(self, *on: int) -> None:
        self._add("Highlight", Annotation("highlight"), *on)

    def badge(self, *on: int) -> None:
        numbers = [int(each.text) for each, _ in self._drawn() if each.kind == "badge" and each.text.isdecimal()]
        self._add("Add badge", Annotation("badge", text=str(max(numbers, default=0) + 1)), *on)

    def start_arrow(self, id: int) -> None:
        self._arrow_from = id
        self._window.highlight()
        self._window.say("Click the card or player that the arrow points to. Escape cancels.")

    def offer(self, menu: QMenu, id: int) -> None:
        marks, entry = submenu(menu, "Mark"), self._window.commands.entry
        entry(marks, "Add note…", lambda: self.note(id))
        entry(marks, "Highlight", lambda: self.highlight_cards(id))
        entry(marks, "Add badge", lambda: self.badge(id))
        entry(marks, "Draw arrow from here", lambda: self.start_arrow(id))
        for mark in dict.fromkeys(mark for mark, view in self._drawn() if id in (view.on, view.to)):
            entry(marks, f"Remove {mark.kind}", partial(self._remove, mark))

    def offer_removal(self, menu: QMenu, view: AnnotationView) -> None:
        for mark in [mark for mark, each in self._drawn() if each == view][:1]:
            self._window.commands.entry(menu, f"Remove {mark.kind}", partial(self._remove, mark))

    def list_marks(self, menu: QMenu, *, removing: bool = False) -> None:
        entry = self._window.commands.entry
        for place, marks in self._marks.items():
            for mark in marks:
                text = described(mark) + " (its moment is gone)" * (place is None)
                run = partial(self._remove, mark) if removing else partial(self._window.study.go_to, place or 0)
                entry(menu, text, run, why_not="" if removing or place is not None else "Its moment is gone.")
        if menu.isEmpty():
            menu.addAction("There are no marks").setEnabled(False)

    def _drawn(self) -> list[tuple[Annotation, AnnotationView]]:
        study = self._window.study
        marks = self._marks.get(study.shown_place, ())
        return [(mark, view) for mark in marks for view in views_of(mark, study.played, study.shown_place)]

    def _add(self, label: str, mark: Annotation, *on: int) -> None:
        study = self._window.study
        mark = anchored(evolve(mark, variation=study.line), study.played, study.shown_place, *on)
        study.commit(label, evolve(study.scenario, annotations=(*study.scenario.annotations, mark)))

    def _remove(self, mark: Annotation) -> None:
        study = self._window.study
        others = tuple(each for each in study.scenario.annotations if each != mark)
        study.commit(f"Remove {mark.kind}", evolve(study.scenario, annotations=others))
