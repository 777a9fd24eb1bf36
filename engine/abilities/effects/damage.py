"""Instructions about damage and life."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.node import Effect, Quantity, Selector


@frozen
class DealDamage(Effect):
    measured: ClassVar = True
    source: Selector
    amount: Quantity
    to: Selector


@frozen
class GainLife(Effect):
    measured: ClassVar = True
    amount: Quantity


@frozen
class LoseLife(Effect):
    measured: ClassVar = True
    amount: Quantity
