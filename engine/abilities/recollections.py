"""Words about this turn's events, and about payments and targets as they are being settled."""

from attrs import frozen

from engine.abilities.node import Amount, Filter, Plain, Selector
from engine.abilities.patterns import Pattern


@frozen
class ArrivedFor(Amount):
    """How many permanents that fit the pattern entered under those players' control this turn."""

    pattern: Pattern
    players: Selector


@frozen
class Involved(Selector):
    """The subjects of this turn's events that fit, as they were last known."""

    pattern: Pattern


@frozen
class WhenTargeted(Plain, Filter):
    """A target must fit it as it is chosen, and need not afterward."""

    part: Filter
