"""Two halves of a sentence that each end in a condition: "gain 2 life if A and 3 life if B"."""

from attrs import evolve

from engine.abilities.changes import Continuous, Duration
from engine.abilities.conditions import Junction
from engine.abilities.effects.damage import DealDamage, GainLife, LoseLife
from engine.abilities.effects.flow import If, Together, in_order
from engine.abilities.node import Condition, Effect, Quantity
from engine.oracle.grammar.continuous import Changes
from engine.oracle.grammar.damage import Hit
from engine.oracle.kernel import phrase

_FIRST = "<clause> if <fact> [,] and"


@phrase("plain sentence", f"{_FIRST} <life> if <fact>")
def _more_life(first: Effect, when: Condition, amount: Quantity, and_when: Condition) -> Effect | None:
    if not isinstance(first, GainLife | LoseLife):
        return None
    return in_order(If(when, first), If(and_when, evolve(first, amount=amount)))


@phrase("plain sentence", f"{_FIRST} <hit> if <fact>")
def _more_damage(first: Effect, when: Condition, hit: Hit, and_when: Condition) -> Effect | None:
    """If both hold, the damage is dealt at once."""
    if not isinstance(first, DealDamage) or hit.to is None:
        return None
    second = DealDamage(first.source, hit.amount, hit.to)
    return If(Junction("all", (when, and_when)), Together((first, second)), If(when, first, If(and_when, second)))


@phrase("plain sentence", f"{_FIRST} can't <forbiddens> <duration> if <fact>")
def _more_bans(first: Effect, when: Condition, bans: Changes, duration: Duration, and_when: Condition) -> Effect | None:
    if not isinstance(first, Continuous) or first.affected is None:
        return None
    return in_order(If(when, first), If(and_when, Continuous(first.affected, bans, duration)))
