"""Instructions and numbers that belong to triggered abilities and to the keywords made of them."""

from attrs import frozen

from engine.abilities.amounts import Variable
from engine.abilities.node import Amount, Effect, Plain, Selector
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import Role

EVENT_X = Variable("event x")
"""The X of the spell that a trigger event is about (107.3e)."""
THAT_ABILITY = Role("ability that triggered")
"""For an ability that triggers on another's triggering: that one, on the stack (603.3b)."""


@frozen
class Reflex(Effect):
    """A reflexive triggered ability triggers now (603.12)."""

    trigger: Delay
    each_time: bool = False
    """It triggers for each object or player that the condition before it found (603.12a)."""


@frozen
class OnceEachTurn(Effect):
    """ "Do this only once each turn" (603.2h)."""

    action: Effect


@frozen
class Achieve(Effect):
    """By this action the source does what a keyword names, such as "evolve", which abilities can trigger on."""

    verb: str
    action: Effect


@frozen
class Pair(Effect):
    """Pairs the source with a creature (702.95b)."""

    partner: Selector


@frozen
class Haunt(Effect):
    """Exiles the source haunting a creature (702.55b)."""

    creature: Selector


@frozen
class BackUp(Effect):
    """Grants the abilities that are printed below the source's backup (702.165a)."""

    creature: Selector


@frozen
class Noted(Plain, Amount):
    """A number that the source noted as it entered."""

    word: str


@frozen
class Demand(Effect):
    """It is done only if it can be done in full."""

    action: Effect


@frozen
class RemoveDamage(Effect):
    what: Selector
