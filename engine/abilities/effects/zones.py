"""Instructions that move objects between zones."""

from typing import ClassVar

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


@frozen
class DrawCards(Effect):
    count: Quantity = 1
