"""An upper limit on a value that a player chooses for X, and other things that an ability knows of its own doing."""

from attrs import frozen

from engine.abilities.node import Amount, Change, Condition, Effect, Filter, Quantity

MOST_X = "most x"


@frozen
class MostX(Change):
    """On a spell: "X can't be greater than" this."""

    most: Quantity


@frozen
class LimitX(Effect):
    """An X that is chosen later in this resolution can't be greater than this."""

    most: Quantity


@frozen
class SpentOnAbility(Amount):
    """The mana of this sort that was spent to activate this ability."""

    type: str


@frozen
class WorkOf(Condition):
    """The event being judged is the work of a spell or ability whose source fits."""

    source: Filter


@frozen
class FirstOfItsName(Condition):
    """No other spell of yours with this one's name has left its delayed ability behind (702.192a)."""


@frozen
class OwnX(Amount):
    """The X of the spell whose static ability this is."""
