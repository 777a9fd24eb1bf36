"""Small widgets that the panels share."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListView,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from app.phrasing import literal, tip
from app.theme import with_role
from app.theme.style import Role

Index = QModelIndex | QPersistentModelIndex
Part = QWidget | QLayout | None
"""None is a stretch."""


class TextLine(QLabel):
    """One line of plain text that gives way when there is no room, and has all of it as its tooltip."""

    def __init__(self, text: str = "", role: Role | None = None) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setText(text)
        if role:
            with_role(self, role)

    def setText(self, text: str) -> None:
        super().setText(" ".join(text.split()))
        self.setToolTip(tip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


class Rows(QListView):
    """A list whose rows are as wide as it is, and are measured again when that changes."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)


def label(text: str = "", role: Role | None = None) -> QLabel:
    """Wrapped text that is never read as markup."""
    result = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
    return with_role(result, role) if role else result


def button(text: str, run: Callable[[], object], role: Role | None = None) -> QPushButton:
    """A click leaves the keyboard where it was."""
    result = QPushButton(literal(text), autoDefault=False)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.clicked.connect(lambda: run())
    return with_role(result, role) if role else result


def action_button(action: QAction, text: str = "", role: Role | None = None) -> QPushButton:
    """A button that follows a command."""
    result = button(text or action.iconText(), action.trigger, role)
    result.setAccessibleName(action.iconText())
    result.setToolTip(action.toolTip())
    result.setCheckable(action.isCheckable())

    def follow() -> None:
        result.setEnabled(action.isEnabled())
        result.setChecked(action.isChecked())

    action.changed.connect(follow)
    result.clicked.connect(follow)
    follow()
    return result


def row(*parts: Part, grow: Part = None, spacing: int = 8) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, grow, spacing)


def column(*parts: Part, grow: Part = None, spacing: int = 8) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, grow, spacing)


def fill(widget: QWidget, layout: QLayout, across: int = 0, down: int = 0) -> QWidget:
    layout.setContentsMargins(across, down, across, down)
    widget.setLayout(layout)
    return widget


def size_within(dialog: QWidget, window: QWidget) -> None:
    """A large dialog, with room left for its own title bar."""
    dialog.resize(QSize(1140, 760).boundedTo(window.size() - QSize(0, 48)))


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], grow: Part, spacing: int) -> QBoxLayout:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))
    return layout
