"""The whole table: two rows of seats, the steps of the turn between them, and the stack at the side."""

from PySide6.QtCore import QRectF, QSizeF

from app.table.card import shows_all_text
from app.table.layout.grid import Arrangement, Cell, add_grid, best_cell
from app.table.layout.piles import Pile, Piler
from app.table.layout.seat import CRAMPED, Seat
from app.table.scene import CHIP, CHIP_HEIGHT, HEADING, STACK, Area, Chip, CloseZone, Label, Place, Scene
from app.theme.shapes import grown
from app.theme.text import Type
from engine.explain.view import TableView
from engine.terms.zones import TurnStep, Zone

_GAP = 8
_STRIP = 40
_STATUS = Type(12)
_TRIGGER = Type(11)
_STEP_NAMES = {
    TurnStep.MAIN1: "Main 1",
    TurnStep.BEGIN_COMBAT: "Combat",
    TurnStep.ATTACKERS: "Attack",
    TurnStep.BLOCKERS: "Block",
    TurnStep.FIRST_STRIKE_DAMAGE: "First strike",
    TurnStep.END_COMBAT: "End combat",
    TurnStep.MAIN2: "Main 2",
}
_MINOR_STEPS = (
    (),
    (TurnStep.FIRST_STRIKE_DAMAGE, TurnStep.END_COMBAT),
    (TurnStep.FIRST_STRIKE_DAMAGE, TurnStep.END_COMBAT, TurnStep.UNTAP, TurnStep.CLEANUP),
    (
        TurnStep.FIRST_STRIKE_DAMAGE,
        TurnStep.END_COMBAT,
        TurnStep.UNTAP,
        TurnStep.CLEANUP,
        TurnStep.DRAW,
        TurnStep.DAMAGE,
    ),
)
"""The steps that shrink to a dot as the strip gets shorter."""


