"""The next state while a batch of events is being applied to it."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from engine.model.objects import GameObject, Snapshot, Timestamp
from engine.model.state import Pile, State, pile_of
from engine.terms.errors import LimitError
from engine.terms.zones import Zone

MAX_OBJECTS = 20_000
MAX_UNITS = 2_000_000
ATTACHED_AT = "attached at"
WAS_ATTACHED = "what was attached"


def one_by_one(count: int, what: str) -> int:
    """A number of things that are kept singly, such as mana."""
    if count > MAX_UNITS:
        raise LimitError(f"That is over the limit of {MAX_UNITS:,} {what}.")
    return count


class Draft:
    """Copies each part of the state once, however many events the batch holds."""

    def __init__(self, state: State, snapshot: Callable[[int], Snapshot]) -> None:
        self.state = state
        """Up to date in all but objects, piles and last known information."""
        self.objects = state.objects
        self._snapshot = snapshot
        self._last_known = state.last_known
        self._piles: dict[Pile, list[int]] = {}
        self._clock = state.clock
        self._before = state
        self._left: set[int] = set()

    def set(self, **changes: Any) -> None:
        self.state = evolve(self.state, **changes)

    def change(self, id: int, **changes: Any) -> None:
        """Change an object, unless an earlier event of the batch took it away."""
        if id in self.objects:
            self.objects = self.objects.set(id, evolve(self.objects[id], **changes))

    def turn_over(self, id: int, **changes: Any) -> None:
        """It gets a new timestamp (613.7f, g), so the one from becoming attached is kept aside."""
        plain = self.objects[id]
        if plain.attached_to is not None and ATTACHED_AT not in plain.marks:
            changes["marks"] = changes.get("marks", plain.marks).set(ATTACHED_AT, plain.timestamp)
        self.change(id, timestamp=self.timestamp(), **changes)

    def change_player(self, id: int, **changes: Any) -> None:
        players = self.state.players
        self.set(players=(*players[:id], evolve(players[id], **changes), *players[id + 1 :]))

    def timestamp(self) -> int:
        self._clock += 1
        return Timestamp(self._clock)

    def pile(self, zone: Zone, owner: int | None = None) -> list[int]:
        pile = pile_of(zone, owner)
        if pile not in self._piles:
            self._piles[pile] = list(self.state.piles.get(pile, ()))
        return self._piles[pile]

    def add(self, new: GameObject, *, depth: int = 0) -> None:
        """Put a new object into its zone, under `depth` others; -1 is the bottom."""
        if len(self.objects) >= MAX_OBJECTS:
            raise LimitError(f"The game would hold more than {MAX_OBJECTS:,} objects.")
        self.objects = self.objects.set(new.id, evolve(new, timestamp=self.timestamp()))
        pile = self.pile(new.zone, new.owner)
        pile.insert(0 if depth < 0 else max(0, len(pile) - depth), new.id)

    def remember(self, id: int) -> None:
        """Keep an object as it was before the batch, as last known information."""
        self._last_known = self._last_known.set(id, self._snapshot(id))

    def remove(self, id: int) -> None:
        old = self.objects[id]
        self.remember(id)
        self.objects = self.objects.delete(id)
        self.pile(old.zone, old.owner).remove(id)
        if old.zone is Zone.BATTLEFIELD:
            self._left.add(id)

    def _note_attachments(self) -> None:
        """With the last known information of each permanent that has left, counting what left with it."""
        before, attached = self._before, dict[int, list[int]]()
        for id in before.zone(Zone.BATTLEFIELD):
            if (host := before.objects[id].attached_to) is not None and host in self._left:
                attached.setdefault(host, []).append(id)
        for host, ids in attached.items():
            it = self._last_known[host]
            noted = evolve(it.object, marks=it.object.marks.set(WAS_ATTACHED, tuple(ids)))
            self._last_known = self._last_known.set(host, evolve(it, object=noted))

    def finish(self) -> State:
        if self._left:
            self._note_attachments()
        piles = self.state.piles
        if self._piles:
            piles = piles.update({pile: tuple(ids) for pile, ids in self._piles.items()})
        return evolve(self.state, objects=self.objects, piles=piles, last_known=self._last_known, clock=self._clock)
