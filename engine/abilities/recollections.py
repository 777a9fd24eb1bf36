"""Words that look back at this turn's events (608.2i)."""

from attrs import frozen

from engine.abilities.node import Amount, Selector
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
