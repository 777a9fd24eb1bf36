"""Instructions that start continuous effects in ways of their own, such as by an exchange of control."""

from attrs import frozen

from engine.abilities.changes import Duration
from engine.abilities.effects.flow import Choose
from engine.abilities.node import Change, Effect, Plain, Selector
from engine.abilities.selectors import Both, Choice


@frozen
class ExchangeControl(Effect):
    """Of two objects, or of some of one player's for as many of another's; else of none (701.12a)."""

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
class ChooseEvenly(Choose):
    """Some of one sort, and as many of another."""

    what: Both
