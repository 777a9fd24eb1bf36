"""Instructions about the kinds of counter that something already has."""

from attrs import frozen

from engine.abilities.node import Effect, Filter, Quantity, Selector


@frozen
class ChangeEachKind(Effect):
    """One more counter of each kind that is there, or one fewer."""

    on: Selector
    ways: tuple[str, ...]
    """ "put", "remove", or both for the actor to choose between each time."""
    just_one: bool = False
    """Only for one kind, which the actor chooses."""


@frozen
class Distribute(Effect):
    """The actor divides the counters among any number of those that fit (608.2d)."""

    among: Filter
    kind: str
    total: Quantity


@frozen
class SpreadCounters(Effect):
    """The actor moves any number of its counters, divided among those that fit (122.5)."""

    giver: Selector
    kind: str
    among: Filter


@frozen
class PutUpTo(Effect):
    on: Selector
    kind: str
    most: Quantity
