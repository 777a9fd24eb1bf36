"""Filling the library: the offer to download, and the dialog that downloads, imports and undoes."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QFrame,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from app.download.services import LIVE, Services
from app.download.update import Update, update_library
from app.library.task import Task
from app.panels.page import Page, heading, marked_up
from app.panels.parts import label
from app.theme import with_role
from engine.cards import Library
from engine.cards.edition import played_edition
from engine.cards.importing import Progress, import_files, undo_import

_STEPS = 1000
_FILES = "Cards, rulings or rules (*.json *.jsonl *.gz *.zip *.xz *.bz2 *.txt);;All files (*)"
_SOURCES = (
    "Cards and rulings come from Scryfall, and the rules from Wizards of the Coast: about 30 MB in all. "
    "Stackwise uses the network only when you ask."
)


class DownloadOffer(QFrame):
    """A banner that shows itself while the library has only the starter cards, or is damaged."""

    download_requested = Signal()

    def __init__(self, library: Library, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._library = library
        self.message = label()
        self.button = with_role(QPushButton("Download all cards"), "primary")
        self.button.clicked.connect(self.download_requested)
        layout = QVBoxLayout(with_role(self, "banner"))
        layout.addWidget(self.message)
        layout.addWidget(self.button)
        if not self._word_offer():
            self.hide()

    def refresh(self) -> None:
        self.setVisible(self._word_offer())

    def _word_offer(self) -> bool:
        """Returns whether there is anything to offer."""
        is_empty, problem = not self._library.imported_count, self._library.problem
        cause = "The card library cannot be read." if problem else "Only the starter cards are here."
        self.message.setText(f"{cause} Get every card, its rulings and the rules (about 30 MB).")
        self.message.setToolTip(problem)
        return is_empty or bool(problem)


class LibraryDialog(QDialog):
    """Not modal. Closing it leaves a download running; only Cancel stops one."""

    library_changed = Signal()

    def __init__(self, library: Library, parent: QWidget | None = None, *, services: Services = LIVE) -> None:
        super().__init__(parent)
        self._library, self._services = library, services
        self._notes: list[str] = []
        self._failures: list[str] = []
        self.task = Task(self)
        self.task.progressed.connect(self._progressed)
        self.task.succeeded.connect(self._succeeded)
        self.task.failed.connect(lambda cause: self._finished([], [cause]))
        self.task.cancelled.connect(lambda: self._finished(["Cancelled. The library is as it was."], []))

        self.page = Page("The library", self._write)
        self.doing = label(role="muted")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedHeight(12)
        self.download_button = with_role(self._button("Download", self.start_download), "primary")
        self.import_button = self._button("Import files…", self.choose_files)
        self.undo_button = self._button("Undo last import", self.undo)
        self.cancel_button = self._button("Cancel", self.task.cancel)
        self._lay_out()
        self._show_state()

    def start_download(self) -> None:
        library, services = self._library, self._services
        self._start(lambda progress: update_library(library, services, progress))

    def import_paths(self, paths: Iterable[Path]) -> None:
        library, files = self._library, list(paths)
        self._start(lambda progress: Update(import_files(library, files, progress)))

    def choose_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, "Import cards, rulings or rules", "", _FILES)
        if names:
            self.import_paths(map(Path, names))

    def undo(self) -> None:
        library = self._library
        self._start(lambda progress: undo_import(library), "Taking back the last import")

    def _button(self, text: str, action: Callable[[], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.clicked.connect(action)
        return button

    def _lay_out(self) -> None:
        self.setWindowTitle("Card library")
        self.resize(600, 420)
        buttons = QHBoxLayout()
        for button in (self.download_button, self.import_button, self.undo_button):
            buttons.addWidget(button)
        buttons.addStretch()
        buttons.addWidget(self.cancel_button)
        buttons.addWidget(self._button("Close", self.reject))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 18, 20, 18)
        layout.setSpacing(10)
        for widget in (self.page, self.doing, self.bar):
            layout.addWidget(widget)
        layout.addLayout(buttons)

    def _start(self, job: Callable[[Progress], Update | None], doing: str = "Starting") -> None:
        self.show()
        self.raise_()
        if not self.task.running:
            self._notes, self._failures = [], []
            self._progressed(doing, -1)
            self.task.start(job)
            self._show_state()

    def _progressed(self, doing: str, share: float) -> None:
        self.doing.setText(f"{doing}…")
        self.bar.setMaximum(0 if share < 0 else _STEPS)
        self.bar.setValue(round(max(share, 0) * _STEPS))

    def _succeeded(self, update: Update | None) -> None:
        if update is None:
            self._finished(["The last import was taken back."], [])
        else:
            self._finished(update.lines(), update.failures)
        if update is None or (update.report and update.report.changed):
            self.library_changed.emit()

    def _finished(self, notes: list[str], failures: list[str]) -> None:
        self._notes, self._failures = notes, failures
        self._show_state()
        if failures:
            self.show()

    def _show_state(self) -> None:
        busy = self.task.running
        for widget in (self.doing, self.bar, self.cancel_button):
            widget.setVisible(busy)
        self.download_button.setEnabled(not busy)
        self.import_button.setEnabled(not busy)
        self.undo_button.setEnabled(not busy and self._library.can_undo)
        self.page.redraw()

    def _write(self) -> str:
        count, book = self._library.imported_count, self._library.rulebook()
        cards = f"{count:,} imported cards" if count else "Only the starter cards"
        rules = f"the Comprehensive Rules of {book.date}" if book else "no rules text"
        parts = [
            f"<h1>Card library</h1><p>{cards}, and {marked_up(rules)}. "
            f"Stackwise plays the rules of {played_edition().date}.</p>",
            f'<p class="muted">{_SOURCES}</p>',
        ]
        for title, style, lines in (
            ("What went wrong", "bad", [*filter(None, [self._library.problem]), *self._failures]),
            ("Result", "plain", self._notes),
        ):
            parts += [heading(title)] if lines else []
            parts += [f'<p class="{style}">{marked_up(line)}</p>' for line in lines]
        return "".join(parts)
