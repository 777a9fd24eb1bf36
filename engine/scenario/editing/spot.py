"""Where a card lies on a scenario's starting board."""

from attrs import frozen

from engine.terms.zones import Zone


@frozen
class Spot:
    seat: int | None
    """The player whose zone lists the card, from 0 in turn order. None for the stack."""
    zone: Zone
    index: int
    """From 0 in the order of the file, counting single cards: an entry with a `count` of 3 fills three spots."""
