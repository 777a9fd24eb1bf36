"""Instructions about damage and life."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.amounts import Variable
from engine.abilities.node import Effect, Quantity, Selector

PREVENTED = Variable("prevented")
""""The damage prevented this way"."""


@frozen
class DealDamage(Effect):
    measured: ClassVar = True
    verb: ClassVar = "deal damage"
    source: Selector
    amount: Quantity
    to: Selector
    each_source: bool = False
    """The CANDIDATE is the source, as in "each creature deals damage to itself", and not the recipient."""
    unpreventable: bool = False
    excess_to_controller: bool = False
    """120.4a."""


@frozen
class Prevent(Effect):
    """An edit of a damage event (615.1). THAT_MUCH is the damage."""

    amount: Quantity | None = None
    """None for all of it."""


@frozen
class Redirect(Effect):
    """An edit of a damage event (614.9)."""

    to: Selector


@frozen
class GainLife(Effect):
    measured: ClassVar = True
    amount: Quantity


@frozen
class LoseLife(Effect):
    measured: ClassVar = True
    amount: Quantity
