"""Quiz: predict the outcome, then see it played and explained."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QLineEdit, QWidget

from app.export.formats import Options
from app.export.telling import Line, quiz_answer, quiz_question
from app.panels.parts import TextLine, button, clear, column, fill, label, row, size_within
from app.phrasing import sentence
from app.sharing.preview import Preview
from app.window.main import Window
from app.window.patience import discard_when_closed
from engine.scenario.format import Scenario
from engine.scenario.playing import play
from engine.scenario.telling.quiz import Prediction, Quiz, quiz_for
from engine.terms.errors import InputError


class QuizDialog(QDialog):
    def __init__(self, window: Window, scenarios: Sequence[Scenario]) -> None:
        super().__init__(window)
        self.setWindowTitle("Quiz")
        discard_when_closed(self)
        self._window, self._scenarios = window, scenarios
        self._number = self._asked = self._right = 0
        self._current: tuple[Line, Quiz] | None = None
        self.inputs: list[QComboBox | QLineEdit] = []
        self.verdicts: list[QLabel] = []
        self.preview, self.score = Preview(), TextLine(role="muted")
        self._form = column()
        self.check_button = button("Check", self._check, "primary")
        self.next_button = button(
            "Next question", lambda: window.attempt(lambda: self._ask(self._number + 1)), "primary"
        )
        self.step_button = button("Step through it", self._step_through)
        self.hint_button = button("Hint: their choices", self._hint, "quiet")
        buttons = row(self.hint_button, self.step_button, None, self.check_button, self.next_button)
        heading = TextLine("Your prediction", "title"), TextLine("Once all of this has played out:", "muted")
        side = fill(QWidget(), column(*heading, self._form, None, self.score, buttons))
        side.setFixedWidth(340)
        fill(self, row(self.preview, side, grow=self.preview, spacing=16), 16, 16)
        size_within(self, window)
        self._ask(0)

    def _ask(self, number: int) -> None:
        self._number, self._current, library = number, None, self._window.library
        clear(self._form)
        self.inputs, self.verdicts = [], []
        try:
            line = Line(play(self._scenarios[number], library))
            self._current = line, quiz_for(line.played)
            self._show_question()
        except InputError as error:
            self.preview.show_message(sentence(str(error)))
        for prediction in self._current[1].predictions if self._current else ():
            self._add_row(prediction)
        self._show_buttons(is_answered=self._current is None)
        if self.inputs:
            self.inputs[0].setFocus()

    def _show_question(self, *, hint: bool = False) -> None:
        assert self._current
        heading = f"Question {self._number + 1} of {len(self._scenarios)}" if self._scenarios[1:] else "Quiz"
        question = quiz_question(*self._current, self._window.library, heading, asks=False, hint=hint)
        self.preview.show_ruling(question, Options(self._window.table.theme))

    def _hint(self) -> None:
        self._show_question(hint=True)
        self.preview.show_end()
        self.inputs[0].setFocus()
        self.hint_button.hide()

    def _add_row(self, prediction: Prediction) -> None:
        field = QComboBox() if prediction.options else QLineEdit()
        if isinstance(field, QComboBox):
            field.addItems(["", *prediction.options])
        field.setAccessibleName(prediction.prompt)
        prompt, verdict = label(prediction.prompt), label()
        self.inputs.append(field)
        self.verdicts.append(verdict)
        for widget in (prompt, field, verdict):
            self._form.addWidget(widget)

    def _check(self) -> None:
        assert self._current
        for prediction, field, verdict in zip(self._current[1].predictions, self.inputs, self.verdicts, strict=True):
            is_right = prediction.is_right(field.currentText() if isinstance(field, QComboBox) else field.text())
            self._asked, self._right = self._asked + 1, self._right + is_right
            verdict.setText("✓ Right." if is_right else f"✗ The answer is {prediction.answer}.")
            field.setEnabled(False)
        self.score.setText(f"{self._right} of {self._asked} right so far")
        self.preview.show_ruling(quiz_answer(*self._current, self._window.library), Options(self._window.table.theme))
        self._show_buttons(is_answered=True)

    def _show_buttons(self, *, is_answered: bool) -> None:
        self.check_button.setVisible(not is_answered)
        self.hint_button.setVisible(not is_answered and bool(self._current and self._current[1].choices))
        self.step_button.setVisible(is_answered and self._current is not None)
        self.next_button.setVisible(is_answered and self._number + 1 < len(self._scenarios))
        (self.next_button if is_answered else self.check_button).setDefault(True)

    def _step_through(self) -> None:
        assert self._current
        line, quiz = self._current
        self.accept()
        self._window.attempt(lambda: self._window.open_scenario(line.played.scenario).go_to(quiz.stop))
