"""Instructions that start continuous effects in ways of their own."""

from attrs import frozen

from engine.abilities.changes import Duration
from engine.abilities.node import Change, Effect, Selector


@frozen
class ExchangeControl(Effect):
    """Of exactly two objects, or of none (701.12a)."""

    of: Selector
    duration: Duration | None = None


@frozen
class EnterModified(Effect):
    """An edit of a move: the changes apply as the permanent enters, and from then on (611.2e)."""

    changes: tuple[Change, ...]
