"""One line for cards and commands, which says what it will do before Enter is pressed."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget

from app.panels.parts import column, fill, label
from app.table.input.keyboard import ENTER
from app.theme import with_role
from app.window.commands import shortcut
from app.window.main import Window
from engine.scenario.editing.typed import Completion, complete, read_line
from engine.scenario.files import limits
from engine.scenario.format import Scenario
from engine.terms.names import fold

_EXAMPLE = "bob 3 island tapped; alice hand bolt; bob life 7"
_HOW = "Cards, totals or the name of any command. Tab completes, Enter does it, and Shift+Enter keeps this open."
_CHOOSING = (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Up, Qt.Key.Key_Down)
_MOST = 7
_WIDTH = 640


class TypedLine(QFrame):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._seat = window, 0
        self._offered: list[Completion | QAction] = []
        self.field = QLineEdit(placeholderText=_EXAMPLE, maxLength=limits.LINE_LENGTH)
        self.field.setAccessibleName("Cards and commands")
        self.field.installEventFilter(self)
        self._pause = QTimer(self, singleShot=True, interval=40)
        self._pause.timeout.connect(self._read_when_ready)
        self.field.textChanged.connect(lambda: self._pause.start())
        self.preview = label()
        self.list = QListWidget()
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setAccessibleName("Completions")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._complete)
        fill(with_role(self, "floating"), column(self.field, self.preview, self.list), 14, 14)
        self.hide()

    def begin(self, start: str = "") -> None:
        self.field.setText(start)
        self.show()
        self.raise_()
        self.field.setFocus()
        self._read()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut and self._window.focusWidget() is not self.field:
            self.hide()
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if self._pause.isActive() and event.key() in _CHOOSING:
            self._read()
        match event.key():
            case Qt.Key.Key_Return | Qt.Key.Key_Enter:
                self._enter(stays=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
            case Qt.Key.Key_Tab:
                self._complete()
            case Qt.Key.Key_Up | Qt.Key.Key_Down as key:
                place = self.list.currentRow() + (1 if key == Qt.Key.Key_Down else -1)
                self.list.setCurrentRow(min(max(place, -1), self.list.count() - 1))
            case Qt.Key.Key_Escape:
                self._close()
            case _:
                return False
        return True

    def _read_when_ready(self) -> None:
        if self._window.warm_up.is_running:
            self._pause.start()
        else:
            self._read()

    def _read(self) -> None:
        self._pause.stop()
        window, typed = self._window, self.field.text()
        scenario, words = window.study.scenario, fold(typed)
        reading = read_line(typed, scenario, window.library, self._seat)
        named = [each for each in window.commands if words and each.isEnabled() and words in fold(each.iconText())]
        named.sort(key=lambda each: (not fold(each.iconText()).startswith(words), len(each.iconText())))
        is_whole = bool(named) and fold(named[0].iconText()) == words and not window.library.find(typed)
        cards = complete(typed, scenario, window.library, _MOST) if words else []
        is_command = bool(named) and (is_whole or bool(reading.problem))
        self._offered = [*named[:3], *cards] if is_command else [*cards[: _MOST - len(named[:2])], *named[:2]]
        del self._offered[_MOST:]
        self.list.clear()
        self.list.addItems(list(map(_words, self._offered)))
        self.list.setCurrentRow(0 if is_command else -1)
        where = "On the starting board: " * (window.study.playing and bool(reading.preview))
        self.preview.setText(
            "Enter does the command." if is_command else reading.problem or where + reading.preview or _HOW
        )
        with_role(self.preview, "warning" if reading.problem and not is_command else "muted")
        self._place()

    def _place(self) -> None:
        self.list.setVisible(bool(self._offered))
        self.list.setFixedHeight((self.list.sizeHintForRow(0) + 2) * self.list.count() + 4)
        table = self._window.table
        top = table.mapTo(self._window, table.rect().topLeft())
        width = min(_WIDTH, table.width() - 24)
        if layout := self.layout():
            layout.activate()
        self.setGeometry(top.x() + (table.width() - width) // 2, top.y() + 14, width, self.heightForWidth(width))

    def _complete(self) -> None:
        if self._offered:
            chosen = self._offered[max(self.list.currentRow(), 0)]
            if isinstance(chosen, Completion):
                self.field.setText(chosen.line)
            else:
                self._close()
                chosen.trigger()

    def _enter(self, *, stays: bool) -> None:
        if self.list.currentRow() >= 0:
            self._complete()
        if not self.isVisible():
            return
        window, typed = self._window, self.field.text()
        reading = read_line(typed, window.study.scenario, window.library, self._seat)
        if reading.problem:
            return

        def change(scenario: Scenario) -> Scenario:
            return read_line(typed, scenario, window.library, self._seat).scenario

        if not stays:
            self._close()
        if window.edit(typed.strip(), change):
            self._seat = reading.seat if stays else 0
            window.say(reading.preview)
            if stays:
                self.field.clear()

    def _close(self) -> None:
        self._pause.stop()
        self._window.table.setFocus()
        self.hide()


def _words(offered: Completion | QAction) -> str:
    if isinstance(offered, Completion):
        return f"{offered.label}   ·   {offered.detail}" if offered.detail else offered.label
    return f"{offered.iconText()}   ·   {shortcut(offered) or 'command'}"
