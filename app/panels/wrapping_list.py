"""A list whose items wrap and are never cut short."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

_PADDING = QSize(30, 12)
"""What the style sheet puts round an item's text, which Qt leaves out when it measures wrapped lines."""
_CHECK_BOX = 28


class WrappingList(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_Measuring(self))


class _Measuring(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        width = self._view.viewport().width()
        room = width - _PADDING.width() - _CHECK_BOX * (index.data(Qt.ItemDataRole.CheckStateRole) is not None)
        text = self._view.fontMetrics().boundingRect(0, 0, max(room, 20), 0, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(width, text.height() + _PADDING.height())
