"""One player's part of the table: a bar with their life, zones and hand at the outer edge, and their battlefield."""

from attrs import frozen
from PySide6.QtCore import QRectF

from app.table.layout.grid import Arrangement, add_grid, best_cell
from app.table.layout.piles import Piler
from app.table.scene import CHIP, CHIP_HEIGHT, Area, CardSpot, Chip, Label, Place, PlayerSpot, Scene
from app.theme.shapes import flow, grown
from engine.explain.view import PlayerView
from engine.terms.zones import Zone

_WIDE = 520
_CROWDED = 24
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
    rect: QRectF
    is_far: bool
    """Across the table, so that its bar is at the top."""

    @property
    def player(self) -> PlayerView:
        return self.scene.view.players[self.index]

    @property
    def inner(self) -> QRectF:
        return grown(self.rect, -10 if self.rect.width() >= 300 else -7)

    def lay_out(self) -> None:
        self.scene.panels.append(self.rect)
        piles = self.piler.permanents(self.player.battlefield)
        is_wide = self.rect.width() >= _WIDE
        shows_graveyard = is_wide and len(piles) <= _CROWDED and self.rect.height() >= 190
        zones = [Zone.LIBRARY, *[Zone.GRAVEYARD] * (not shows_graveyard), Zone.EXILE, Zone.COMMAND]
        depth = (
            self._wide_bar(zones, is_crowded=len(piles) > _CROWDED)
            if is_wide
            else self._narrow_bar([Zone.HAND, *zones])
        )
        body = self._band(depth + 10, max(20, self.inner.height() - depth - 12))
        if shows_graveyard:
            width = min(132, max(100, body.width() * 0.14)) // 1
            self._graveyard(QRectF(body.right() - width, body.top(), width, body.height()))
            body.setRight(body.right() - width - 14)
        place = self._place(Zone.BATTLEFIELD)
        self.scene.areas.append(Area(grown(body, 5), place))
        if not piles:
            self.scene.labels.append(Label(QRectF(body), "BATTLEFIELD", tone="faint", centered=True))
        body.adjust(2, 2, -2, 0)
        cell = best_cell(piles, body, self.arrangement.zoom)
        add_grid(self.scene, place, piles, body, cell, self.arrangement.pages.get(place, 0), upwards=self.is_far)

    def _place(self, zone: Zone) -> Place:
        return Place(zone, self.player.id)

    def _band(self, offset: float, height: float) -> QRectF:
        """A band across the seat, `offset` in from the outer edge."""
        inner = self.inner
        top = inner.top() + offset if self.is_far else inner.bottom() - offset - height
        return QRectF(inner.left(), top, inner.width(), height)

    def _wide_bar(self, zones: list[Zone], *, is_crowded: bool) -> float:
        width = 250
        depth = self._player_and_chips(zones, width, 34)
        if not is_crowded:
            depth = max(depth, min(124, (self.rect.height() - 140) * 0.42) // 1)
        self._hand(self._band(0, depth).adjusted(width + 26, 0, 0, 0))
        return depth

    def _narrow_bar(self, zones: list[Zone]) -> float:
        depth = self._player_and_chips(zones, self.inner.width(), 30)
        if not self.player.hand or self.rect.height() * self.rect.width() < 190 * 300:
            return depth
        height = 21 if self.rect.height() < 290 else min(100, self.rect.height() * 0.18) // 1
        self._hand(self._band(depth + 6, height))
        return depth + 6 + height

    def _player_and_chips(self, zones: list[Zone], width: float, height: float) -> float:
        """Add the life total with rows of chips beside it, and give their depth."""
        rect = self._band(0, height)
        rect.setWidth(width)
        self.scene.add_player(PlayerSpot(rect, self.player, self.index, self.scene.view.priority == self.player.id))
        counts = {zone: len(self.player.cards_in(zone)) for zone in zones}
        full = [f"{zone.capitalize()} {count}" for zone, count in counts.items()]
        short = [f"{_SHORT_NAMES.get(zone, zone.capitalize())} {count}" for zone, count in counts.items()]
        for texts in (full, *([text.removesuffix(" 0") for text in each] for each in (full, short))):
            padding = min(18, max(7, (width - sum(map(CHIP.width, texts))) // len(texts) - 4))
            if padding >= 12:
                break
        texts += facts(self.player)
        widths = [min(width, CHIP.width(text) + padding) for text in texts]
        places = flow(widths, width, 4)
        chip_height = CHIP_HEIGHT if self.rect.width() >= _WIDE else 18
        for index, (x, row) in enumerate(places):
            band = self._band(height + 5 + row * (chip_height + 3), chip_height)
            rect = QRectF(band.left() + x, band.top(), widths[index], chip_height)
            if index < len(zones):
                self._zone_chip(zones[index], rect, texts[index])
            else:
                self.scene.chips.append(Chip(rect, texts[index], tone="fact"))
        return height + 2 + (places[-1][1] + 1) * (chip_height + 3)

    def _zone_chip(self, zone: Zone, rect: QRectF, text: str) -> None:
        place = self._place(zone)
        self.scene.chips.append(Chip(rect, text, place, "current" if place == self.arrangement.opened else "plain"))
        self.scene.anchors.update((card.id, rect) for card in self.player.cards_in(zone))

    def _hand(self, rect: QRectF) -> None:
        place, cards = self._place(Zone.HAND), self.player.hand
        is_open = place == self.arrangement.opened
        self.scene.areas.append(Area(rect, place, outlined=is_open or not cards))
        if is_open or not cards:
            self.scene.labels.append(Label(rect, f"HAND · {len(cards)}", tone="faint", centered=True))
            return
        if self.rect.width() >= _WIDE:
            middle = rect.center().y()
            self.scene.labels.append(Label(QRectF(rect.left(), middle - 14, 34, 14), "HAND", centered=True))
            self.scene.labels.append(Label(QRectF(rect.left(), middle, 34, 14), str(len(cards)), centered=True))
            rect = rect.adjusted(42, 0, 0, 0)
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
