"""One player's part of the table: a bar with their life, zones and hand at the outer edge, and their battlefield."""

from attrs import frozen
from PySide6.QtCore import QRectF

from app.table.layout.grid import Arrangement, add_grid, best_cell, is_legible
from app.table.layout.piles import Pile, Piler
from app.table.scene import CHIP, CHIP_HEIGHT, SMALL_CHIP, Area, CardSpot, Chip, Label, Place, PlayerSpot, Scene
from app.theme.shapes import flow, grown
from app.theme.text import Type
from engine.explain.view import PlayerView
from engine.terms.zones import SIDE_PILES, Zone

_WIDE = 520
_BAR, _SPINE = 232, 21
"""The widths of a wide seat's life total, and of the label of its hand."""
_HAND_AT = _BAR + 28
_ROOMY, CRAMPED = 24_000, 9_000
"""The area of a seat for each pile: enough to lay out the graveyard too, and so little that the bar must shrink."""
_SHORT_NAMES = {Zone.LIBRARY: "Lib", Zone.GRAVEYARD: "Grave", Zone.COMMAND: "Cmd"}
_TITLE_BAR = 20


def facts(player: PlayerView) -> list[str]:
    result = ["Won"] * player.won + ["Lost"] * player.lost
    return [*result, *(f"{name.capitalize()} {count}" for name, count in player.counters), *player.badges]


