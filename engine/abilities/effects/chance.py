"""Coins (705) and dice (706)."""

from attrs import frozen

from engine.abilities.amounts import Variable
from engine.abilities.node import Effect, Quantity

FLIPS_WON = Variable("flips won")
FLIPS_LOST = Variable("flips lost")
RESULT = Variable("die result")
OTHER_RESULT = Variable("other die result")


@frozen
class Flip(Effect):
    count: Quantity | None = 1
    """None flips until a flip is lost."""


@frozen
class Roll(Effect):
    sides: int
    count: Quantity = 1
    modifier: Quantity = 0
    keep_highest: bool = False
    """The other rolls are ignored (706.6). Otherwise the result is the total."""
    chooses: bool = False
    """The actor picks one of two as the result."""


@frozen
class ResultsTable(Effect):
    """Each row is the least result, the greatest or None, and an instruction (706.3a)."""

    rows: tuple[tuple[int, int | None, Effect], ...]
