"""Dragging by press, move and release, within the table or into it from a list."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from attrs import evolve, frozen
from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QApplication

from app.table.card import Face, look
from app.table.drawing.marks import ring
from app.table.floating import FloatingCard
from app.table.scene import Area, CardSpot, Place, PlayerSpot, Spot
from app.theme.colors import translucent
from app.theme.shapes import box, stroke
from engine.explain.view import CardView

if TYPE_CHECKING:
    from app.table.widget import TableWidget


@frozen
class Drag:
    """What is being dragged: objects on the table, or something from outside it."""

    ids: tuple[int, ...] = ()
    source: Place | None = None
    payload: object = None
    """Whatever the outside source wants back, such as a card's name."""
    card: CardView | None = None
    """What follows the pointer."""


@frozen
class Drop:
    """Where a drag ends: in a zone, on a card in a zone, or on a player."""

    place: Place | None
    """None on a player."""
    onto: int | None = None

    @property
    def aim(self) -> int | None:
        """The card or player that it is on. A player's side of the table stands for that player."""
        return self.place.player if self.onto is None and self.place else self.onto


class Dragging(QObject):
    """The drag in progress, if there is one. Escape cancels it, whichever widget has the keyboard."""

    def __init__(self, table: "TableWidget") -> None:
        super().__init__(table)
        self._table = table
        self._ghost = FloatingCard(table)
        self._answers: dict[Drop, bool] = {}
        self._over: Drop | None = None
        self.drag: Drag | None = None

    def begin(self, drag: Drag) -> None:
        self.cancel()
        self.drag, self._answers, self._over = drag, {}, None
        self._table.hide_preview()
        if drag.card:
            more = (f"and {len(drag.ids) - 1} more",) * (len(drag.ids) > 1)
            self._ghost.show(Face(look(drag.card), 124, 76, more), self._table.scale, self._table.theme)
        if application := QApplication.instance():
            application.installEventFilter(self)
        self._table.drag_started.emit(drag)
        self._table.update()

    def begin_from(self, spot: CardSpot) -> None:
        """Pick up a card, with the rest of the selection if it is part of that."""
        selection = self._table.selection
        others = [id for id in selection if id != spot.key] if spot.key in selection else []
        self.begin(Drag((spot.key, *others), spot.place, card=spot.face.card))

    def move(self, screen_point: QPoint) -> None:
        if self.drag:
            self._ghost.follow(screen_point)
            over = self._drop_on(self._table.spot_at(self._table.mapFromGlobal(screen_point)))
            if over != self._over:
                self._over = over
                self._table.update()

    def finish(self, screen_point: QPoint) -> None:
        self.move(screen_point)
        drag, drop = self.drag, self._over
        if drag and drop:
            self._end()
            self._table.dropped.emit(drag, drop)
        else:
            self.cancel()

    def cancel(self) -> None:
        if self.drag:
            self._end()
            self._table.drag_cancelled.emit()

    def _end(self) -> None:
        self.drag = None
        self._ghost.hide()
        if application := QApplication.instance():
            application.removeEventFilter(self)
        self._table.update()

    def _accepts(self, drop: Drop) -> bool:
        if self.drag and drop not in self._answers:
            self._answers[drop] = self._table.accepts(self.drag, drop)
        return self._answers.get(drop, False)

    def _drop_on(self, spot: Spot | None) -> Drop | None:
        """A card that does not take the drop passes it to its zone."""
        drops = []
        if isinstance(spot, CardSpot) and self.drag and spot.key not in self.drag.ids:
            drops = [Drop(spot.place, spot.key), Drop(spot.place)]
        elif isinstance(spot, PlayerSpot):
            drops = [Drop(None, spot.key)]
        elif spot and isinstance(spot.key, Place):
            drops = [Drop(spot.key)]
        return next(filter(self._accepts, drops), None)

    def paint_areas(self, painter: QPainter) -> None:
        """Light the zones that accept the drag. This goes under the cards."""
        theme = self._table.theme
        for area in self._table.scene.areas if self.drag else ():
            if self._accepts(Drop(area.key)):
                is_over = self._over is not None and evolve(self._over, onto=None) == Drop(area.key)
                pen = stroke(theme.good, 2.5) if is_over else stroke(theme.good, 1.3, Qt.PenStyle.DashLine)
                box(painter, area.rect, 9, translucent(theme.good, 0.16 if is_over else 0.05), pen)

    def paint_rings(self, painter: QPainter) -> None:
        """Ring the chips and players that accept the drag, and the card that it is over."""
        for spot in self._table.scene.spots() if self.drag else ():
            if isinstance(spot, Area):
                continue
            if isinstance(spot, CardSpot):
                drop = self._over if self._over == Drop(spot.place, spot.key) else None
            else:
                drop = self._drop_on(spot)
            if drop:
                width, style = (3, Qt.PenStyle.SolidLine) if drop == self._over else (1.3, Qt.PenStyle.DashLine)
                ring(painter, spot.rect, self._table.theme.good, 3, width, style)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            if event.type() == QEvent.Type.KeyPress:
                self.cancel()
            event.accept()
            return True
        return False


class DragSource(QObject):
    """Lets the rows of a list be dragged onto a table. `table` gives the one that is showing."""

    def __init__(
        self,
        view: QAbstractItemView,
        table: Callable[[], "TableWidget"],
        drag_of: Callable[[QModelIndex], Drag | None],
    ) -> None:
        super().__init__(view)
        self._view, self._table, self._drag_of = view, table, drag_of
        self._pressed: QPoint | None = None
        self._dragging: Dragging | None = None
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent):
            return False
        point, screen_point = event.position().toPoint(), event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            if self._pressed is not None and is_drag(point - self._pressed):
                index, self._pressed = self._view.indexAt(self._pressed), None
                if index.isValid() and (drag := self._drag_of(index)):
                    self._dragging = self._table().dragging
                    self._dragging.begin(drag)
            if self._dragging:
                self._dragging.move(screen_point)
            return self._dragging is not None or self._pressed is not None
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        dragging, self._dragging = self._dragging, None
        self._pressed = None if event.type() == QEvent.Type.MouseButtonRelease else point
        if dragging:
            dragging.finish(screen_point)
        return dragging is not None


def is_drag(way: QPoint) -> bool:
    return way.manhattanLength() >= QApplication.startDragDistance()
