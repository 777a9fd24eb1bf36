"""The rules browser."""

from attrs import frozen
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QToolButton, QVBoxLayout, QWidget

from app.library import rules_text
from app.panels.page import Page, link, lit, marked_up
from app.panels.parts import label
from app.theme import with_role
from engine.cards import Library
from engine.cards.edition import played_edition
from engine.cards.rulebook import Rule, Rulebook


@frozen
class _Place:
    kind: str
    """"rule" for a number of the imported edition, "cited" for one of the engine's, "term" or "search"."""
    value: str = ""


class RulesBrowser(QWidget):
    download_requested = Signal()

    def __init__(self, library: Library, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._library = library
        self._place = _Place("rule")
        self._history: list[tuple[_Place, int]] = []

        self.search = QLineEdit(placeholderText="Search rules, or type a number", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the rules")
        self.search.textEdited.connect(self._search)
        self.search.returnPressed.connect(self._open_best)
        self.back_button = self._button("‹ Back", None)
        self.back_button.setShortcut(QKeySequence.StandardKey.Back)
        self.page = Page("Rules", self._write)
        self.page.followed.connect(self._follow)
        self.trail = Page("Where this rule is", self._write_trail)
        self.trail.followed.connect(self._follow)
        self.trail.setFixedHeight(22)
        self.trail.setLineWrapMode(Page.LineWrapMode.NoWrap)
        self.trail.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.notice = label(role="banner")
        self.notice.setMargin(8)
        self.edition = label(role="muted")

        buttons = QHBoxLayout()
        buttons.setSpacing(0)
        buttons.addWidget(self.back_button)
        buttons.addStretch()
        buttons.addWidget(self._button("Contents", _Place("rule")))
        buttons.addWidget(self._button("Glossary", _Place("term")))
        layout = QVBoxLayout(self)
        layout.addWidget(self.search)
        layout.addLayout(buttons)
        layout.addWidget(self.notice)
        layout.addWidget(self.trail)
        layout.addWidget(self.page, 1)
        layout.addWidget(self.edition)
        self._stale = True

    def open_rule(self, number: str) -> None:
        """Opens a rule that the engine cites, wherever the imported edition has it."""
        self._go(_Place("cited", str(number)))

    def refresh(self) -> None:
        """Call after the library has changed. The rules are not loaded until the browser is seen."""
        self._stale = True
        if self.isVisible():
            self._show()

    def back(self) -> None:
        if self._history:
            self._place, scrolled = self._history.pop()
            self.search.setText(self._place.value if self._place.kind == "search" else "")
            self._show()
            self.page.verticalScrollBar().setValue(scrolled)

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._show()

    def _button(self, text: str, place: _Place | None) -> QToolButton:
        button = with_role(QToolButton(), "quiet")
        button.setText(text)
        button.clicked.connect(self.back if place is None else lambda: self._go(place))
        return button

    def _go(self, place: _Place) -> None:
        if place != self._place and not place.kind == self._place.kind == "search":
            self._history.append((self._place, self.page.verticalScrollBar().value()))
        self._place = place
        if place.kind != "search":
            self.search.clear()
        self._show()

    def _search(self, query: str) -> None:
        if query.strip():
            self._go(_Place("search", query))
        elif self._place.kind == "search":
            self.back()

    def _open_best(self) -> None:
        book = self._library.rulebook()
        for best in book.search(self.search.text(), 1) if book else ():
            self._go(_Place(*rules_text.address_of(best)))

    def _follow(self, kind: str, value: str) -> None:
        if kind == "download":
            self.download_requested.emit()
        else:
            self._go(_Place(kind, value))

    def _show(self) -> None:
        self._stale = not self.isVisible()  # Where to scroll to is not known until then.
        book = self._library.rulebook()
        self.back_button.setEnabled(bool(self._history))
        self.notice.setText(book.locate(self._place.value).note if book and self._place.kind == "cited" else "")
        self.notice.setVisible(bool(self.notice.text()))
        self.trail.redraw()
        self.trail.setVisible(bool(self.trail.toPlainText()))
        self.edition.setText(_edition(book))
        self.page.redraw()
        self.page.bring_into_view("here")

    def _write(self) -> str:
        book, (kind, value) = self._library.rulebook(), (self._place.kind, self._place.value)
        if book is None:
            what = f"rule {marked_up(value)}" if kind == "cited" else "the rules"
            return lit(f"The text of {what} is not here yet. {link('download', '', '<b>Download the rules</b>')}")
        if rule := self._rule(book):
            return rules_text.rule_page(book, rule.number)
        if kind == "search":
            return rules_text.results_page(book, value)
        if kind == "term":
            return rules_text.term_page(book, value) if value else rules_text.glossary_page(book)
        missing = f'<p class="muted">These rules have no text for {marked_up(value)}.</p>'
        return missing if value else rules_text.contents_page(book)

    def _write_trail(self) -> str:
        book = self._library.rulebook()
        return rules_text.trail(book, rule.number) if book and (rule := self._rule(book)) else ""

    def _rule(self, book: Rulebook) -> Rule | None:
        kind, value = self._place.kind, self._place.value
        return book.rule((book.locate(value).number or "") if kind == "cited" else value)


def _edition(book: Rulebook | None) -> str:
    played = f"Stackwise plays the rules of {played_edition().date}."
    if book is None:
        return played
    return f"Comprehensive Rules of {book.date}." + ("" if book.is_played_edition else f" {played}")
