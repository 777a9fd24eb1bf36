"""Instructions that move objects between zones."""

from typing import ClassVar, Literal

from attrs import frozen

from engine.abilities.node import Effect, Quantity, Selector
from engine.terms.zones import Zone


@frozen
class MoveTo(Effect):
    measured: ClassVar = True
    what: Selector
    zone: Zone
    verb: str = "put"
    """The keyword action that the move is, such as "destroy", "sacrifice", "discard", "counter" or "exile"."""
    tapped: bool = False
    controller: Selector | None = None
    """On the battlefield; by default the actor (110.2a). It may speak of each object as the CANDIDATE."""
    bottom: bool = False
    either_end: bool = False
    """The actor chooses between `depth` and the bottom."""
    depth: Quantity = 0
    """How many cards of the library it goes under."""
    random_order: bool = False
    any_order: bool = False
    """The actor arranges the cards, and not their owner (401.4)."""
    shuffles: Literal["", "actor", "owners"] = ""
    """Whose library is shuffled as it arrives, even if nothing does (701.24c)."""
    face_down: bool = False
    edits: tuple[Effect, ...] = ()
    """Instructions that alter each move, as those of a replacement effect do: "with a +1/+1 counter on it"."""
    until_gone: Selector | None = None
    """It comes back when this permanent leaves the battlefield (610.3)."""

    @property
    def verbs(self) -> tuple[str, ...]:
        """The ways in which later words can speak of it: "destroyed this way", "put into a graveyard this way"."""
        return (self.verb, f"to {self.zone}")


@frozen
class DrawCards(Effect):
    measured: ClassVar = True
    verb: ClassVar = "draw"
    count: Quantity = 1
    up_to: bool = False


@frozen
class EnterAttached(Effect):
    """An edit of a move: "attached to that creature"."""

    to: Selector
