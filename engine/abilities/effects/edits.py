"""Instructions inside a replacement effect that alter the event being replaced."""

from attrs import frozen

from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Effect, Filter, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.terms.zones import Zone


@frozen
class EnterWith(Effect):
    tapped: bool = False
    counters: tuple[tuple[str, Quantity], ...] = ()
    untapped: bool = False
    controller: Selector | None = None
    by_actor: bool = False
    """The actor puts the counters on it, and not its controller (122.6a)."""


@frozen
class EnterWithOneOf(Effect):
    """Its controller picks one of these kinds of counter."""

    counters: tuple[tuple[str, Quantity], ...]


@frozen
class NoteOnEntering(Effect):
    """The permanent remembers a number for a linked ability (607.2g), such as how many creatures it devoured."""

    word: str
    amount: Quantity = 1


@frozen
class SetAmount(Effect):
    """THAT_MUCH is the event's present amount."""

    amount: Quantity


@frozen
class AlterTokens(Effect):
    """Of the tokens that would be created, THAT_MUCH is the number of those that fit `which`."""

    which: Filter | None
    count: Quantity
    more: Effect | None = None
    """An instruction to create further tokens, which become a part of the event."""


@frozen
class Divert(Effect):
    """The object goes to another zone, but is still discarded, sacrificed or countered."""

    zone: Zone
    manner: MoveTo | None = None
    """An instruction that says how it arrives there."""


@frozen
class NoteMaterials(Effect):
    """An edit of a move: the permanent remembers the cards that were exiled to craft it (702.167c)."""


@frozen
class ReturnsAfter(Effect):
    """An edit of a triggered ability's move: the card comes back just after such an event."""

    event: Pattern
