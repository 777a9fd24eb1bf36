"""Instructions that start continuous effects in ways of their own, such as by an exchange of control."""

from attrs import frozen

from engine.abilities.changes import Duration
from engine.abilities.node import Change, Effect, Plain, Selector
from engine.abilities.selectors import Choice


@frozen
class ExchangeControl(Effect):
    """Of exactly two objects, or of none (701.12a)."""

    of: Selector
    duration: Duration | None = None


@frozen
class EnterModified(Effect):
    """An edit of a move: the changes apply as the permanent enters, and from then on (611.2e)."""

    changes: tuple[Change, ...]


@frozen
class EachChooses(Plain, Selector):
    """What the players choose, each as the ACTOR and in APNAP order (101.4)."""

    players: Selector
    choice: Choice


@frozen
class ExchangeGroups(Effect):
    """Some of one player's permanents for as many of another's."""

    first: Choice
    second: Choice
