"""Instructions that are only ever costs."""

from attrs import frozen

from engine.abilities.node import Effect, Quantity
from engine.terms.mana import ManaCost


@frozen
class Payment(Effect):
    """When it is optional, nobody is assumed to pay it."""


@frozen
class PayMana(Payment):
    cost: ManaCost


@frozen
class PayLife(Payment):
    amount: Quantity


@frozen
class TapSymbol(Payment):
    """{T}, or {Q} if `untap` (107.5, 107.6)."""

    untap: bool = False


@frozen
class Loyalty(Payment):
    change: Quantity
