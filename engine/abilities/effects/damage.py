"""Instructions about damage and life."""

from attrs import frozen

from engine.abilities.node import Effect, Quantity, Selector


@frozen
class DealDamage(Effect):
    source: Selector
    amount: Quantity
    to: Selector


@frozen
class GainLife(Effect):
    amount: Quantity


@frozen
class LoseLife(Effect):
    amount: Quantity
