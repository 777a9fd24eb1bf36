"""Choosing a token: a ready-made one, or one described in a line."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QListWidget, QVBoxLayout, QWidget

from app.library.card_text import face_heading, oracle_text, reading_markup
from app.panels.page import Page, marked_up
from app.panels.parts import label
from engine.cards.reading import readings
from engine.cards.tokens import describe_token, line_for, predefined_token, ready_made_tokens
from engine.oracle import compile_card
from engine.terms.english import capitalized
from engine.terms.errors import InputError
from engine.terms.printed import PrintedCard


class TokenDialog(QDialog):
    token_chosen = Signal(str)
    """A line that `Library.find` turns into the token."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Add a token")
        self.resize(480, 560)
        self._lines = [line_for(entry.card) for entry in ready_made_tokens()]
        self.line = QLineEdit(placeholderText="2/2 black Zombie creature with menace", clearButtonEnabled=True)
        self.line.setAccessibleName("Token description")
        self.line.textEdited.connect(self._filter)
        self.line.textChanged.connect(self._changed)
        self.ready_made = QListWidget()
        self.ready_made.setAccessibleName("Ready-made tokens")
        self.ready_made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.ready_made.currentTextChanged.connect(self._pick)
        self.ready_made.itemDoubleClicked.connect(self.accept)
        self.page = Page("The token", self._write)
        self.page.setFixedHeight(120)
        buttons = QDialogButtonBox()
        buttons.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole)
        self.add_button = buttons.addButton("Add token", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 18, 20, 18)
        layout.setSpacing(10)
        for widget in (label("Describe a token, or pick one", "title"), self.line, self.ready_made, self.page, buttons):
            layout.addWidget(widget)
        self._filter("")
        self._changed()

    def accept(self) -> None:
        if isinstance(token := self._token(), PrintedCard):
            self.token_chosen.emit(line_for(token))
            super().accept()

    def _token(self) -> PrintedCard | InputError:
        try:
            named = predefined_token(self.line.text())
            return named.card if named else describe_token(self.line.text())
        except InputError as error:
            return error

    def _filter(self, typed: str) -> None:
        words = typed.casefold().split()
        self.ready_made.clear()
        self.ready_made.addItems([line for line in self._lines if all(w in line.casefold() for w in words)])

    def _pick(self, line: str) -> None:
        if line:
            self.line.setText(line)

    def _changed(self) -> None:
        self.add_button.setEnabled(isinstance(self._token(), PrintedCard))
        self.page.redraw()

    def _write(self) -> str:
        if isinstance(token := self._token(), InputError):
            return f'<p class="muted">{marked_up(capitalized(token.cause))}.</p>'
        unread = [line for face in compile_card(token).faces for line in readings(face) if not line.is_read]
        faces = (face_heading(face) + oracle_text(face) for face in token.faces)
        return "".join([*faces, *map(reading_markup, unread)])
