"""A card that floats over the whole window: the large preview, or the card being dragged."""

from attrs import evolve
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from app.table.card import Face, natural_height, paint_card
from app.theme import Theme
from app.theme.shapes import SMOOTH, box, grown, stroke
from app.theme.text import Type

_PREVIEW_WIDTH = 290
_PREVIEW_TEXT = 15
_CAPTION = Type(13)
_RIM = 7


class FloatingCard:
    def __init__(self, table: QWidget) -> None:
        self._table = table
        self._label = QLabel(table)
        self._label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._label.hide()
        table.destroyed.connect(self._label.deleteLater)
        self.face: Face | None = None
        """What is showing."""
        self.caption = ""

    def show(self, face: Face, scale: float, theme: Theme, caption: str = "") -> None:
        """The card on a plate that sets it off from the cards beneath, with any caption under it."""
        rows = _CAPTION.wrap(caption, face.width - 12, 12)
        size = QSizeF(
            face.width + 2 * _RIM, face.height + 2 * _RIM + (len(rows) * _CAPTION.leading + 12 if rows else 0)
        )
        scale = min(scale, (self._table.window().height() - 12) / size.height())
        ratio = self._table.devicePixelRatioF()
        pixmap = QPixmap((size * scale * ratio).toSize())
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(scale, scale)
            box(painter, grown(QRectF(QPointF(), size), -1), 14, theme.raised, stroke(theme.faint))
            paint_card(painter, face, QPointF(_RIM, _RIM))
            _CAPTION.draw_lines(painter, rows, _RIM + 6, _RIM + face.height + 9, theme.text)
        self.face, self.caption = face, caption
        self._label.setParent(self._table.window())
        self._label.setPixmap(pixmap)
        self._label.resize(pixmap.deviceIndependentSize().toSize())
        self._label.show()
        self._label.raise_()

    def preview(self, face: Face, beside: QRect, scale: float, theme: Theme, caption: str) -> None:
        """Show all of a card, next to a rectangle of the table and never over it."""
        window = self._table.window()
        face = evolve(face, width=_PREVIEW_WIDTH, text_size=_PREVIEW_TEXT)
        face = evolve(face, height=max(200, natural_height(face) + 8))
        self.show(face, scale, theme, caption)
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
