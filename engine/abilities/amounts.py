"""Numbers that the game works out."""

from typing import Literal

from attrs import frozen

from engine.abilities.node import PT_LAYERS, Amount, Condition, Layer, Plain, Quantity, Selector
from engine.abilities.patterns import Pattern


@frozen
class Variable(Plain, Amount):
    """A number that the spell or ability carries with it."""

    name: str


X = Variable("x")
THAT_MUCH = Variable("that much")


def as_told(slot: str) -> Variable:
    """How many cards an instruction said to draw. That is its "that many", however many were then drawn."""
    return Variable(f"told by {slot}")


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
    operator: Literal["+", "-", "*", "/ up", "/ down", "mod"]
    right: Quantity


def times(factor: Quantity, each: Quantity) -> Quantity:
    if isinstance(factor, int) and isinstance(each, int):
        return factor * each
    return 0 if factor == 0 else each if factor == 1 else Arithmetic(factor, "*", each)


@frozen
class Extreme(Plain, Amount):
    """The greatest or the least that an amount comes to with each of them as the CANDIDATE; 0 if there are none."""

    each: Quantity
    of: Selector
    greatest: bool = True


@frozen
class Variety(Amount):
    """How many different values of a trait, such as "color" or "card type", are found among them."""

    trait: str
    of: Selector


@frozen
class ManaSymbols(Amount):
    """How many symbols in their mana costs are of any of the colors, as for devotion (700.5)."""

    colors: tuple[str, ...]
    of: Selector

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COPY})


@frozen
class Either(Plain, Amount):
    condition: Condition
    then: Quantity
    otherwise: Quantity


@frozen
class Happened(Amount):
    """How many events of this turn fit the pattern, or their amount, or the number or power of their subjects."""

    pattern: Pattern
    measure: Literal["times", "amount", "subjects", "power"] = "times"
    who: Selector | None = None
    """Only events in which one of these was the `party`."""
    party: Literal["player", "subject", "other", "result", "owner"] = "player"
    this_combat: bool = False
    this_game: bool = False


@frozen
class Resolutions(Plain, Amount):
    """How many times this ability has resolved this turn, counting the present one."""


@frozen
class ChosenNumber(Plain, Amount):
    pass


@frozen
class ThisWay(Amount):
    """How much the instruction with this verb did, until it is bound. The rules never meet one."""

    verb: str


@frozen
class DefinedX(Plain, Amount):
    """What "where X is" says that X is."""

    amount: Quantity


SETTLED_X = Variable("settled x")


@frozen
class Difference(Amount):
    """Between the two sides of an earlier comparison, until it is bound. The rules never meet one."""
