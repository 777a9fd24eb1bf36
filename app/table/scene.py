"""A table once it is laid out: what is drawn where. The screen and the pictures both paint a Scene."""

from typing import Literal

from attrs import define, field, frozen
from PySide6.QtCore import QPointF, QRectF, QSizeF

from app.table.card import Face, is_miniature
from app.theme.fonts import BOLD, SEMIBOLD
from app.theme.shapes import overlap
from app.theme.text import Type
from engine.explain.view import PlayerView, TableView
from engine.terms.zones import TurnStep, Zone

CHIP = Type(11, SEMIBOLD)
SMALL_CHIP = Type(10, SEMIBOLD)
HEADING = Type(10, BOLD)
CHIP_HEIGHT = 22
LOW_CARD = 52
_ACROSS = (0.5, 0.75, 0.25, 1, 0)


def count_width(count: int) -> int:
    return round(CHIP.width(f"×{count}")) + 10


@frozen
class Place:
    """A zone, or one player's part of it."""

    zone: Zone
    player: int | None = None
    """None for the stack."""


STACK = Place(Zone.STACK)


@frozen
class NextPage:
    place: Place


@frozen
class CloseZone:
    pass


@frozen
class CardSpot:
    """One object, or a pile of identical ones."""

    rect: QRectF
    face: Face
    ids: tuple[int, ...]
    place: Place

    @property
    def key(self) -> int:
        return self.ids[0]

    @property
    def count_rect(self) -> QRectF:
        """Where a pile shows its count: on its top edge, or at the end of a low card."""
        width = count_width(len(self.ids))
        if is_miniature(self.face):
            return QRectF(self.rect.right() - width + 7, self.rect.top() - 3, width - 5, 11)
        if self.rect.height() < LOW_CARD:
            return QRectF(self.rect.right() - width, self.rect.center().y() - 8, width, 17)
        return QRectF(self.rect.right() - width + 5, self.rect.top() - 9, width, 17)


@frozen
class PlayerSpot:
    rect: QRectF
    player: PlayerView
    seat: int
    has_priority: bool = False

    @property
    def key(self) -> int:
        return self.player.id


@frozen
class Chip:
    """A small rounded label. With a key it is a button."""

    rect: QRectF
    text: str
    key: Place | TurnStep | NextPage | CloseZone | None = None
    tone: Literal["plain", "current", "fact"] = "plain"
    hint: str = ""
    style: Type = CHIP


@frozen
class Area:
    """Where a zone's cards lie, and where a card may be dropped."""

    rect: QRectF
    key: Place
    outlined: bool = False


@frozen
class Label:
    rect: QRectF
    text: str
    style: Type = HEADING
    tone: Literal["muted", "faint", "text", "accent_text"] = "muted"
    centered: bool = False
    hint: str = ""
    turned: bool = False
    """It reads upwards, and is centred."""

    @property
    def inked(self) -> QRectF:
        """The part of it that left-aligned text takes up."""
        if self.turned:
            return self.rect
        width = min(self.rect.width(), self.style.width(self.text))
        return QRectF(self.rect.left(), self.rect.center().y() - self.style.size / 2, width, self.style.size)


Spot = CardSpot | PlayerSpot | Chip | Area
Key = int | Place | TurnStep | NextPage | CloseZone
"""What a spot stands for, which outlasts any one layout."""


@define
class Scene:
    view: TableView
    bounds: QRectF
    panels: list[QRectF] = field(factory=list)
    areas: list[Area] = field(factory=list)
    labels: list[Label] = field(factory=list)
    chips: list[Chip] = field(factory=list)
    players: list[PlayerSpot] = field(factory=list)
    cards: list[CardSpot] = field(factory=list)
    anchors: dict[int, QRectF] = field(factory=dict)
    """Where each object and player is. An object out of sight is at the chip that leads to it."""
    pages: dict[Place, list[set[int]]] = field(factory=dict)
    """The objects on each page of the zones that do not fit on one."""

    def add_card(self, spot: CardSpot) -> None:
        self.cards.append(spot)
        self.anchors.update(dict.fromkeys(spot.ids, spot.rect))

    def add_player(self, spot: PlayerSpot) -> None:
        self.players.append(spot)
        self.anchors[spot.key] = spot.rect

    def spots(self) -> list[Spot]:
        """Whatever can be pointed at, topmost first."""
        buttons = [chip for chip in self.chips if chip.key is not None]
        return [*reversed(self.cards), *self.players, *buttons, *self.areas]

    def spot_at(self, point: QPointF) -> Spot | None:
        counts = (spot for spot in self.cards if len(spot.ids) > 1 and spot.count_rect.contains(point))
        return next(counts, None) or next((spot for spot in self.spots() if spot.rect.contains(point)), None)

    def room_for(self, size: QSizeF) -> QRectF:
        """Where something that floats hides least, and is nearest to the foot. Hands and players are spared first."""
        vital = [each.rect for each in self.players] + [
            spot.rect for spot in self.cards if spot.place.zone is Zone.HAND
        ]
        vital += [chip.rect for chip in self.chips if isinstance(chip.key, Place) and chip.key.zone is Zone.HAND]
        others = [spot.rect for spot in self.cards] + [chip.rect for chip in self.chips]
        spare = self.bounds.size() - size - QSizeF(16, 16)
        corners = (
            QPointF(8 + spare.width() * x, 8 + spare.height() * y / 40) for y in range(40, -1, -1) for x in _ACROSS
        )
        return min(
            (QRectF(corner, size) for corner in corners), key=lambda it: (overlap(it, vital), overlap(it, others))
        )

    def spot_of(self, key: Key | None) -> Spot | None:
        for spot in self.spots():
            if spot.key == key or (isinstance(spot, CardSpot) and key in spot.ids):
                return spot
        return None
