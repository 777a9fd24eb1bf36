"""A card that floats over the whole window: the large preview, or the card being dragged."""

from attrs import evolve
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QLabel, QWidget

from app.table.card import Face, natural_height
from app.table.drawing.sprites import sprite

_PREVIEW_WIDTH = 290
_PREVIEW_TEXT = 15


class FloatingCard:
    def __init__(self, table: QWidget) -> None:
        self._table = table
        self._label = QLabel(table)
        self._label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._label.hide()
        table.destroyed.connect(self._label.deleteLater)
        self.face: Face | None = None
        """What is showing."""

    def show(self, face: Face, scale: float) -> None:
        ratio = self._table.devicePixelRatioF()
        pixmap = sprite(face, scale * ratio)
        pixmap.setDevicePixelRatio(ratio)
        self.face = face
        self._label.setParent(self._table.window())
        self._label.setPixmap(pixmap)
        self._label.resize(pixmap.deviceIndependentSize().toSize())
        self._label.show()
        self._label.raise_()

    def preview(self, face: Face, beside: QRect, scale: float) -> None:
        """Show all of a card, next to a rectangle of the table and never over it."""
        window = self._table.window()
        face = evolve(face, width=_PREVIEW_WIDTH, text_size=_PREVIEW_TEXT)
        face = evolve(face, height=max(200, natural_height(face) + 8))
        self.show(face, min(scale, (window.height() - 16) / (face.height + 8)))
        beside = beside.translated(self._table.mapTo(window, QPoint()))
        size = self._label.size()
        x = beside.right() + 10
        if x + size.width() > window.width():
            x = beside.left() - 10 - size.width()
        y = min(beside.center().y() - size.height() // 2, window.height() - size.height() - 6)
        self._label.move(max(0, x), max(6, y))

    def follow(self, screen_point: QPoint) -> None:
        self._label.move(self._table.window().mapFromGlobal(screen_point) + QPoint(6, 6))

    def hide(self) -> None:
        self.face = None
        self._label.hide()
