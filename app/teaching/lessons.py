"""The Lessons panel, and the commands for teaching. Their windows are imported when first used, for a quick start."""

from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QListWidgetItem, QWidget

from app.panels.form import choose_files
from app.panels.parts import TextLine, button, column, fill, row
from app.panels.wrapping_list import WrappingList
from app.phrasing import tip
from app.theme import LIGHT
from app.window.main import Window
from app.window.patience import discard_when_closed
from engine.scenario.files import write_atomically
from engine.scenario.format import Scenario
from engine.scenario.playing import play
from engine.scenario.telling.lessons import DIFFICULTIES, Course, difficulty_of, read_course, shipped_lessons
from engine.terms.english import counted
from engine.terms.errors import InputError


def install(window: Window) -> None:
    panel = LessonsPanel(window)
    window.furniture.sources.addTab(panel, "Lessons")
    add = window.commands.add
    window.commands.separate("Share")
    add("Share", "P&resent", lambda: _present(window), "F5")
    add("Share", "&Quiz me on this", lambda: _quiz(window, [window.study.played.scenario]), "F7")
    add("Share", "&Make a quiz…", lambda: _make_quiz(window))
    window.commands.separate("Library")
    add("Library", "&Lessons", lambda: panel.show_course(shipped_lessons(window.library), is_shipped=True))
    add("Library", "Open a c&ourse…", panel.open_course)
    add("Library", "Print a &handout…", panel.print_handout)


def _present(window: Window) -> None:
    from app.teaching.presenting import Presentation

    Presentation(window).showFullScreen()


def _quiz(window: Window, scenarios: list[Scenario]) -> None:
    from app.teaching.quizzing import QuizDialog

    QuizDialog(window, scenarios).open()


def _make_quiz(window: Window) -> None:
    from app.teaching.authoring import QuizEditor

    QuizEditor(window).open()


class LessonsPanel(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._course: Course | None = None
        self._about = ""
        self.listed: list[Scenario] = []
        self.query = QLineEdit(placeholderText="Card, topic or rule", clearButtonEnabled=True)
        self.query.setAccessibleName("Search the lessons")
        self.difficulty = QComboBox()
        self.difficulty.setAccessibleName("Difficulty")
        self.difficulty.addItems(["Any difficulty", *(name.capitalize() for name in DIFFICULTIES.values())])
        self.list = WrappingList("Lessons")
        self.summary = TextLine(role="muted")
        buttons = row(button("Open", self._open), button("Quiz", lambda: window.attempt(self._quiz)))
        fill(self, column(self.query, self.difficulty, self.list, self.summary, buttons, grow=self.list), 10, 10)
        self.query.textChanged.connect(self._search)
        self.query.returnPressed.connect(self._open)
        self.difficulty.currentIndexChanged.connect(self._search)
        self.list.itemActivated.connect(self._open)

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def show_course(self, course: Course, *, is_shipped: bool = False) -> None:
        self._course, self._about = course, "model-written" if is_shipped else course.name
        self._search()
        self._window.show_panel(self)
        self.query.setFocus()
        if course.unreadable:
            self._window.complain(
                f"{counted(len(course.unreadable), 'scenario')} could not be read: {course.unreadable[0]}"
            )

    def open_course(self) -> None:
        dialog, window = QFileDialog(self, "Open a course", fileMode=QFileDialog.FileMode.Directory), self._window
        discard_when_closed(dialog)
        dialog.fileSelected.connect(
            lambda folder: window.soon(lambda: self.show_course(read_course(Path(folder), window.library)))
        )
        dialog.open()

    def print_handout(self) -> None:
        """Of the lessons that are listed, with the answers at the end."""
        from app.export.formats import Options, to_pdf
        from app.export.telling import Line, handout

        self._load()
        scenarios, library = self._chosen(), self._window.library

        def write(paths: list[Path]) -> None:
            pages = handout([Line(play(each, library)) for each in scenarios], library)
            write_atomically(paths[0], to_pdf(pages, Options(LIGHT)))
            self._window.say(f"The handout has {counted(len(scenarios), 'question')}.")

        choose_files(self._window, "Print a handout", "PDF document (*.pdf)", write, save_as="handout.pdf")

    def _load(self) -> None:
        if self._course is None:
            self._course, self._about = shipped_lessons(self._window.library), "model-written"
            self._search()

    def _search(self) -> None:
        self.listed = (
            self._course.search(self.query.text(), self.difficulty.currentIndex() or None) if self._course else []
        )
        self.list.clear()
        for each in self.listed:
            lesson, level = each.lesson, DIFFICULTIES.get(difficulty_of(each), "")
            item = QListWidgetItem(each.title or Path(each.file).stem, self.list)
            item.setToolTip(
                tip(f"{lesson.question}\n{', '.join((level, *lesson.topics, *each.rules))}" if lesson else "")
            )
        self.list.setCurrentRow(0)
        self.summary.setText(f"{counted(len(self.listed), 'lesson')}, {self._about}")

    def _chosen(self) -> list[Scenario]:
        if not self.listed:
            raise InputError("no lesson fits the search")
        return self.listed

    def _open(self) -> None:
        self._window.attempt(lambda: self._window.open_scenario(self._chosen()[self.list.currentRow()]))

    def _quiz(self) -> None:
        """From the selected lesson on."""
        _quiz(self._window, self._chosen()[self.list.currentRow() :])
