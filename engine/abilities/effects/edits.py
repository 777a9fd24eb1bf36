"""Instructions inside a replacement effect that alter the event being replaced."""

from attrs import frozen

from engine.abilities.node import Effect, Quantity
from engine.terms.zones import Zone


@frozen
class EnterWith(Effect):
    tapped: bool = False
    counters: tuple[tuple[str, Quantity], ...] = ()


@frozen
class SetAmount(Effect):
    """THAT_MUCH is the event's present amount."""

    amount: Quantity


@frozen
class Divert(Effect):
    zone: Zone
