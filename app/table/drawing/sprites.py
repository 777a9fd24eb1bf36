"""What has been drawn already, so that a redraw only copies pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from app.table.card import Face, paint_card
from app.table.drawing.scene import ScenePainter, paint_chip
from app.table.scene import Chip, Scene
from app.theme import Theme
from app.theme.shapes import SMOOTH

MARGIN = 4
_MOST_PIXELS = 12_000_000


def sprite(face: Face, scale: float) -> QPixmap:
    """The card with a margin round it, `scale` pixels to the unit."""
    return _drawn(QRectF(0, 0, face.width, face.height), lambda painter: paint_card(painter, face, QPointF()), scale)


def _drawn(rect: QRectF, paint: Callable[[QPainter], None], scale: float) -> QPixmap:
    pixmap = QPixmap(round((rect.width() + 2 * MARGIN) * scale), round((rect.height() + 2 * MARGIN) * scale))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        painter.translate(QPointF(MARGIN, MARGIN) - rect.topLeft())
        paint(painter)
    return pixmap


class Ground:
    """The panels behind the cards. They are large, so slow to smooth, and they seldom change."""

    def __init__(self) -> None:
        self._pixmap = QPixmap()
        self._drawn_for: object = None

    def pixmap(self, scene: Scene, theme: Theme, scale: float, ratio: float) -> QPixmap:
        key = scene.bounds, scene.panels, [area.rect for area in scene.areas if area.outlined], theme, scale, ratio
        if key != self._drawn_for:
            self._drawn_for = key
            self._pixmap = QPixmap((scene.bounds.size() * scale * ratio).toSize() + QSize(1, 1))
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(QColor(theme.window))
            with QPainter(self._pixmap) as painter:
                painter.setRenderHints(SMOOTH)
                painter.scale(scale, scale)
                ScenePainter(painter, theme).paint_ground(scene)
        return self._pixmap


class Sprites:
    """Forgets the cards and chips used longest ago."""

    def __init__(self) -> None:
        self._drawn: OrderedDict[Hashable, QPixmap] = OrderedDict()
        self._pixels = 0

    def paint_card(self, painter: QPainter, face: Face, at: QPointF) -> None:
        self._stamp(painter, at, face, partial(sprite, face))

    def paint_chip(self, painter: QPainter, chip: Chip, theme: Theme) -> None:
        look = chip.text, chip.tone, chip.style, chip.rect.width(), chip.rect.height(), theme
        draw = partial(_drawn, chip.rect, lambda own: paint_chip(own, chip, theme))
        self._stamp(painter, chip.rect.topLeft(), look, draw)

    def _stamp(self, painter: QPainter, at: QPointF, look: Hashable, draw: Callable[[float], QPixmap]) -> None:
        ratio = painter.device().devicePixelRatioF()
        transform = painter.worldTransform()
        pixmap = self._sprite(look, draw, transform.m11() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        corner = (transform.map(at - QPointF(MARGIN, MARGIN)) * ratio).toPoint()
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(QPointF(corner) / ratio, pixmap)
        painter.setWorldMatrixEnabled(True)

    def _sprite(self, look: Hashable, draw: Callable[[float], QPixmap], scale: float) -> QPixmap:
        key = look, scale
        if (pixmap := self._drawn.get(key)) is not None:
            self._drawn.move_to_end(key)
            return pixmap
        pixmap = self._drawn[key] = draw(scale)
        self._pixels += pixmap.width() * pixmap.height()
        while self._pixels > _MOST_PIXELS:
            _, old = self._drawn.popitem(last=False)
            self._pixels -= old.width() * old.height()
        return pixmap
