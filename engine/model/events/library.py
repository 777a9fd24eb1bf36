"""Events that show cards or reorder a library, with no zone change."""

from typing import ClassVar

from attrs import frozen

from engine.model.chance import permuted
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.events.zones import SHUFFLED_IN, place_in_library
from engine.terms.english import counted
from engine.terms.zones import Zone


@frozen(kw_only=True)
class Shown(Event):
    kind: ClassVar = "show"
    also: ClassVar = ("reveal", "look")
    subject: int
    verb: str = "reveal"

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, self.verb)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} {'reveals' if self.verb == 'reveal' else 'looks at'} {name(self.subject)}"


@frozen(kw_only=True)
class Searched(Event):
    """`other` owns the zone. An amount limits the search to that many cards from the top (701.23f)."""

    kind: ClassVar = "search"
    also: ClassVar = ("search library",)
    zone: Zone = Zone.LIBRARY

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, f"search {self.zone}")

    def sentence(self, name: Namer) -> str:
        part = f"the top {counted(self.amount, 'card')} of " if self.amount else ""
        whose = "their" if self.other == self.player else f"{name(self.other)}'s"
        return f"{name(self.player)} searches {part}{whose} {self.zone}"


@frozen(kw_only=True)
class Shuffled(Event):
    kind: ClassVar = "shuffle"
    player: int

    def apply(self, draft: Draft) -> None:
        """A card that is put in a certain place at the same time keeps that place (701.24g)."""
        library, earlier = draft.pile(Zone.LIBRARY, self.player), draft.state.objects
        loose = [place for place, id in enumerate(library) if id in earlier or SHUFFLED_IN in draft.objects[id].marks]
        order, seed = permuted(draft.state.seed, (library[place] for place in loose))
        for place, id in zip(loose, order, strict=True):
            library[place] = id
        draft.set(seed=seed)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} shuffles their library"


@frozen(kw_only=True)
class ShuffleAlong(Shuffled):
    """It unfolds into the shuffle that goes with some moves, and so is not counted among them as "that many"."""

    kind: ClassVar = "would shuffle"


@frozen(kw_only=True)
class Rearranged(Event):
    """A card goes to another place in the library that it is in. `other` is its owner."""

    kind: ClassVar = "rearrange"
    subject: int
    depth: int = 0

    def apply(self, draft: Draft) -> None:
        library = draft.pile(Zone.LIBRARY, self.other)
        library.remove(self.subject)
        library.insert(0 if self.depth < 0 else max(0, len(library) - self.depth), self.subject)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} is put {place_in_library(self.depth)} {name(self.other)}'s library"
