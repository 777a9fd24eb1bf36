"""The starting board laid out card by card, where each physical card can be told from its twins."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import count, groupby

from attrs import define, evolve

from engine.cards.tokens import token_in
from engine.scenario.editing.mentions import mentions, split_ability
from engine.scenario.editing.spot import Spot
from engine.scenario.files import limits
from engine.scenario.format import Entry, Ref, Scenario, StackEntry
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.zones import Zone

DEFAULT_LIBRARY = (Entry("Wastes", 20),)
Place = tuple[int | None, Zone]
STACK: Place = (None, Zone.STACK)


@define(eq=False)
class Piece:
    entry: Entry | StackEntry
    seat: int | None
    zone: Zone

    @property
    def is_ability(self) -> bool:
        return isinstance(self.entry, StackEntry) and self.entry.ability is not None

    @property
    def card(self) -> Entry:
        if not isinstance(self.entry, Entry):
            raise InputError(f"{self.entry.card} is on the stack, where that cannot be set")
        return self.entry

    @property
    def permanent(self) -> Entry:
        if self.zone is not Zone.BATTLEFIELD:
            raise InputError(f"{self.entry.card} is not on the battlefield")
        return self.card


@lru_cache(maxsize=4096)
def names_of(card: str) -> frozenset[str]:
    """The folded names that an entry answers to."""
    token = token_in(card)
    whole = fold(token.name if token else card)
    bare = whole.removesuffix(" token")
    return frozenset({whole, bare, f"{bare} token", *whole.split(" // ")})


class Board:
    """A working copy for one edit."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.places = {STACK: [Piece(entry, *STACK) for entry in scenario.stack]}
        for seat, player in enumerate(scenario.players):
            for zone in (zone for zone in Zone if zone is not Zone.STACK):
                entries = player.zones.get(zone, DEFAULT_LIBRARY if zone is Zone.LIBRARY else ())
                singles = ((evolve(entry, count=1), entry.count) for entry in entries)
                self.places[seat, zone] = [Piece(one, seat, zone) for one, copies in singles for _ in range(copies)]
        self.by_age = sorted(self._permanents(), key=lambda piece: piece.card.timestamp)
        """The permanents, earliest timestamp first."""
        self._opened = {place: [piece.entry for piece in pieces] for place, pieces in self.places.items()}
        self._taken: set[str] = set()

    def place(self, seat: int | None, zone: Zone) -> list[Piece]:
        if zone is Zone.STACK:
            return self.places[STACK]
        if (seat, zone) not in self.places:
            raise InputError("there is no such player")
        return self.places[seat, zone]

    def at(self, spot: Spot) -> Piece:
        pieces = self.place(spot.seat, spot.zone)
        if not 0 <= spot.index < len(pieces):
            raise InputError(f"there is no card at place {spot.index + 1} of that {spot.zone}")
        return pieces[spot.index]

    def spots(self) -> dict[Piece, Spot]:
        return {piece: Spot(*place, at) for place, pieces in self.places.items() for at, piece in enumerate(pieces)}

    def in_order(self) -> list[Piece]:
        """All pieces as references rank them: the stack from its top, permanents by timestamp, then the rest."""
        elsewhere = (pieces for (_, zone), pieces in self.places.items() if zone not in (Zone.STACK, Zone.BATTLEFIELD))
        return [*reversed(self.places[STACK]), *self.by_age, *(piece for pieces in elsewhere for piece in pieces)]

    def lift(self, pieces: list[Piece]) -> None:
        lifted = set(pieces)
        for place in self.places.values():
            place[:] = [piece for piece in place if piece not in lifted]

    def put(self, pieces: list[Piece], seat: int | None, zone: Zone, index: int | None) -> None:
        """With no index they go last, which is on top of the stack or a graveyard; a library takes them on top."""
        place = self.place(seat, zone)
        if index is None:
            index = 0 if zone.is_deck else len(place)
        place[max(index, 0) : max(index, 0)] = pieces
        for piece in pieces:
            piece.seat, piece.zone = None if zone is Zone.STACK else seat, zone

    def reseat(self, seats: Sequence[int]) -> None:
        """Puts the players in a new order. Each piece still tells the seat that it came from."""
        moves: list[tuple[int | None, int | None]] = [(None, None), *enumerate(seats)]
        self.scenario = evolve(self.scenario, players=tuple(self.scenario.players[seat] for seat in seats))
        keys = {(new, zone): (old, zone) for new, old in moves for zone in Zone if (old, zone) in self.places}
        self.places = {new: self.places[old] for new, old in keys.items()}
        self._opened = {new: self._opened[old] for new, old in keys.items()}

    def settle(self) -> None:
        """Permanents that are new get the latest timestamps (613.7d)."""
        now = dict.fromkeys(self._permanents())
        self.by_age = list(dict.fromkeys([*(piece for piece in self.by_age if piece in now), *now]))

    def label(self, piece: Piece) -> str:
        """Its id, which it is given if it has none."""
        if piece.entry.id is None:
            token = token_in(piece.entry.card)
            words = re.findall(r"\w+", fold(token.name if token else piece.entry.card).split(",")[0].replace("'", ""))
            stem = "-".join(words)[:40] or "card"
            label = next(name for number in count(1) if (name := f"{stem}-{number}") not in self.taken())
            self._taken.add(label)
            piece.entry = evolve(piece.entry, id=label)
        assert piece.entry.id
        return piece.entry.id

    def ref_to(self, target: Spot | int) -> Ref:
        """A reference to just that card, or to the player in that seat."""
        if isinstance(target, Spot):
            return Ref(self.label(self.at(target)))
        return Ref(player_name(self.scenario, target))

    def taken(self) -> set[str]:
        """Names that a new id must avoid. A reference to a card that was removed must not come back to life."""
        if not self._taken:
            entries = [entry for entries in self._opened.values() for entry in entries]
            self._taken = {fold(name) for entry in entries for name in (entry.card, entry.id or "")}
            self._taken |= {fold(player.name) for player in self.scenario.players}
            self._taken |= {fold(split_ability(mention.ref.name)[0]) for mention in mentions(self.scenario)}
        return self._taken

    def close(self) -> Scenario:
        """The scenario with this board. Zones that did not change keep their entries as they were written."""
        self._stamp()
        players = list(self.scenario.players)
        stack = tuple(piece.entry for piece in self.places[STACK] if isinstance(piece.entry, StackEntry))
        for (seat, zone), pieces in self.places.items():
            if seat is None or [piece.entry for piece in pieces] == self._opened[seat, zone]:
                continue
            runs = groupby(piece.card for piece in pieces)
            zones = {**players[seat].zones, zone: tuple(evolve(entry, count=len(list(run))) for entry, run in runs)}
            if not pieces and zone is not Zone.LIBRARY:
                del zones[zone]
            players[seat] = evolve(players[seat], zones=zones)
        listed = sum(entry.count for player in players for zone in player.zones.values() for entry in zone)
        check_room(listed + len(stack))
        return evolve(self.scenario, players=tuple(players), stack=stack)

    def _permanents(self) -> list[Piece]:
        seats = range(len(self.scenario.players))
        return [piece for seat in seats for piece in self.places[seat, Zone.BATTLEFIELD]]

    def _stamp(self) -> None:
        """Numbers the timestamps afresh, as few as will do, unless those given already make the order."""
        in_file = self._permanents()
        if sorted(in_file, key=lambda piece: piece.card.timestamp) == self.by_age:
            return
        position = {piece: at for at, piece in enumerate(in_file)}
        stamp, last = 0, -1
        for piece in self.by_age:
            stamp += position[piece] < last
            last = position[piece]
            piece.entry = evolve(piece.card, timestamp=stamp)


def player_name(scenario: Scenario, seat: int | None) -> str:
    if seat is None or not 0 <= seat < len(scenario.players):
        raise InputError("there is no such player")
    return scenario.players[seat].name


def check_room(objects: int) -> None:
    if objects > limits.OBJECTS:
        raise InputError(f"the board would be over the limit of {limits.OBJECTS:,} objects")
