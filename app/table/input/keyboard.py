"""The keyboard: a cursor that the arrow keys move over everything that the mouse can reach."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from app.table.accessibility import announce, spoken
from app.table.drawing.marks import ring
from app.table.input.pointer import EXTEND
from app.table.scene import Area, CardSpot, PlayerSpot, Spot

if TYPE_CHECKING:
    from app.table.widget import TableWidget

KEYS = (
    "Arrow keys move over the table, and Page Up and Page Down go through everything in order. Space selects or "
    "chooses, Shift+Space adds to the selection, and Enter plays. M picks a card up and Enter puts it down. "
    "S spreads a pile. The Menu key or Shift+F10 opens a menu. Escape cancels."
)
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_DIRECTIONS: dict[int, complex] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


class Keyboard:
    def __init__(self, table: "TableWidget") -> None:
        self._table = table
        self._last: Spot | None = None

    @property
    def spot(self) -> Spot | None:
        """Where the cursor is. When its card has gone, it is on whatever is nearest."""
        if (last := self._last) is None:
            return None
        stops = self._stops()
        same = (each for each in stops if each.key == last.key and type(each) is type(last))
        return next(same, None) or min(stops, key=lambda each: abs(_middle(each) - _middle(last)))

    def take_up(self) -> None:
        """Show the cursor, on the selection, or else on something that can be chosen or played."""
        selected = self._table.scene.spot_of(next(iter(self._table.selection), None))
        stops, inviting = self._stops(), self._table.marks.legal or self._table.marks.playable
        first = next((each for each in stops if isinstance(each, CardSpot | PlayerSpot) and each.key in inviting), None)
        self._go(self.spot or selected or first or stops[0])

    def put_away(self) -> None:
        self._last = None
        self._table.update()

    def claims(self, event: QKeyEvent) -> bool:
        """While the cursor shows, its keys outrank the window's shortcuts."""
        return self._last is not None and self._command(event) is not None

    def press(self, event: QKeyEvent) -> bool:
        command = self._command(event)
        if command:
            command()
        return command is not None

    def screen_point(self, spot: Spot) -> QPoint:
        return self._table.mapToGlobal(self._table.point_on(spot))

    def paint(self, painter: QPainter) -> None:
        if self._table.hasFocus() and (spot := self.spot):
            margin = -2 if isinstance(spot, Area) else 7
            ring(painter, spot.rect, self._table.theme.text, margin, 2.5, Qt.PenStyle.DotLine)

    def _command(self, event: QKeyEvent) -> Callable[[], object] | None:
        table, key, spot = self._table, event.key(), self.spot
        if event.modifiers() & _COMMAND:
            is_all = key == Qt.Key.Key_A and event.modifiers() == Qt.KeyboardModifier.ControlModifier
            return table.select_all if is_all else None
        if key == Qt.Key.Key_Escape:
            return self._escape()
        if spot is None:  # Left and Right are the window's, even when it has no further event to go to.
            return self.take_up if key in (Qt.Key.Key_Up, Qt.Key.Key_Down) else None
        if key in _DIRECTIONS:
            return lambda: self._step(spot, _DIRECTIONS[key])
        if key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            stops = self._stops()
            return lambda: self._go(stops[(stops.index(spot) + (1 if key == Qt.Key.Key_PageDown else -1)) % len(stops)])
        if key in (*ENTER, Qt.Key.Key_Space):
            if table.dragging.drag:
                return lambda: table.dragging.finish(self.screen_point(spot))
            if (
                key != Qt.Key.Key_Space
                and isinstance(spot, CardSpot | PlayerSpot)
                and spot.key not in table.marks.legal
            ):
                return lambda: table.activated.emit(spot.key)
            return lambda: table.press_spot(spot, extend=bool(event.modifiers() & EXTEND))
        if key == Qt.Key.Key_Menu or (key == Qt.Key.Key_F10 and event.modifiers() & EXTEND):
            return lambda: table.ask_for_menu(spot, self.screen_point(spot))
        if isinstance(spot, CardSpot) and key == Qt.Key.Key_M:
            return lambda: self._pick_up(spot)
        if isinstance(spot, CardSpot) and key == Qt.Key.Key_S:
            return lambda: table.spread(spot.ids)
        return None

    def _escape(self) -> Callable[[], object] | None:
        """Undo one thing at a time. During a choice, or with nothing left, the key is the window's."""
        table = self._table
        if table.marks.legal:
            return None
        if table.opened:
            return lambda: table.open_zone(None)
        if table.selection:
            return lambda: table.select(())
        if table.has_spread_piles:
            return table.gather
        return self.put_away if self._last else None

    def _pick_up(self, spot: CardSpot) -> None:
        self._table.dragging.begin_from(spot)
        self._go(spot)

    def _stops(self) -> list[Spot]:
        scene = self._table.scene
        return [*scene.cards, *(spot for spot in scene.spots() if not isinstance(spot, CardSpot))]

    def _step(self, spot: Spot, direction: complex) -> None:
        """Go to the nearest stop that way; being off to the side counts for more than being far."""
        ways = [((_middle(each) - _middle(spot)) / direction, each) for each in self._stops()]
        ahead = [(way.real + 2.5 * abs(way.imag), each) for way, each in ways if way.real > 4]
        if ahead:
            self._go(min(ahead, key=lambda pair: pair[0])[1])

    def _go(self, spot: Spot) -> None:
        table = self._table
        self._last = spot
        words = spoken(spot, table.scene, table.marks)
        if table.dragging.drag:
            table.dragging.move(self.screen_point(spot))
        elif isinstance(spot, CardSpot | PlayerSpot):
            table.preview_soon(spot.key)
            words = f"{words}. {table.explain(spot.key)}".strip()
        else:
            table.hide_preview()
        announce(table, words)
        table.update()


def _middle(spot: Spot) -> complex:
    return complex(spot.rect.center().x(), spot.rect.center().y())
