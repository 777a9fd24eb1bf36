"""Instructions about damage and life."""

from typing import ClassVar, Literal

from attrs import evolve, frozen

from engine.abilities.amounts import THAT_MUCH, Variable
from engine.abilities.changes import Duration
from engine.abilities.node import Amount, Change, Condition, Effect, Plain, Quantity, Selector, substitute
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.terms.citations.combat import DamageRule

PREVENTED = Variable("prevented")
"""The damage prevented this way."""
THAT_DAMAGE = Variable("that damage")
"""In a replacement or prevention effect, the damage that would be dealt."""


@frozen
class DealDamage(Effect):
    measured: ClassVar = True
    verb: ClassVar = "damage"
    source: Selector
    amount: Quantity
    to: Selector
    each_source: bool = False
    """The CANDIDATE is the source, as in "each creature deals damage to itself", and not the recipient."""
    unpreventable: bool = False
    excess_to_controller: bool = False
    """120.4a."""
    excess_if: Condition | None = None
    """The excess goes to the controller only if this holds."""


@frozen
class Prevent(Effect):
    """An edit of a damage event (615.1)."""

    amount: Quantity | None = None
    """None for all of it."""
    to: Selector | None = None
    """It is not prevented, but redirected (614.9)."""
    shared: bool = False
    """The amount is for all that one source would deal at once, to however many."""


@frozen
class Rescale(Effect):
    """An edit of a damage event, which deals another amount."""

    amount: Quantity


@frozen
class Aftermath(Effect):
    """The rest of a prevention effect, done once for all the damage that it met at one time (615.5)."""

    effect: Effect


def watching(pattern: Pattern, edit: Effect, afterward: Effect | None = None) -> Replace:
    """The replacement or prevention effect that makes this edit."""
    rule = (DamageRule.REDIRECTED if edit.to else DamageRule.PREVENTION) if isinstance(edit, Prevent) else ""
    when = pattern.when and substitute(pattern.when, lambda node: THAT_MUCH if node == THAT_DAMAGE else None)
    return Replace(evolve(pattern, when=when), edit, afterward=afterward and Aftermath(afterward), rule=rule)


@frozen
class Shield(Effect):
    """Starts a prevention or replacement effect that watches for damage."""

    kinds: tuple[str, ...]
    to: Selector | None
    source: Selector | None
    """A Choice is a source of the actor's choice (609.7a)."""
    edit: Effect
    duration: Duration | None = None
    when: Condition | None = None
    size: Quantity | None = None
    """It is used up by so much damage (615.7)."""
    once: bool = False
    """It is used up by the next instance of damage (615.8)."""
    both_ways: bool = False
    """It also watches for damage that is dealt by those it shields."""
    afterward: Effect | None = None


@frozen
class Unpreventable(Change):
    """615.12."""

    pattern: Pattern


@frozen
class SetLife(Effect):
    """The actor's life total becomes this (119.5)."""

    total: Quantity
    of_each: bool = False
    """It is said of each player or each opponent, so it is about whole teams (810.9d)."""


@frozen
class RedistributeLife(Effect):
    """The actor gives each of any number of players one of their life totals (119.7, 119.8)."""


@frozen
class ExchangeLife(Effect):
    """Between two players, or between one and a creature's "power" or "toughness" (701.12g)."""

    players: Selector
    creature: Selector | None = None
    stat: str = ""


@frozen
class GainLife(Effect):
    verb: ClassVar = "gain life"
    measured: ClassVar = True
    amount: Quantity


@frozen
class LoseLife(Effect):
    verb: ClassVar = "lose life"
    measured: ClassVar = True
    amount: Quantity


@frozen
class DealtAtOnce(Plain, Amount):
    """All the damage that was dealt with the event being judged, to its "subject" or by its "other"."""

    party: Literal["subject", "other"]


@frozen
class LifeOffset(Plain, Amount):
    """How the rest of the damage event changes the life total whose loss is being judged."""


@frozen
class Excess(Amount):
    """How far the damage that they were last dealt went beyond what was lethal (120.10)."""

    of: Selector
