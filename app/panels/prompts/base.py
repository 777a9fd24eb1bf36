"""What all prompts share: who chooses and why, the options, and their part in what the table shows."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, TypeVar, cast

from attrs import evolve
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from app.panels.caption import BAR_HEIGHT, Caption
from app.panels.parts import button, column, fill, row
from app.panels.prompts.chips import Chips
from app.table.accessibility import announce
from engine.cards import Library
from engine.explain.view import TableView
from engine.model.objects import is_player
from engine.model.questions import Question
from engine.rules.world import world_of
from engine.scenario.playing import Asked
from engine.terms.english import capitalized
from engine.terms.zones import Zone

Q = TypeVar("Q", bound=Question[Any])


class Prompt(QWidget, Generic[Q]):
    answered = Signal(object)
    """The answer, in a tuple of one."""
    taken_back = Signal()
    changed = Signal()
    """It has something else to show on the table."""

    def __init__(self, asked: Asked, library: Library, about: str, *, can_take_back: bool) -> None:
        """`about` names the object that asks, if there is one."""
        super().__init__()
        self.asked, self.library = asked, library
        self._about = "" if about in asked.question.prompt else f"For {about}."
        self.question = cast(Q, asked.question)
        self.world = world_of(asked.state)
        self.caption, self.chips = Caption(), Chips()
        self.fields, self.buttons = row(), row()
        self.chips.picked.connect(self.pick)
        self.chips.confirmed.connect(lambda: None if self.confirm() else self.chips.pick(self.chips.currentRow()))
        self._primary: QPushButton | None = None
        self.setFocusProxy(self.chips)
        self.setAccessibleName("Question")
        self.setMinimumHeight(BAR_HEIGHT)
        options = row(self.fields, self.chips, self.buttons, grow=self.chips)
        options.setAlignment(self.buttons, Qt.AlignmentFlag.AlignBottom)
        self.buttons.setContentsMargins(0, 0, 0, 2)  # Level with the chips.
        fill(self, column(self.caption, None, options, spacing=0))
        self.build()
        if can_take_back:
            self.add_button("Cancel", self.taken_back.emit).setToolTip("Take the action back (Escape)")
        self.refresh()
        announce(self, self.caption.text)

    # What each form does in its own way

    def build(self) -> None:
        """Add fields and buttons."""

    def show_options(self) -> str:
        """Bring the chips and buttons up to date, and return a hint."""
        return ""

    def pick(self, place: int) -> None:
        """A chip was picked."""

    def click(self, id: int) -> None:
        """Something `legal` was clicked on the table."""

    def legal(self) -> Collection[int]:
        return ()

    def chosen(self) -> Collection[int]:
        return ()

    def why_not(self, id: int) -> str:
        return ""

    def shown(self, view: TableView) -> TableView:
        source = self.question.source
        return evolve(view, touched=frozenset() if source is None else frozenset({source}))

    # For them to use

    def refresh(self) -> None:
        question, hint = self.question, self.show_options()
        self.caption.tell(f"{self.who}: {question.prompt}", f"{self._about} {hint}", question.rule)
        self.changed.emit()

    @property
    def who(self) -> str:
        return self.question.asked_of(self.world.name)

    def answer(self, value: object) -> None:
        self.answered.emit((value,))

    def add_button(self, text: str, run: Callable[[], object], *, primary: bool = False) -> QPushButton:
        added = button(text, run, "primary" if primary else "quiet")
        self.buttons.addWidget(added)
        if primary:
            self._primary = added
        return added

    def names(self, ids: Sequence[int]) -> list[str]:
        """With as much more as tells namesakes apart."""
        names = [capitalized(self.world.name(id)) for id in ids]
        places = [self._place(id) for id in ids]
        spread = Counter(name for name, _ in set(zip(names, places, strict=True)))
        names = [f"{name} ({place})" if spread[name] > 1 else name for name, place in zip(names, places, strict=True)]
        twins, seen = Counter(names), Counter[str]()
        for at, name in enumerate(names):
            seen[name] += 1
            names[at] = f"{name} {seen[name]}" if twins[name] > 1 else name
        return names

    def confirm(self) -> bool:
        """Press the main button, if the answer is complete."""
        if not (self._primary and self._primary.isEnabled() and self._primary.isVisible()):
            return False
        self._primary.click()
        return True

    def _place(self, id: int) -> str:
        if is_player(id) or (it := self.world.get(id)) is None:
            return "player" if is_player(id) else "gone"
        holder = self.world.name(it.controller)
        return f"{holder}’s" if it.object.zone is Zone.BATTLEFIELD else f"{holder}’s, {it.object.zone}"
