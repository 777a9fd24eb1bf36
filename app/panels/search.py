"""Finds cards as the judge types."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from app.library import DownloadOffer
from app.panels.card_list import CardList, Listed
from app.panels.parts import action_button, column, fill, label, row
from app.phrasing import sentence
from app.table import Drag
from app.table.input.keyboard import ENTER
from app.window.main import Window
from engine.terms.errors import InputError
from engine.terms.names import fold

_HOW = (
    'Type part of a name, then drag the card to any zone.\n\nFilters work too:\nt:aura c:w mv<3\no:"can\'t be blocked"'
)
_WINDOWS_KEYS = (Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_E, Qt.Key.Key_K, Qt.Key.Key_D)
"""With Ctrl these stay the window's, although a text field has a use for them."""
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, *ENTER)


class SearchPanel(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, commands = window, window.commands
        self.field = QLineEdit(placeholderText="Search cards", clearButtonEnabled=True, maxLength=300)
        self.field.setAccessibleName("Search cards")
        self.field.installEventFilter(self)
        self.field.textChanged.connect(lambda: self.search(select_first=True))
        self.results = CardList(window, "Search results")
        self.message = label(role="muted")
        self.message.setContentsMargins(8, 4, 4, 0)
        self.offer = DownloadOffer(window.library, self)
        makers = [
            action_button(commands[name], text, "link")
            for name, text in (("Make a custom card", "+ Custom card"), ("Add a token", "+ Token"))
        ]
        parts = (self.field, self.message, self.results, self.offer, row(*makers, None, spacing=0))
        fill(self, column(*parts, grow=self.results), 8, 10)
        self._custom = window.study.scenario.cards
        window.changed.connect(self._follow_custom_cards)
        window.table.dropped.connect(self._stand_ready)
        window.library_changed.connect(self._library_changed)
        window.warm_up.finished.connect(self._catch_up)
        self._is_put_off = False
        self.search()

    def take_keyboard(self) -> None:
        self._window.show_panel(self)
        self.field.setFocus()
        self.field.selectAll()

    def search(self, *, select_first: bool = False, at_once: bool = False) -> None:
        query, problem = self.field.text().strip(), ""
        self._is_put_off = bool(query) and self._window.warm_up.is_running and not at_once
        if self._is_put_off:
            self.results.show_cards([])
            self.message.setText("Searching…")
            self.message.show()
            return
        found = [Listed(card.name, card, remark="Custom") for card in self._custom if fold(query) in fold(card.name)]
        try:
            found += (
                [Listed(hit.name, hit.card, hit.face) for hit in self._window.library.search(query)] if query else []
            )
        except InputError as error:
            problem = sentence(error.cause)
        self.results.show_cards(found, select_first=select_first and bool(query))
        self.message.setText(problem or ("" if found else "No card fits." if query else _HOW))
        self.message.setVisible(bool(self.message.text()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            if isinstance(event, QFocusEvent) and event.reason() == Qt.FocusReason.MouseFocusReason:
                QTimer.singleShot(0, self, self.field.selectAll)
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier) and event.key() in _WINDOWS_KEYS
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _LIST_KEYS:
            self._catch_up()
            QApplication.sendEvent(self.results, event)
            return True
        return False

    def _catch_up(self) -> None:
        if self._is_put_off:
            self.search(select_first=True, at_once=True)

    def _stand_ready(self, drag: Drag) -> None:
        """After one card has been put down, typing finds the next."""
        study = self._window.study
        if not (drag.ids or study.playing or study.question) and self.isVisible():
            self.take_keyboard()

    def _follow_custom_cards(self) -> None:
        if self._window.study.scenario.cards != self._custom:
            self._custom = self._window.study.scenario.cards
            self.search()

    def _library_changed(self) -> None:
        self.offer.refresh()
        self.search()
