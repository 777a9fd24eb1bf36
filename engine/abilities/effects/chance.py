"""Coins (705) and dice (706)."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.amounts import Variable
from engine.abilities.node import Change, Effect, Filter, Plain, Quantity, Selector

FLIPS = Variable("coins flipped")
TOTAL_ROLLED = Variable("total rolled")
ODD_RESULTS, EVEN_RESULTS = Variable("odd results"), Variable("even results")


@frozen
class Flip(Effect):
    """Its amount is how many flips were won."""

    measured: ClassVar = True
    verb: ClassVar = "flip a coin"
    count: Quantity | None = 1
    """None flips until a flip is lost."""


@frozen
class FlipMore(Change):
    """For each coin, the affected players flip this many and keep one."""

    coins: int


@frozen
class Roll(Effect):
    """Its amount is the result."""

    measured: ClassVar = True
    verb: ClassVar = "roll"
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

    result: Quantity
    rows: tuple[tuple[int, int | None, Effect], ...]


@frozen
class Toss(Flip):
    """A flip that nobody wins or loses (705.2). Its amount is how many coins came up heads."""

    verb: ClassVar = "toss a coin"
    each: Selector | None = None
    """One coin is flipped for each of these, rather than `count`."""


@frozen
class CameUp(Plain, Filter):
    """Its own coin came up "heads" or "tails"."""

    side: str
