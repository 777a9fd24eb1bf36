"""The table on the screen: a function of one TableView. It holds no rule, and only reports what the judge does."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import evolve
from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from app.table.accessibility import StandIns
from app.table.drawing import Marks, ScenePainter
from app.table.drawing.annotations import place_annotations
from app.table.drawing.motion import Motion
from app.table.drawing.sprites import Ground, Sprites
from app.table.floating import FloatingCard
from app.table.input.dragging import Drag, Dragging, Drop
from app.table.input.keyboard import KEYS, Keyboard
from app.table.input.pointer import Pointer
from app.table.layout import Arrangement, lay_out
from app.table.scene import Area, CardSpot, Chip, CloseZone, NextPage, Place, PlayerSpot, Scene, Spot
from app.theme import DARK, Theme
from app.theme.shapes import SMOOTH
from engine.explain.view import TableView
from engine.terms.zones import TurnStep, Zone

ZOOM_RANGE = 0.6, 3.0
_DESIGN_SIZE = QSize(1180, 760)
"""A table larger than this is magnified rather than left sparse."""
_CROWD = 80
"""More permanents than this need the room instead."""


class TableWidget(QWidget):
    clicked = Signal(int)
    """An object or player, by a click or Space."""
    activated = Signal(int)
    """An object or player, by a double click or Enter."""
    hovered = Signal(object)
    """An id, or None."""
    selection_changed = Signal(object)
    step_clicked = Signal(object)
    drag_started = Signal(object)
    dropped = Signal(object, object)
    """A Drag and its Drop."""
    drag_cancelled = Signal()
    card_menu_requested = Signal(int, QPoint)
    player_menu_requested = Signal(int, QPoint)
    zone_menu_requested = Signal(object, QPoint)
    annotation_menu_requested = Signal(object, QPoint)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.accepts: Callable[[Drag, Drop], bool] = _accepts_other_zones
        """Whether a drag may end there. Asked once for each place in a drag."""
        self.explain: Callable[[int], str] = _no_explanation
        """Plain text shown on hovering over an object or player, such as why it cannot be played."""
        self.animated = True
        self.previews = True
        self.view = TableView(())
        self.theme = DARK
        self.marks = Marks()
        self.selection: tuple[int, ...] = ()
        self.dragging = Dragging(self)
        self.keyboard = Keyboard(self)
        self.preview = FloatingCard(self)
        self._pointer = Pointer(self)
        self._motion = Motion(self)
        self._sprites = Sprites()
        self._ground = Ground()
        self._stand_ins = StandIns(self)
        self._arrangement = Arrangement()
        self._scene: Scene | None = None
        self._painted: Scene | None = None
        self._laid_out_for = QSize()
        self._previewed: int | None = None
        self._preview_timer = self._timer(450, self._show_preview)
        self._naming_timer = self._timer(200, self._name_everything)
        self.setAccessibleName("Table")
        self.setWhatsThis(KEYS)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(480, 320)

    def _timer(self, milliseconds: int, action: Callable[[], None]) -> QTimer:
        timer = QTimer(self, singleShot=True, interval=milliseconds)
        timer.timeout.connect(action)
        return timer

    # What the window sets

    def set_view(self, view: TableView, *, same_game: bool = True) -> None:
        """In another game an id may mean another card, so nothing glides, and only what looks the same is kept."""
        earlier, before, self.view = self.view, self._painted if same_game else None, view
        self.hide_preview()
        present = {card.id for card in view.cards()}
        if not same_game:
            present = {id for id, *_ in _identities(view) & _identities(earlier)}
            self._arrange(apart=self._arrangement.apart & present)
        if self.dragging.drag and not present.issuperset(self.dragging.drag.ids):
            self.dragging.cancel()
        is_seated = self.opened and any(player.id == self.opened.player for player in view.players)
        self._arrange(opened=self.opened if is_seated else None)
        self._turn_to(view.touched)
        self._motion.stop()
        if self.animated and before and self.isVisible() and before.view != view:
            self._motion.play(before, self.scene)
        self.select(id for id in self.selection if id in present)

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        self.update()

    def set_highlights(
        self, *, playable: Iterable[int] = (), legal: Iterable[int] = (), chosen: Iterable[int] = ()
    ) -> None:
        """Replace all three. When every choice on offer is out of sight, the table turns to the first."""
        before = self.marks
        self.marks = Marks(frozenset(playable), frozenset(legal), tuple(chosen), before.selected)
        if self.marks.chosen != before.chosen:
            self._arrange()
        self._naming_timer.start()
        self.update()
        choices = self.marks.legal
        if choices and choices != before.legal and not self.dragging.drag and not any(map(self.scene.spot_of, choices)):
            self.reveal(min(choices))

    def select(self, ids: Iterable[int]) -> None:
        selection = tuple(dict.fromkeys(ids))
        if selection != self.selection:
            self.selection, self.marks = selection, evolve(self.marks, selected=frozenset(selection))
            self._naming_timer.start()
            self.update()
            self.selection_changed.emit(selection)

    def select_all(self) -> None:
        self.select(card.id for player in self.view.players for card in player.battlefield)

    # How the judge arranges it

    @property
    def zoom(self) -> float:
        return self._arrangement.zoom

    def set_zoom(self, zoom: float) -> None:
        """Size the cards: at 1 they just fit. Life, steps and the stack stay in view at any zoom."""
        zoom = round(min(max(zoom, ZOOM_RANGE[0]), ZOOM_RANGE[1]), 2)
        if zoom != self.zoom:
            self._arrange(zoom=zoom)

    @property
    def opened(self) -> Place | None:
        return self._arrangement.opened

    def open_zone(self, place: Place | None) -> None:
        """Show all of a player's zone beside the table, or with None put it away."""
        self._arrange(opened=place)

    def turn_page(self, place: Place, by: int = 1) -> None:
        if pages := self.scene.pages.get(place):
            self._show_page(place, (self._arrangement.pages.get(place, 0) + by) % len(pages))

    def spread(self, ids: Iterable[int]) -> None:
        """Take these out of their piles."""
        self._arrange(apart=self._arrangement.apart.union(ids))

    def gather(self) -> None:
        self._arrange(apart=frozenset())

    @property
    def has_spread_piles(self) -> bool:
        return bool(self._arrangement.apart)

    def reveal(self, id: int) -> None:
        """Bring an object into sight by itself: open its zone, turn to its page, and take it out of its pile."""
        self._turn_to(frozenset({id}))
        spot = self.scene.spot_of(id)
        if spot is None:
            zones = ((player, zone) for player in self.view.players for zone in Zone)
            places = (Place(zone, each.id) for each, zone in zones if any(c.id == id for c in each.cards_in(zone)))
            self.open_zone(next(places, self.opened))
        elif spot.key != id:
            self.spread([id])
        self._turn_to(frozenset({id}))

    def _turn_to(self, ids: frozenset[int]) -> None:
        for place, pages in self.scene.pages.items() if ids else ():
            wanted = [number for number, page in enumerate(pages) if page & ids]
            if wanted and self._arrangement.pages.get(place, 0) % len(pages) not in wanted:
                self._show_page(place, wanted[0])

    def _show_page(self, place: Place, number: int) -> None:
        self._arrange(pages={**self._arrangement.pages, place: number})

    def _arrange(self, **changes: Any) -> None:
        self._arrangement = evolve(self._arrangement, **changes)
        self._scene = None
        self.update()

    # Where things are

    @property
    def scale(self) -> float:
        fit = min(self.width() / _DESIGN_SIZE.width(), self.height() / _DESIGN_SIZE.height())
        least = min(1, self.width() / 760, self.height() / 440)
        is_crowded = sum(len(player.battlefield) for player in self.view.players) > _CROWD
        return fit * 8 // 1 / 8 if fit > 1 and not is_crowded else least

    @property
    def scene(self) -> Scene:
        if self._scene is None or self._laid_out_for != self.size():
            arrangement = evolve(self._arrangement, apart=self._arrangement.apart.union(self.marks.chosen))
            self._scene = lay_out(self.view, QSizeF(self.size()) / self.scale, arrangement)
            self._laid_out_for = self.size()
            self._naming_timer.start()
        return self._scene

    def to_scene(self, point: QPoint) -> QPointF:
        return QPointF(point) / self.scale

    def spot_at(self, point: QPoint) -> Spot | None:
        return self.scene.spot_at(self.to_scene(point))

    def room_for(self, size: QSize) -> QRect:
        """Where a widget of this size would hide least."""
        return QRect((self.scene.room_for(QSizeF(size) / self.scale).topLeft() * self.scale).toPoint(), size)

    def point_of(self, what: int | Place | TurnStep) -> QPoint:
        """A point of this widget at which to click or drop on an object, player, zone or step. Reveals an object."""
        if isinstance(what, int):
            self.reveal(what)
        if (spot := self.scene.spot_of(what)) is None:
            raise LookupError(f"{what} is not on the table")
        return self.point_on(spot)

    def point_on(self, spot: Spot) -> QPoint:
        """The middle of a spot; for a zone, a point that no card covers."""
        rect = spot.rect
        points = [rect.center()]
        if isinstance(spot, Area):
            points += [
                rect.bottomRight() - QPointF(2, 2),
                rect.topRight() + QPointF(-2, 2),
                rect.topLeft() + QPointF(2, 2),
            ]
        free = (point for point in points if self.scene.spot_at(point) == spot)
        return (next(free, rect.center()) * self.scale).toPoint()

    # What the mouse and the keyboard share

    def press_spot(self, spot: Spot, *, extend: bool = False) -> None:
        if isinstance(spot, CardSpot) and extend:
            kept = [id for id in self.selection if id not in spot.ids]
            self.select(kept if set(spot.ids) <= set(self.selection) else [*kept, *spot.ids])
        elif isinstance(spot, CardSpot | PlayerSpot):
            offered = [id for id in spot.ids if id in self.marks.legal] if isinstance(spot, CardSpot) else []
            if isinstance(spot, CardSpot) and not offered:
                self.select([spot.key])
            self.clicked.emit(offered[0] if offered else spot.key)
        elif isinstance(spot.key, TurnStep):
            self.step_clicked.emit(spot.key)
        elif isinstance(spot.key, NextPage):
            self.turn_page(spot.key.place)
        elif isinstance(spot.key, CloseZone):
            self.open_zone(None)
        elif isinstance(spot.key, Place):
            if isinstance(spot, Chip):
                self.open_zone(None if spot.key == self.opened else spot.key)
            elif not extend:
                self.select(())
                self.gather()

    def ask_for_menu(self, spot: Spot | None, screen_point: QPoint) -> None:
        self.hide_preview()
        if isinstance(spot, CardSpot):
            if spot.key not in self.selection:
                self.select([spot.key])
            self.card_menu_requested.emit(spot.key, screen_point)
        elif isinstance(spot, PlayerSpot):
            self.player_menu_requested.emit(spot.key, screen_point)
        elif spot and isinstance(spot.key, Place):
            self.zone_menu_requested.emit(spot.key, screen_point)

    def preview_soon(self, id: int | None) -> None:
        self.hide_preview()
        self._previewed = id
        self._preview_timer.start()

    def hide_preview(self) -> None:
        self._preview_timer.stop()
        self.preview.hide()

    def _show_preview(self) -> None:
        spot = None if self._previewed is None else self.scene.spot_of(self._previewed)
        if self.previews and isinstance(spot, CardSpot):
            beside = self._to_widget().mapRect(spot.rect).toRect()
            self.preview.preview(spot.face, beside, self.scale, self.theme, self.explain(spot.key))

    def _to_widget(self) -> QTransform:
        return QTransform.fromScale(self.scale, self.scale)

    def _name_everything(self) -> None:
        self._stand_ins.match(self.scene, self.marks, self._to_widget())

    # Qt's events

    def sizeHint(self) -> QSize:
        return QSize(1000, 680)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._painted = self.scene
        scene = self._motion.applied_to(self.scene)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._ground.pixmap(scene, self.theme, self.scale, self.devicePixelRatioF()))
            painter.setRenderHints(SMOOTH)
            painter.setTransform(self._to_widget())
            self.dragging.paint_areas(painter)
            artist = ScenePainter(painter, self.theme, self._sprites.paint_card, self._sprites.paint_chip)
            artist.paint_pieces(scene, self.marks)
            self._motion.paint_pulse(painter, scene, self.theme)
            self.dragging.paint_rings(painter)
            self._pointer.paint(painter)
            self.keyboard.paint(painter)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._pointer.tooltip(event)
            return True
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and self.keyboard.claims(event)
        ):
            event.accept()
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer.press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pointer.release(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pointer.double_click(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._pointer.wheel(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer.hover(None)

    def hideEvent(self, event: QHideEvent) -> None:
        self.hide_preview()
        self.dragging.cancel()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        point = self.to_scene(event.pos())
        if event.reason() == QContextMenuEvent.Reason.Keyboard and (spot := self.keyboard.spot):
            self.ask_for_menu(spot, self.keyboard.screen_point(spot))
        elif mark := next((mark for mark, rect in place_annotations(self.scene) if rect.contains(point)), None):
            self.annotation_menu_requested.emit(mark, event.globalPos())
        else:
            self.ask_for_menu(self.spot_at(event.pos()), event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.keyboard.press(event):
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
            Qt.FocusReason.ShortcutFocusReason,
        ):
            self.keyboard.take_up()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.hide_preview()
        super().focusOutEvent(event)


def _identities(view: TableView) -> set[tuple[int, str, Zone, int]]:
    return {(card.id, card.printed_name, card.zone, card.controller) for card in view.cards()}


def _accepts_other_zones(drag: Drag, drop: Drop) -> bool:
    return drop.onto is None and drop.place != drag.source


def _no_explanation(id: int) -> str:
    return ""
