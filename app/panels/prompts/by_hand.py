"""An unread line, which the judge carries out with steps of their own."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit

from app.panels.prompts.base import Prompt
from app.panels.prompts.chips import Chip
from app.panels.wording import effect_problem
from engine.model.questions import HandWork
from engine.scenario.files import limits
from engine.scenario.format import Step
from engine.scenario.playing.wording import described


class ByHandPrompt(Prompt[HandWork]):
    who = "Judge"
    worked = Signal(object)
    """All the steps taken so far, in a tuple of one. The line stays open."""

    def build(self) -> None:
        self._steps: tuple[Step, ...] = self.asked.value.steps if self.asked.value else ()
        self._typed = QLineEdit(placeholderText="Draw two cards.", maxLength=limits.LINE_LENGTH)
        self._typed.setAccessibleName("An effect in Oracle wording")
        self._typed.setMinimumWidth(220)
        self._typed.textChanged.connect(self.refresh)
        self._typed.returnPressed.connect(self._enter)
        self.fields.addWidget(self._typed, alignment=Qt.AlignmentFlag.AlignBottom)
        self.setFocusProxy(self._typed)
        self._done = self.add_button("Done", self._finish, primary=True)

    def show_options(self) -> str:
        self.chips.offer([Chip(f"{described(step).removeprefix('The judge ')}  ×") for step in self._steps])
        typed = self._typed.text().strip()
        self._done.setText("Done" if self._steps or typed else "It does nothing")
        if typed:
            return effect_problem(typed) or "Read in full. Press Enter to do it."
        return "Type effects in Oracle wording, drag cards, or use their menus. Each step happens at once."

    def pick(self, place: int) -> None:
        self.worked.emit((self._steps[:place] + self._steps[place + 1 :],))

    def _typed_steps(self) -> tuple[Step, ...] | None:
        """None if what is typed is not read."""
        if not (typed := self._typed.text().strip()):
            return ()
        return (
            None if effect_problem(typed) else (Step("effect", by=self.world.name(self.question.player), text=typed),)
        )

    def _enter(self) -> None:
        if typed := self._typed_steps():
            self.worked.emit((self._steps + typed,))
        else:
            self._finish()

    def _finish(self) -> None:
        if (typed := self._typed_steps()) is not None:
            self.answer(typed)
