"""The editor of custom cards, which says as the judge types which lines are read."""

import re

from attrs import evolve
from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from app.library.card_text import face_heading, reading_markup
from app.panels.page import Page, link, marked_up
from app.panels.parts import label
from app.theme import current_theme, with_role
from engine.cards.custom import typed_face
from engine.cards.reading import Reading, readings
from engine.cards.sources.fields import MAX_TEXT
from engine.cards.stopping import Stop
from engine.oracle import compile_card
from engine.terms.english import capitalized, counted
from engine.terms.errors import InputError
from engine.terms.printed import PrintedCard, PrintedFace

_MOST_SUGGESTIONS = 10


class CardEditor(QDialog):
    """Starts blank, or from a card. Of a card with several faces it edits the first, and keeps the others."""

    card_made = Signal(PrintedCard)

    def __init__(self, card: PrintedCard | None = None, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._original = card or PrintedCard("", (PrintedFace(""),))
        self._readings: list[Reading] = []
        self._opened: set[str] = set()
        face = self._original.faces[0]
        corner = f"{face.power}/{face.toughness}" if face.power else face.loyalty or face.defense or ""
        self.name = QLineEdit(face.name, placeholderText="Tomorrow’s Mythic", maxLength=200)
        self.cost = QLineEdit(face.cost, placeholderText="2UU", maxLength=200)
        self.type_line = QLineEdit(face.type_line, placeholderText="Creature — Wizard", maxLength=200)
        self.corner = QLineEdit(corner, placeholderText="2/2", maxLength=40)
        self.colors = QLineEdit(face.colors or "", placeholderText="From the cost", maxLength=20)
        self.text = QPlainTextEdit(face.text, tabChangesFocus=True)
        self.text.setPlaceholderText("Flying\nWhen this creature enters, draw a card.")
        self.page = Page("How it is read", self._write)
        self.page.followed.connect(self._follow)
        self.status = label()
        self._buttons = QDialogButtonBox()
        self._buttons.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole)
        self.use_button = self._buttons.addButton("Use this card", QDialogButtonBox.ButtonRole.AcceptRole)
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self._lay_out()
        for field in (self.name, self.cost, self.type_line, self.corner, self.colors, self.text):
            field.textChanged.connect(self._changed)
        self._changed()

    def card(self) -> PrintedCard:
        """Raises InputError while a field is missing or mistyped."""
        name, cost, kind, corner, colors = (
            field.text() for field in (self.name, self.cost, self.type_line, self.corner, self.colors)
        )
        return self._with_front(typed_face(name, cost, kind, self.text.toPlainText(), corner, colors))

    def accept(self) -> None:
        if self.use_button.isEnabled():
            self.card_made.emit(self.card())
            super().accept()

    def _with_front(self, face: PrintedFace) -> PrintedCard:
        faces = (face, *self._original.faces[1:])
        return evolve(self._original, name=" // ".join(each.name for each in faces), faces=faces)

    def _lay_out(self) -> None:
        self.setWindowTitle("Custom card")
        self.resize(900, 520)
        form = QGridLayout()
        form.setVerticalSpacing(4)
        for title, field, row, column, span in (
            ("Name", self.name, 0, 0, 2),
            ("Mana cost", self.cost, 0, 2, 1),
            ("Type line", self.type_line, 2, 0, 3),
            ("Oracle text, an ability a line", self.text, 4, 0, 3),
            ("Colour indicator", self.colors, 6, 0, 1),
            ("Power/toughness, loyalty or defense", self.corner, 6, 1, 2),
        ):
            field.setAccessibleName(title)
            caption = label(title, "muted")
            caption.setWordWrap(False)
            caption.setContentsMargins(2, 8 if row else 0, 0, 0)
            form.addWidget(caption, row, column, 1, span)
            form.addWidget(field, row + 1, column, 1, span)
        preview = with_role(QFrame(), "panel")
        QVBoxLayout(preview).addWidget(self.page)
        columns, footer = QHBoxLayout(), QHBoxLayout()
        columns.addLayout(form, 1)
        columns.addSpacing(12)
        columns.addWidget(preview, 1)
        footer.addWidget(self.status, 1)
        footer.addWidget(self._buttons)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(20, 18, 20, 18)
        layout.addLayout(columns, 1)
        layout.addSpacing(10)
        layout.addLayout(footer)

    def _changed(self) -> None:
        try:
            card, fault = self.card(), ""
        except InputError as error:
            card, fault = self._with_front(self._draft()), f"{capitalized(error.cause)}."
        self._face = card.faces[0]
        self._readings = readings(compile_card(card).faces[0])
        if not self._face.type_line:  # The status asks for one, so only the text is judged.
            self._readings = [each for each in self._readings if each.is_read or each.text in self._face.text]
        unread = sum(not reading.is_read for reading in self._readings)
        by_hand = f"{counted(unread, 'line')} not read. You can still use the card, and do that part by hand."
        self.status.setText(fault or (by_hand if unread else "Every line is read."))
        with_role(self.status, "warning" if fault or unread else "muted")
        self.use_button.setEnabled(not fault)
        self.text.setExtraSelections([self._mark(line) for line in self._readings if not line.is_read])
        self.page.redraw(keep_place=True)

    def _mark(self, reading: Reading) -> QTextEdit.ExtraSelection:
        """A wavy line under the word where reading stopped, or else under the whole line."""
        mark, stop = QTextEdit.ExtraSelection(), reading.stop
        mark.cursor = self._selection(
            reading, stop if stop and stop.end > stop.start else Stop(0, len(reading.text), ())
        )
        mark.format.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        mark.format.setUnderlineColor(current_theme().danger)
        return mark

    def _selection(self, reading: Reading, part: Stop | None) -> QTextCursor:
        """That part of a line in the text box; if it cannot be found, the place of the cursor."""
        cursor, typed = self.text.textCursor(), self.text.toPlainText()
        cursor.clearSelection()
        if part and (line := re.search(rf"^ *({re.escape(reading.text)})(?= *(\(.*)?$)", typed, re.MULTILINE)):
            starts = (typed[: line.start(1) + at] for at in (part.start, part.end))
            first, last = (len(start.encode("utf-16-le", "replace")) // 2 for start in starts)  # As Qt counts.
            cursor.setPosition(first)
            cursor.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _draft(self) -> PrintedFace:
        """Enough of a face to read the text by, while other fields are unfinished."""
        kind = self.type_line.text().title().replace(" - ", " — ")
        return PrintedFace(self.name.text().strip() or "Unnamed", "", kind, self.text.toPlainText()[:MAX_TEXT])

    def _write(self) -> str:
        parts = [face_heading(self._face)]
        for at, reading in enumerate(self._readings):
            parts.append(reading_markup(reading, toggle=str(at), is_open=str(at) in self._opened))
            if reading.stop and (words := reading.stop.suggestions):
                shown = words if f"all {at}" in self._opened else words[:_MOST_SUGGESTIONS]
                links = [link("word", f"{at} {word}", marked_up(word.strip() or "new line")) for word in shown]
                if more := len(words) - len(shown):
                    links.append(link("outline", f"all {at}", f"<i>{more} more…</i>"))
                parts.append(f'<p class="small">Could go on with: {" · ".join(links)}</p>')
        if not self._readings:
            parts.append('<p class="muted">Each line that you type appears here, with how it is read.</p>')
        return "".join(parts)

    def _follow(self, kind: str, value: str) -> None:
        if kind == "outline":
            self._opened ^= {value}
            self.page.redraw(keep_place=True)
        else:
            at, _, word = value.partition(" ")
            self._complete(self._readings[int(at)], word)

    def _complete(self, reading: Reading, word: str) -> None:
        """Puts the word where reading stopped, or else at the cursor."""
        cursor = self._selection(reading, reading.stop)
        before = self.text.document().characterAt(cursor.selectionStart() - 1).strip("\0")
        if word.islower() and (reading.stopped_at[:1].isupper() and cursor.hasSelection()):
            word = capitalized(word)
        cursor.insertText(" " * bool(before.strip() and word[0] not in ".,:;'\n") + word)
        self.text.setTextCursor(cursor)
        self.text.setFocus()
