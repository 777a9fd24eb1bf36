"""Which permanents lie in one pile, in what order, and what each card says about the rest of the table."""

from collections.abc import Iterable

from attrs import frozen

from app.table.card import Face, is_land, is_plain_land, look, title
from engine.explain.view import CardView, TableView
from engine.terms.zones import Zone


@frozen
class Pile:
    card: CardView
    ids: tuple[int, ...]
    notes: tuple[str, ...] = ()
    caption: str = ""

    @property
    def is_small(self) -> bool:
        return self.card.zone is Zone.BATTLEFIELD and not self.notes and is_plain_land(self.card)

    def face(self, width: float, height: float, text_size: int = 0) -> Face:
        return Face(look(self.card), width, height, self.notes, self.caption, text_size)


class Piler:
    """Makes the piles of one table. An object that something points at always lies alone."""

    def __init__(self, view: TableView, apart: frozenset[int] = frozenset()) -> None:
        self.view = view
        self.cards = {card.id: card for card in view.cards()}
        self.players = {player.id: player.name for player in view.players}
        self.apart: set[int | None] = set(apart)
        for card in self.cards.values():
            self.apart.update((card.attached_to, card.attacking, *card.targets, *card.blocking))
        for mark in view.annotations:
            self.apart.update((mark.on, mark.to))

    def name(self, id: int) -> str:
        return title(self.cards[id]) if id in self.cards else self.players.get(id, "something gone")

    def single(self, card: CardView) -> Pile:
        caption = self.name(card.controller) if card.zone is Zone.STACK else ""
        return Pile(card, (card.id,), self._notes(card), caption)

    def singles(self, cards: Iterable[CardView]) -> list[Pile]:
        return [self.single(card) for card in cards]

    def zone(self, zone: Zone, cards: Iterable[CardView]) -> list[Pile]:
        return self.permanents(cards) if zone is Zone.BATTLEFIELD else self.singles(cards)

    def permanents(self, cards: Iterable[CardView]) -> list[Pile]:
        """Creatures first and lands last, each followed by what is attached to it."""
        alike: dict[object, list[CardView]] = {}
        for card in _in_order(list(cards)):
            key = card.id if card.id in self.apart else (look(card), card.id in self.view.touched)
            alike.setdefault(key, []).append(card)
        return [Pile(same[0], tuple(card.id for card in same), self._notes(same[0])) for same in alike.values()]

    def _notes(self, card: CardView) -> tuple[str, ...]:
        notes = [f"→ {self.name(target)}" for target in card.targets]
        if card.attached_to is not None:
            notes.append(f"on {self.name(card.attached_to)}")
        if card.attacking is not None and (len(self.players) > 2 or card.attacking not in self.players):
            notes.append(f"→ {self.name(card.attacking)}")
        if card.owner != card.controller and not card.is_ability:
            notes.append(f"Owner: {self.name(card.owner)}")
        return tuple(notes)


def _in_order(cards: list[CardView]) -> list[CardView]:
    by_id = {card.id: card for card in cards}
    position = {card.id: index for index, card in enumerate(cards)}

    def rank(card: CardView) -> tuple[int, int, bool]:
        host = card if card.attached_to is None else by_id.get(card.attached_to, card)
        row = 0 if host.pt else 2 + is_plain_land(host) if is_land(host) else 1
        return row, position[host.id], host is not card

    return sorted(cards, key=rank)
