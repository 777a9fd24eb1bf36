"""Events that make, move and remove objects."""

from collections.abc import Mapping
from typing import ClassVar

from attrs import evolve, frozen
from immutables import Map

from engine.abilities.selectors import Fixed
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.objects import GameObject
from engine.model.state import Lasting
from engine.model.stickers import stickers_on, with_stickers
from engine.terms.english import counted
from engine.terms.zones import Zone

SHUFFLED_IN = "shuffled in"
"""Marks a card that comes into a library to be shuffled. True if its move must bring the shuffle about."""
UNSEEN = "discarded unseen"
"""Marks a card that was discarded into a hidden zone without being revealed (701.9c)."""
_DONE = {
    "destroy": "is destroyed",
    "sacrifice": "is sacrificed",
    "discard": "is discarded",
    "counter": "is countered",
    "mill": "is milled",
}


def place_in_library(depth: int) -> str:
    return {0: "on top of", -1: "on the bottom of"}.get(depth, f"under the top {counted(depth, 'card')} of")


def carried_over(lasting: Lasting, spell: int | None, permanent: int) -> Lasting:
    """Effects on a permanent spell go on applying to the permanent (400.7a)."""
    affected = lasting.effect.affected
    if not isinstance(affected, Fixed) or spell not in affected.ids or permanent in affected.ids:
        return lasting
    return evolve(lasting, effect=evolve(lasting.effect, affected=Fixed((*affected.ids, permanent))))


@frozen(kw_only=True)
class Move(Event):
    """A zone change (400.7). A token or an ability comes from nowhere, and has no subject."""

    kind: ClassVar = "move"
    also: ClassVar = ("enters", "leaves", "dies", "leaves graveyard", "draw", "play", "exile", "create", "open", *_DONE)

    origin: Zone | None
    becomes: GameObject
    """The new object. Replacement effects edit it; counters on it are put on by events of their own."""
    verb: str = "put"
    depth: int = 0
    """How many cards of the library it goes under; -1 for all."""
    under: int | None = None
    """Who will control the permanent, where an effect overrides its default controller (110.2b)."""
    kept: Map[str, int] = Map()
    """Counters that remain on it in a public zone, in spite of 122.2. They are not put on it."""
    put_by: Map[str, int] = Map()
    """For a kind of counter that it enters with, who puts them all on it, if not its controller (122.6a)."""

    @property
    def to(self) -> Zone:
        return self.becomes.zone

    @property
    def result(self) -> int:
        return self.becomes.id

    @property
    def kinds(self) -> tuple[str, ...]:
        kinds = ["move", self.verb, f"from {self.origin}", f"to {self.to}"]
        if self.to is Zone.BATTLEFIELD:
            kinds += ["enters"] if self.becomes.attached_to is None else ["enters", "attach"]
        if self.origin is Zone.BATTLEFIELD:
            kinds += ["leaves", "dies"] if self.to is Zone.GRAVEYARD else ["leaves"]
        if self.origin is Zone.GRAVEYARD:
            kinds.append("leaves graveyard")
        return tuple(kinds)

    @property
    def with_kept(self) -> GameObject:
        """The new object with the counters that remain on it."""
        new = self.becomes
        if not self.kept or self.to.is_hidden:
            return new
        kept = {kind: number + new.counters.get(kind, 0) for kind, number in self.kept.items()}
        return evolve(new, counters=new.counters.update(kept))

    def arriving(self, objects: Mapping[int, GameObject]) -> GameObject:
        """The new object, which keeps the old one's stickers in a public zone (123.5)."""
        if self.subject is None or self.subject not in objects:
            return self.becomes
        return with_stickers(self.with_kept, () if self.to.is_hidden else stickers_on(objects[self.subject]))

    def apply(self, draft: Draft) -> None:
        new = self.arriving(draft.objects)
        if self.subject is not None:
            if self.subject not in draft.objects:
                return  # An earlier event of the batch has moved it.
            draft.remove(self.subject)
        draft.add(new, depth=self.depth)
        if self.origin is Zone.STACK and self.to is Zone.BATTLEFIELD and draft.state.effects:
            draft.set(effects=tuple(carried_over(each, self.subject, self.result) for each in draft.state.effects))

    def sentence(self, name: Namer) -> str:
        if self.verb == "draw":
            return f"{name(self.player)} draws {name(self.result)}"
        if self.verb == "play" and self.to is Zone.BATTLEFIELD:
            return f"{name(self.player)} plays {name(self.result)}{', tapped' if self.becomes.tapped else ''}"
        what = name(self.result if self.subject is None or self.to is Zone.STACK else self.subject)
        done = f"{_DONE[self.verb]} and " if self.verb in _DONE else ""
        outside = " from outside the game" * (self.origin is Zone.SIDEBOARD)
        kept = ", and its counters remain on it" * (self.with_kept is not self.becomes)
        return f"{what} {done}{self._arrival(name)}{outside}{kept}"

    def _arrival(self, name: Namer) -> str:
        new = self.becomes
        match new.zone:
            case Zone.BATTLEFIELD:
                how = " tapped" * new.tapped + " face down" * new.face_down
                host = "" if new.attached_to is None else f", attached to {name(new.attached_to)}"
                controller = new.controller if self.under is None else self.under
                return f"enters the battlefield{how} under {name(controller)}'s control{host}"
            case Zone.STACK:
                return "is put on the stack"
            case Zone.EXILE:
                return "is exiled" + " face down" * new.face_down
            case Zone.COMMAND:
                return "is put into the command zone"
            case Zone.LIBRARY:
                if SHUFFLED_IN in new.marks:
                    return f"is put into {name(new.owner)}'s library"
                return f"is put {place_in_library(self.depth)} {name(new.owner)}'s library"
        return f"is put into {name(new.owner)}'s {new.zone}"


@frozen(kw_only=True)
class Cease(Event):
    """An ability, a token or a copy ceases to exist."""

    kind: ClassVar = "cease"
    also: ClassVar = ("counter",)
    subject: int
    countered: bool = False

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("cease", "counter") if self.countered else ("cease",)

    def apply(self, draft: Draft) -> None:
        draft.remove(self.subject)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} {'is countered' if self.countered else 'ceases to exist'}"


@frozen(kw_only=True)
class Draw(Event):
    """One card draw (121.2). It unfolds into a move, and happens itself only if the library is empty."""

    kind: ClassVar = "would draw"
    player: int

    def apply(self, draft: Draft) -> None:
        draft.change_player(self.player, marks=draft.state.players[self.player].marks.set("drew from nothing", True))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} tries to draw a card"


@frozen(kw_only=True)
class CreateTokens(Event):
    """It unfolds into a move for each token."""

    kind: ClassVar = "would create"
    player: int
    token: GameObject
    """What each will be, but for its id, owner and controller."""

    @property
    def is_void(self) -> bool:
        return self.amount <= 0

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} creates {counted(self.amount, self.token.printed.name)}"
