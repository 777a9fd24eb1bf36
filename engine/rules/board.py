"""A state's objects, with their characteristics as far as these have been worked out."""

from functools import cache

from attrs import evolve

from engine.abilities.intrinsic import FACE_DOWN_WARD, given_by_rule
from engine.model.characteristics import FACE_DOWN, Characteristics
from engine.model.events.face_down import FACE_DOWN_BY
from engine.model.objects import GameObject, Snapshot, is_player
from engine.model.state import State
from engine.terms.zones import Zone


def unaffected(plain: GameObject) -> Snapshot:
    """The object as no continuous effect has changed it."""
    return Snapshot(plain, _face_down(plain) if plain.face_down else plain.base, plain.controller)


def undefined(it: Snapshot) -> Snapshot:
    """The object with no characteristics to ask about."""
    return Snapshot(it.object, Characteristics(), it.controller)


def _face_down(plain: GameObject) -> Characteristics:
    """708.2."""
    disguised = FACE_DOWN_BY not in plain.marks and plain.context is not None and "disguise" in plain.context.paid
    return _with_ward() if disguised or plain.marks.get(FACE_DOWN_BY) == "cloak" else plain.base


@cache
def _with_ward() -> Characteristics:
    return evolve(FACE_DOWN, abilities=given_by_rule[FACE_DOWN_WARD]())


class Board:
    def __init__(self, state: State, snapshots: dict[int, Snapshot]) -> None:
        self.state = state
        self.snapshots = snapshots
        """An object that is missing here is as no effect has changed it."""

    def get(self, id: int) -> Snapshot | None:
        """The object, if it still exists."""
        snapshot = self.snapshots.get(id)
        if snapshot is None and (plain := self.state.objects.get(id)) is not None:
            snapshot = self.snapshots[id] = unaffected(plain)
        return snapshot

    def __getitem__(self, id: int) -> Snapshot:
        if (snapshot := self.get(id)) is None:
            raise KeyError(id)
        return snapshot

    def known(self, id: int) -> Snapshot | None:
        """The object, or its last known information if it is gone or phased out (113.7a). None for a player."""
        if (now := self.get(id)) and not now.object.phased_out:
            return now
        last = self.state.last_known.get(id)
        return evolve(last, object=now.object) if now and last else now or last

    def zone(self, zone: Zone, owner: int | None = None) -> list[Snapshot]:
        """Phased-out permanents are treated as though they do not exist (702.26b)."""
        known = self.snapshots.get
        found = [known(id) or self[id] for id in self.state.zone(zone, owner)]
        return [snapshot for snapshot in found if not snapshot.object.phased_out]

    def permanents(self, controller: int | None = None) -> list[Snapshot]:
        found = self.zone(Zone.BATTLEFIELD)
        return found if controller is None else [each for each in found if each.controller == controller]

    def exists(self, id: int) -> bool:
        if is_player(id):
            return not self.state.players[id].lost
        return (snapshot := self.get(id)) is not None and not snapshot.object.phased_out

    def controller(self, id: int) -> int:
        """Who controls an object, or owns it where nobody does (108.4a). For a player, that player."""
        return snapshot.controller if (snapshot := self.known(id)) else id

    def name(self, id: int | None) -> str:
        """As a sentence would call it."""
        if id is None:
            return "the judge"
        if is_player(id):
            return self.state.players[id].name
        if (snapshot := self.known(id)) is None:
            return "a new object"
        plain = snapshot.object
        if plain.is_ability and plain.context:
            source = plain.context.source
            return "the game's ability" if source is None else f"{self.name(source)}'s ability"
        if plain.kind == "emblem":
            return f"{self.name(plain.owner)}'s emblem"
        if plain.face_down:
            return f"face-down {plain.printed.name}"
        return snapshot.values.name or f"a nameless {plain.kind}"
