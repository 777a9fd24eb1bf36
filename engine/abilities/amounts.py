"""Numbers that the game works out."""

from typing import Literal

from attrs import frozen

from engine.abilities.node import PT_LAYERS, Amount, Layer, Plain, Quantity, Selector


@frozen
class Variable(Plain, Amount):
    """A number that the spell or ability carries with it."""

    name: str


X = Variable("x")
THAT_MUCH = Variable("that much")


@frozen
class Count(Plain, Amount):
    of: Selector


@frozen
class Stat(Amount):
    """The total "power", "toughness", "mana value", "life" or the like."""

    name: str
    of: Selector

    @property
    def reads(self) -> frozenset[Layer]:
        return PT_LAYERS | {Layer.TYPE} if self.name in ("power", "toughness") else frozenset(Layer) - PT_LAYERS


@frozen
class CountersOn(Plain, Amount):
    kind: str | None
    """None for counters of every kind."""
    on: Selector


@frozen
class Arithmetic(Plain, Amount):
    left: Quantity
    operator: Literal["+", "-", "*", "/ up", "/ down"]
    right: Quantity


def times(factor: Quantity, each: Quantity) -> Quantity:
    if isinstance(factor, int) and isinstance(each, int):
        return factor * each
    return 0 if factor == 0 else each if factor == 1 else Arithmetic(factor, "*", each)
