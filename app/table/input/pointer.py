"""The mouse: clicks, the start of a drag, the selection band, hovering and the wheel."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QToolTip

from app.phrasing import tip
from app.table.input.dragging import is_drag
from app.table.scene import Area, CardSpot, Chip, PlayerSpot, Spot
from app.theme.colors import translucent
from app.theme.shapes import box, stroke

if TYPE_CHECKING:
    from app.table.widget import TableWidget

EXTEND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
_NOTCH = 120


class Pointer:
    def __init__(self, table: "TableWidget") -> None:
        self._table = table
        self._pressed: QPoint | None = None
        self._band: QRectF | None = None
        self._hovered: int | None = None
        self._wheel = 0

    def press(self, event: QMouseEvent) -> None:
        self._table.hide_preview()
        self._table.keyboard.put_away()
        self._pressed = event.position().toPoint() if event.button() == Qt.MouseButton.LeftButton else None
        if self._pressed is None:
            self._table.dragging.cancel()

    def move(self, event: QMouseEvent) -> None:
        table, point = self._table, event.position().toPoint()
        if self._pressed is not None and (self._band is not None or is_drag(point - self._pressed)):
            spot = table.spot_at(self._pressed)
            if isinstance(spot, CardSpot):
                self._pressed = None
                table.dragging.begin_from(spot)
            else:
                self._band = QRectF(table.to_scene(self._pressed), table.to_scene(point)).normalized()
                table.update()
        if table.dragging.drag:
            table.dragging.move(event.globalPosition().toPoint())
        elif not event.buttons():
            self.hover(table.spot_at(point))

    def release(self, event: QMouseEvent) -> None:
        table, pressed, band = self._table, self._pressed, self._band
        self._pressed = self._band = None
        extend = bool(event.modifiers() & EXTEND)
        if table.dragging.drag:
            table.dragging.finish(event.globalPosition().toPoint())
        elif band is not None:
            inside = [id for spot in table.scene.cards if spot.rect.intersects(band) for id in spot.ids]
            table.select([*(table.selection if extend else ()), *inside])
            table.update()
        elif pressed is not None and (spot := table.spot_at(pressed)):
            if isinstance(spot, CardSpot) and len(spot.ids) > 1 and spot.count_rect.contains(table.to_scene(pressed)):
                table.spread(spot.ids)
            else:
                table.press_spot(spot, extend=extend)

    def double_click(self, event: QMouseEvent) -> None:
        spot = self._table.spot_at(event.position().toPoint())
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers() & EXTEND
        if is_plain and isinstance(spot, CardSpot | PlayerSpot) and spot.key not in self._table.marks.legal:
            self._table.activated.emit(spot.key)
        else:
            self.press(event)

    def hover(self, spot: Spot | None) -> None:
        is_button = spot is not None and not isinstance(spot, Area)
        self._table.setCursor(Qt.CursorShape.PointingHandCursor if is_button else Qt.CursorShape.ArrowCursor)
        hovered = spot.key if isinstance(spot, CardSpot | PlayerSpot) else None
        if hovered != self._hovered:
            self._hovered = hovered
            self._table.preview_soon(hovered)
            self._table.hovered.emit(hovered)

    def wheel(self, event: QWheelEvent) -> None:
        table = self._table
        self._wheel += event.angleDelta().y()
        notches = int(self._wheel / _NOTCH)
        self._wheel -= notches * _NOTCH
        if not notches:
            return
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            table.set_zoom(table.zoom * 1.15**notches)
            return
        point = table.to_scene(event.position().toPoint())
        for area in table.scene.areas:
            if area.rect.contains(point):
                table.turn_page(area.key, -notches)

    def tooltip(self, event: QHelpEvent) -> None:
        table = self._table
        spot, point = table.spot_at(event.pos()), table.to_scene(event.pos())
        if isinstance(spot, CardSpot | PlayerSpot):
            # A card's preview has the explanation under it.
            text = "" if table.preview.face else table.explain(spot.key)
        elif isinstance(spot, Chip):
            text = spot.hint
        else:
            text = next((label.hint for label in table.scene.labels if label.rect.contains(point)), "")
        QToolTip.showText(event.globalPos(), tip(text), table)

    def paint(self, painter: QPainter) -> None:
        if self._band is not None:
            color = self._table.theme.info
            box(painter, self._band, 3, translucent(color, 0.14), stroke(color))
