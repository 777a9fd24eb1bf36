"""Paying energy counters (107.14)."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.effects.costs import Payment
from engine.abilities.node import Quantity


@frozen
class PayEnergy(Payment):
    measured: ClassVar = True
    verb: ClassVar = "pay energy"
    least: Quantity
    any_more: bool = False