def lay_out(view: TableView, size: QSizeF, arrangement: Arrangement) -> Scene:
    scene = Scene(view, QRectF(0, 0, size.width(), size.height()))
    piler = Piler(view, arrangement.apart)
    whole = grown(scene.bounds, -_GAP)
    piles = [piler.permanents(player.battlefield) for player in view.players]
    is_crowded = sum(map(len, piles)) * CRAMPED > whole.width() * whole.height()
    side = min(230, max(132, whole.width() * 0.12) if is_crowded else max(160, whole.width() * 0.19)) // 1
    if arrangement.opened:
        side = max(side, min(380, whole.width() * 0.28) // 1)
    seats = whole.adjusted(0, 0, -side - _GAP, 0)
    strip = 30 if is_crowded else _STRIP
    # Turn order runs clockwise from the near left seat.
    count = len(view.players)
    far = list(range(1, 1 + (count + 1) // 2)) if count > 1 else []
    near = [0, *range(count - 1, len(far), -1)] if count else []
    needs = [_need(each) if is_crowded else 1 for each in piles]
    rows = [sum(needs[index] for index in row) if is_crowded else 1 for row in (far, near)]
    heights = _shares(seats.height() - strip, rows, 130)
    for row, top, height in zip((far, near), (seats.top(), seats.bottom() - heights[1]), heights, strict=True):
        left = seats.left()
        for index, width in zip(row, _shares(seats.width() + _GAP, [needs[each] for each in row], 200), strict=True):
            rect = QRectF(left, top, width - _GAP, height)
            Seat(
                scene, piler, arrangement, index, piles[index], rect, is_far=row is far, is_crowded=is_crowded
            ).lay_out()
            left += width
    _add_steps(scene, piler, QRectF(seats.left() + 2, seats.top() + heights[0], seats.width() - 4, strip))
    column = QRectF(whole.right() - side, whole.top(), side, whole.height())
    if arrangement.opened:
        split = column.height() * (0.45 if view.stack or view.waiting_triggers else 0.2) // 1
        _add_open_zone(scene, piler, arrangement, arrangement.opened, column.adjusted(0, split + _GAP, 0, 0))
        column.setHeight(split)
    _add_stack(scene, piler, arrangement, column)
    return scene


def _need(piles: list[Pile]) -> int:
    """It grows in steps, so that the seats keep still while a few permanents come and go."""
    return len(piles) // 12 + 1


def _shares(room: float, needs: list[int], least: float) -> list[float]:
    """Each gets the least, and the rest goes by need."""
    least = min(least, room / max(1, len(needs)))
    return [(least + (room - least * len(needs)) * need / (sum(needs) or 1)) // 1 for need in needs]


def _add_steps(scene: Scene, piler: Piler, rect: QRectF) -> None:
    view = scene.view
    status = " · ".join((*view.badges, f"Turn {view.turn}", piler.name(view.active))) if view.players else ""
    status_width = min(_STATUS.width(status), rect.width() * 0.3)
    for minor in (*_MINOR_STEPS, tuple(TurnStep)):
        names = {
            step: "·" if step in minor and step is not view.step else _STEP_NAMES.get(step, step.capitalize())
            for step in TurnStep
        }
        spare = rect.width() - status_width - 10 - sum(CHIP.width(name) + 3 for name in names.values())
        if spare >= 11 * len(names):
            break
    x = rect.left()
    for step, name in names.items():
        width = CHIP.width(name) + min(20, max(6, spare / len(names)))
        chip = QRectF(x, rect.center().y() - CHIP_HEIGHT / 2, width, CHIP_HEIGHT)
        scene.chips.append(
            Chip(chip, name, step, "current" if step is view.step else "plain", step.spoken.capitalize())
        )
        x += width + 3
    place = QRectF(rect.right() - status_width, rect.top(), status_width, rect.height())
    scene.labels.append(Label(place, status, _STATUS, "text", hint=status))


def _add_panel(scene: Scene, place: Place, rect: QRectF, heading: str) -> QRectF:
    """Add a zone's own panel, and give the room under its heading."""
    scene.panels.append(rect)
    scene.areas.append(Area(grown(rect, -4), place))
    room = rect.width() - (24 if place == STACK else 48)
    shown = heading.upper() if HEADING.width(heading.upper()) <= room else heading.upper().partition(" · ")[0]
    scene.labels.append(Label(QRectF(rect.left() + 12, rect.top() + 10, room, 16), shown))
    margin = 12 if rect.width() >= 150 else 8
    return rect.adjusted(margin, 36, -margin, -margin)


def _add_stack(scene: Scene, piler: Piler, arrangement: Arrangement, rect: QRectF) -> None:
    room = _add_panel(scene, STACK, rect, "Stack · top first")
    room.setBottom(_add_waiting_triggers(scene, room))
    piles = piler.singles(scene.view.stack)
    if not piles:
        scene.labels.append(Label(room, "EMPTY", tone="faint", centered=True))
        return
    share = room.height() / len(piles)
    gap = 28 if share >= 120 else 12 if share >= 60 else 4
    most = (room.height() + gap) / len(piles) - gap
    height = min(_stack_card_height(piles, room.width(), most) * arrangement.zoom, most)
    cell = Cell(room.width(), max(22, height // 1), gap)
    add_grid(scene, STACK, piles, room, cell, arrangement.pages.get(STACK, 0))


def _stack_card_height(piles: list[Pile], width: float, most: float) -> float:
    """They grow to show their text, while there is room."""
    height = min(160, width) // 1
    while height < min(most, 2 * width) and not all(shows_all_text(pile.face(width, height)) for pile in piles):
        height += 16
    return height


def _add_waiting_triggers(scene: Scene, room: QRectF) -> float:
    """List them at the foot of the stack, and give the height at which the stack must end."""
    waiting = scene.view.waiting_triggers
    if not waiting:
        return room.bottom()
    most = max(1, int(room.height() * 0.3 // _TRIGGER.leading))
    rows = [row for text in waiting for row in _TRIGGER.wrap(f"• {text}", room.width(), max(1, most // len(waiting)))]
    if len(rows) > most:
        rows[most - 1 :] = [f"and {len(rows) - most + 1} more"]
    top = room.bottom() - len(rows) * _TRIGGER.leading
    hint = "\n".join(waiting[:30])
    heading = f"{len(waiting)} TRIGGER{'S' * (len(waiting) > 1)} WAITING"
    scene.labels.append(Label(QRectF(room.left(), top - 18, room.width(), 16), heading, tone="accent_text", hint=hint))
    for index, row in enumerate(rows):
        rect = QRectF(room.left(), top + index * _TRIGGER.leading, room.width(), _TRIGGER.leading)
        scene.labels.append(Label(rect, row, _TRIGGER, "text", hint=hint))
    return top - 28


def _add_open_zone(scene: Scene, piler: Piler, arrangement: Arrangement, place: Place, rect: QRectF) -> None:
    player = next(player for player in scene.view.players if player.id == place.player)
    cards = player.cards_in(place.zone)
    order = " · top first" if place.zone.is_deck or place.zone is Zone.GRAVEYARD else ""
    room = _add_panel(scene, place, rect, f"{player.name}’s {place.zone}{order}")
    scene.chips.append(
        Chip(QRectF(rect.right() - 31, rect.top() + 7, 22, 22), "×", CloseZone(), hint="Close this zone")
    )
    piles = piler.singles(reversed(cards) if place.zone is Zone.GRAVEYARD else cards)
    if not piles:
        scene.labels.append(Label(room, "EMPTY", tone="faint", centered=True))
    cell = best_cell(piles, room, arrangement.zoom)
    add_grid(scene, place, piles, room, cell, arrangement.pages.get(place, 0))
