"""Instructions that are only ever costs."""

from typing import ClassVar

from attrs import Factory, field, frozen

from engine.abilities.amounts import Stat, X
from engine.abilities.node import Effect, Quantity, Selector
from engine.terms.mana import ManaCost


@frozen
class Payment(Effect):
    """When it is optional, nobody is assumed to pay it."""


@frozen
class PayMana(Payment):
    cost: ManaCost
    times: Quantity = 1
    x: Quantity = field(default=Factory(lambda self: X if "X" in self.cost.symbols else 0, takes_self=True))
    """What {X} stands for, which "where X is" may settle."""
    waterbend: bool = False
    """Artifacts and creatures may be tapped for it (701.67a)."""


@frozen
class PayManaCost(Payment):
    """Another object's mana cost, or the spell's own. Where there is none it is unpayable (118.6)."""

    of: Selector
    less: int = 0


@frozen
class PayLife(Payment):
    amount: Quantity

    @property
    def measured(self) -> bool:  # type: ignore[override]
        """The payment may itself change the number that it was equal to."""
        return isinstance(self.amount, Stat)


@frozen
class TapSymbol(Payment):
    """{T}, or {Q} if `untap` (107.5, 107.6)."""

    untap: bool = False


@frozen
class Loyalty(Payment):
    change: Quantity


@frozen
class EitherCost(Payment):
    """The player picks which of the costs to pay (601.2b)."""

    options: tuple[Effect, ...]


@frozen
class PayAnyTimes(Payment):
    """Also "any amount of mana" or "of life"."""

    measured: ClassVar = True
    verb: ClassVar = "pay"
    each: PayMana | PayLife
    least: int = 0
    most: int | None = None


@frozen
class TapForPower(Payment):
    """Tap any number of creatures you control with this total power or more."""

    power: int


@frozen
class PayEnergy(Payment):
    measured: ClassVar = True
    verb: ClassVar = "pay energy"
    least: Quantity
    any_more: bool = False
