"""An upper limit on the value that a player chooses for X."""

from attrs import frozen

from engine.abilities.node import Change, Effect, Quantity

MOST_X = "most x"


@frozen
class MostX(Change):
    """On a spell: "X can't be greater than" this."""

    most: Quantity


@frozen
class LimitX(Effect):
    """An X that is chosen later in this resolution can't be greater than this."""

    most: Quantity