@frozen
class Seat:
    scene: Scene
    piler: Piler
    arrangement: Arrangement
    index: int
    piles: list[Pile]
    """Its permanents."""
    rect: QRectF
    is_far: bool
    """Across the table, so that its bar is at the top."""
    is_crowded: bool
    """The table as a whole is."""

    @property
    def player(self) -> PlayerView:
        return self.scene.view.players[self.index]

    @property
    def room_for_each(self) -> float:
        return self.rect.width() * self.rect.height() / max(1, len(self.piles))

    @property
    def is_cramped(self) -> bool:
        return self.is_crowded or self.room_for_each < CRAMPED

    @property
    def inner(self) -> QRectF:
        return grown(self.rect, -5 if self.is_cramped else -10 if self.rect.width() >= 300 else -7)

    def lay_out(self) -> None:
        self.scene.panels.append(self.rect)
        piles, is_wide = self.piles, self.rect.width() >= _WIDE
        shows_graveyard = is_wide and self.room_for_each >= _ROOMY * (1 if self.player.graveyard else 2.5)
        shows_graveyard &= self.rect.height() >= 190
        zones = [Zone.LIBRARY, *[Zone.GRAVEYARD] * (not shows_graveyard), Zone.EXILE, Zone.COMMAND]
        beside = min(146, max(114, self.inner.width() * 0.16)) // 1 if shows_graveyard else 0
        if self.is_cramped:
            depth = self._slim_bar([Zone.HAND, *zones]) + 3
        else:
            depth = (self._wide_bar(zones, beside) if is_wide else self._narrow_bar([Zone.HAND, *zones])) + 10
        body = self._band(depth, max(20, self.inner.height() - depth - 2))
        if shows_graveyard:
            body.setRight(body.right() - beside)
            self._graveyard(QRectF(body.right() + 14, body.top(), beside - 14, body.height()))
        place = self._place(Zone.BATTLEFIELD)
        self.scene.areas.append(Area(grown(body, 2 if self.is_cramped else 5), place))
        if not piles:
            self.scene.labels.append(Label(QRectF(body), "BATTLEFIELD", tone="faint", centered=True))
        body.adjust(2, 2, -2, 0)
        cell = best_cell(piles, body, self.arrangement.zoom, miniatures=True)
        add_grid(self.scene, place, piles, body, cell, self.arrangement.pages.get(place, 0), upwards=self.is_far)

    def _place(self, zone: Zone) -> Place:
        return Place(zone, self.player.id)

    def _band(self, offset: float, height: float) -> QRectF:
        """A band across the seat, `offset` in from the outer edge."""
        inner = self.inner
        top = inner.top() + offset if self.is_far else inner.bottom() - offset - height
        return QRectF(inner.left(), top, inner.width(), height)

    def _wide_bar(self, zones: list[Zone], beside: float) -> float:
        """The hand grows to show its text, but not at the cost of the battlefield's. `beside` is taken from that."""
        depth = self._player_and_chips(zones, _BAR, 34)
        hand, inner = self.piler.singles(self.player.hand), self.inner
        if hand and self.room_for_each >= _ROOMY:
            depth = max(depth, min(120, inner.height() * 0.29) // 1)
        for share in (0.36, 0.42, 0.48) if hand else ():
            if is_legible(hand, QRectF(0, 0, inner.width() - _HAND_AT - _SPINE, depth)):
                break
            deeper = max(depth, inner.height() * share // 1)
            if not is_legible(self.piles, QRectF(0, 0, inner.width() - beside - 4, inner.height() - deeper - 14)):
                break
            depth = deeper
        self._hand(self._band(0, depth).adjusted(_HAND_AT, 0, 0, 0))
        return depth

    def _narrow_bar(self, zones: list[Zone]) -> float:
        depth = self._player_and_chips(zones, self.inner.width(), 30)
        if not self.player.hand or self.rect.height() * self.rect.width() < 190 * 300:
            return depth
        height = 21 if self.rect.height() < 290 else min(110, self.rect.height() * 0.22) // 1
        self._hand(self._band(depth + 6, height))
        return depth + 6 + height

    def _slim_bar(self, zones: list[Zone]) -> float:
        """One row if the chips fit beside the life total. The hand is behind its chip."""
        inner = self.inner
        if inner.width() < 360:
            return self._player_and_chips(zones, inner.width(), 22)
        width = min(200, inner.width() - 226)
        self._player(width, 24)
        return max(24, self._chips(zones, 3, inner.left() + width + 26, inner.width() - width - 26))

    def _player_and_chips(self, zones: list[Zone], width: float, height: float) -> float:
        """Add the life total with rows of chips beside it, and give their depth."""
        self._player(width, height)
        return self._chips(zones, height + (3 if self.is_cramped else 5), self.inner.left(), width)

    def _player(self, width: float, height: float) -> None:
        rect = self._band(0, height)
        rect.setWidth(width)
        self.scene.add_player(PlayerSpot(rect, self.player, self.index, self.scene.view.priority == self.player.id))

    def _chips(self, zones: list[Zone], offset: float, left: float, width: float) -> float:
        """Add rows of chips for these zones and the player's facts, and give the depth at which they end."""
        counts = {zone: len(self.player.cards_in(zone)) for zone in zones}
        full = [f"{zone.capitalize()} {count}" for zone, count in counts.items()]
        short = [f"{_SHORT_NAMES.get(zone, zone.capitalize())} {count}" for zone, count in counts.items()]
        tiny = [text.replace("Grave", "GY") for text in short]
        wordings = [full, *([text.removesuffix(" 0") for text in each] for each in (full, short, tiny))]
        for style, texts in (*((CHIP, each) for each in wordings[:3]), *((SMALL_CHIP, each) for each in wordings[2:])):
            padding = min(18, max(5, (width + 3 - sum(map(style.width, texts))) // len(texts) - 3))
            if padding >= 10:
                break
        beside = list(filter(self.player.cards_in, SIDE_PILES))
        zones = [*zones, *beside]
        texts = [*texts, *(f"{zone.capitalize()} {len(self.player.cards_in(zone))}" for zone in beside)]
        texts += facts(self.player)
        widths = [min(width, style.width(text) + padding) for text in texts]
        places = flow(widths, width, 3)
        height = CHIP_HEIGHT if self.rect.width() >= _WIDE and not self.is_cramped else 18
        for index, (x, row) in enumerate(places):
            rect = QRectF(left + x, self._band(offset + row * (height + 3), height).top(), widths[index], height)
            if index < len(zones):
                self._zone_chip(zones[index], rect, texts[index], style)
            else:
                self.scene.chips.append(Chip(rect, texts[index], tone="fact", style=style))
        return offset - 3 + (places[-1][1] + 1) * (height + 3)

    def _zone_chip(self, zone: Zone, rect: QRectF, text: str, style: Type = CHIP) -> None:
        place = self._place(zone)
        is_open = place == self.arrangement.opened
        self.scene.chips.append(Chip(rect, text, place, "current" if is_open else "plain", style=style))
        self.scene.anchors.update((card.id, rect) for card in self.player.cards_in(zone))

    def _hand(self, rect: QRectF) -> None:
        place, cards = self._place(Zone.HAND), self.player.hand
        is_open = place == self.arrangement.opened
        self.scene.areas.append(Area(rect, place, outlined=is_open or not cards))
        if is_open or not cards:
            self.scene.labels.append(Label(rect, f"HAND · {len(cards)}", tone="faint", centered=True))
            return
        if self.rect.width() >= _WIDE:
            spine = QRectF(rect.left(), rect.top(), 12, rect.height())
            self.scene.labels.append(Label(spine, f"HAND · {len(cards)}", turned=True))
            rect = rect.adjusted(_SPINE, 0, 0, 0)
        piles = self.piler.singles(cards)
        add_grid(self.scene, place, piles, rect, best_cell(piles, rect), self.arrangement.pages.get(place, 0))

    def _graveyard(self, rect: QRectF) -> None:
        """The top card whole, and above it the title bars of as many others as fit."""
        place, cards = self._place(Zone.GRAVEYARD), self.player.graveyard
        self._zone_chip(
            Zone.GRAVEYARD, QRectF(rect.left(), rect.top(), rect.width(), CHIP_HEIGHT), f"Graveyard {len(cards)}"
        )
        rect = rect.adjusted(0, CHIP_HEIGHT + 6, 0, 0)
        shown = () if place == self.arrangement.opened else cards[-1 - max(0, int(rect.height() - 76) // _TITLE_BAR) :]
        above = max(0, len(shown) - 1) * _TITLE_BAR
        rect.setHeight(min(rect.height(), above + rect.width() * 1.25) // 1)
        self.scene.areas.append(Area(rect, place, outlined=not shown))
        for index, pile in enumerate(self.piler.singles(shown)):
            height = rect.height() - above if index == len(shown) - 1 else _TITLE_BAR + 2
            spot = QRectF(rect.left(), rect.top() + index * _TITLE_BAR, rect.width(), height)
            self.scene.add_card(CardSpot(spot, pile.face(spot.width(), height), pile.ids, place))
