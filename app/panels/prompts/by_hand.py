"""An unread line, which the judge carries out with steps of their own."""

from PySide6.QtCore import Qt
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

    def build(self) -> None:
        self._steps: list[Step] = []
        self._typed = QLineEdit(placeholderText="Draw two cards.", maxLength=limits.LINE_LENGTH)
        self._typed.setAccessibleName("An effect in Oracle wording")
        self._typed.setMinimumWidth(220)
        self._typed.textChanged.connect(self.refresh)
        self._typed.returnPressed.connect(lambda: self._add_typed() if self._typed.text().strip() else self._finish())
        self.fields.addWidget(self._typed, alignment=Qt.AlignmentFlag.AlignBottom)
        self.setFocusProxy(self._typed)
        self._done = self.add_button("Done", self._finish, primary=True)

    def add(self, step: Step) -> None:
        self._steps.append(step)
        self.refresh()

    def show_options(self) -> str:
        self.chips.offer([Chip(f"{described(step).removeprefix('The judge ')}  ×") for step in self._steps])
        typed = self._typed.text().strip()
        self._done.setText("Done" if self._steps or typed else "It does nothing")
        if typed:
            return effect_problem(typed) or "Read in full. Press Enter to add it."
        return "Type effects in Oracle wording, drag cards, or use their menus. They happen, in order, on Done."

    def pick(self, place: int) -> None:
        del self._steps[place]
        self.refresh()

    def _add_typed(self) -> bool:
        typed = self._typed.text().strip()
        if typed and not effect_problem(typed):
            self._steps.append(Step("effect", by=self.world.name(self.question.player), text=typed))
            self._typed.clear()
        return not self._typed.text().strip()

    def _finish(self) -> None:
        if self._add_typed():
            self.answer(tuple(self._steps))
