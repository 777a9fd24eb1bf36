"""What can be true or false."""

from typing import Literal

from attrs import frozen

from engine.abilities.node import Condition, Filter, Plain, Quantity, Selector
from engine.terms.zones import TurnStep

Comparison = Literal["<", "<=", "=", ">=", ">"]


@frozen
class Compare(Plain, Condition):
    left: Quantity
    operator: Comparison
    right: Quantity


@frozen
class Fits(Plain, Condition):
    """At least one of them fits, as it is or as it was last known."""

    subject: Selector
    filter: Filter
    now: bool = False
    """Last known information will not do: it must still be there."""
    formerly: bool = False
    """As it was before this spell or ability moved it."""


@frozen
class Junction(Plain, Condition):
    need: Literal["all", "any", "none"]
    parts: tuple[Condition, ...]


def negated(condition: Condition) -> Condition:
    return Junction("none", (condition,))


def at_least_one(amount: Quantity) -> Condition:
    return Compare(amount, ">=", 1)


@frozen
class ChoseLabel(Plain, Condition):
    """This anchor word was chosen as the source entered (614.12c)."""

    label: str


@frozen
class Did(Plain, Condition):
    """ "If you do": the last option was taken, or the last instruction was carried out (118.12)."""


@frozen
class FellShort(Plain, Condition):
    """The last instruction found fewer things to choose than it asked for (609.3)."""


@frozen
class Paid(Plain, Condition):
    """The alternative or optional cost with this keyword was chosen as the source was cast."""

    keyword: str


@frozen
class During(Plain, Condition):
    turn_of: Selector | None = None
    steps: tuple[TurnStep, ...] = ()
