"""What has been drawn already, so that a redraw only copies pixels."""

from collections import OrderedDict

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from app.table.card import Face, paint_card
from app.table.drawing.scene import ScenePainter
from app.table.scene import Scene
from app.theme import Theme
from app.theme.shapes import SMOOTH

MARGIN = 4
_MOST_PIXELS = 12_000_000


def sprite(face: Face, scale: float) -> QPixmap:
    """The card with a margin round it, `scale` pixels to the unit."""
    pixmap = QPixmap(round((face.width + 2 * MARGIN) * scale), round((face.height + 2 * MARGIN) * scale))
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(SMOOTH)
        painter.scale(scale, scale)
        paint_card(painter, face, QPointF(MARGIN, MARGIN))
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
    """Forgets the cards used longest ago."""

    def __init__(self) -> None:
        self._drawn: OrderedDict[tuple[Face, float], QPixmap] = OrderedDict()
        self._pixels = 0

    def paint_card(self, painter: QPainter, face: Face, at: QPointF) -> None:
        ratio = painter.device().devicePixelRatioF()
        transform = painter.worldTransform()
        pixmap = self._sprite(face, transform.m11() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        corner = (transform.map(at - QPointF(MARGIN, MARGIN)) * ratio).toPoint()
        painter.setWorldMatrixEnabled(False)
        painter.drawPixmap(QPointF(corner) / ratio, pixmap)
        painter.setWorldMatrixEnabled(True)

    def _sprite(self, face: Face, scale: float) -> QPixmap:
        key = face, scale
        if (pixmap := self._drawn.get(key)) is not None:
            self._drawn.move_to_end(key)
            return pixmap
        pixmap = self._drawn[key] = sprite(face, scale)
        self._pixels += pixmap.width() * pixmap.height()
        while self._pixels > _MOST_PIXELS:
            _, old = self._drawn.popitem(last=False)
            self._pixels -= old.width() * old.height()
        return pixmap
