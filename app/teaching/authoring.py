"""Turning the scenario on the table into a quiz."""

from attrs import evolve
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QPlainTextEdit

from app.panels.parts import button, column, fill, label, row
from app.window.main import Window
from app.window.patience import discard_when_closed
from engine.scenario.format import Lesson
from engine.scenario.telling.lessons import DIFFICULTIES
from engine.scenario.telling.quiz import quiz_for


class QuizEditor(QDialog):
    def __init__(self, window: Window) -> None:
        """Raises InputError if the scenario makes no quiz."""
        quiz, scenario = quiz_for(window.study.played), window.study.scenario
        super().__init__(window)
        self.setWindowTitle("Make a quiz")
        discard_when_closed(self)
        self._window, lesson = window, scenario.lesson or Lesson()
        self.question, self.topics = QLineEdit(lesson.question), QLineEdit(", ".join(lesson.topics))
        self.explanation = QPlainTextEdit(scenario.notes, tabChangesFocus=True)
        self.difficulty = QComboBox()
        self.difficulty.addItems([name.capitalize() for name in DIFFICULTIES.values()])
        self.difficulty.setCurrentIndex(min(lesson.difficulty, len(DIFFICULTIES)) - 1)
        form = QFormLayout()
        form.addRow("&Question", self.question)
        form.addRow("&Explanation", self.explanation)
        form.addRow("&Topics", self.topics)
        form.addRow("&Difficulty", self.difficulty)
        asked = "\n".join(f"• {each.prompt} ({each.answer})" for each in quiz.predictions)
        about = (
            f"The learner is asked:\n{asked}\n\nPin a result to choose what is asked. A folder of quizzes is a course."
        )
        summary = label(about, "muted")
        done = button("Make quiz", self._make, "primary")
        done.setDefault(True)
        fill(self, column(form, summary, row(None, button("Cancel", self.reject), done)), 16, 16)
        self.resize(560, 380)

    def _make(self) -> None:
        study = self._window.study
        topics = tuple(filter(None, map(str.strip, self.topics.text().split(","))))
        lesson = Lesson(self.question.text().strip(), topics, self.difficulty.currentIndex() + 1)
        scenario = evolve(study.scenario, lesson=lesson, notes=self.explanation.toPlainText().strip())
        self._window.attempt(lambda: study.commit("Make a quiz", scenario))
        self.accept()
