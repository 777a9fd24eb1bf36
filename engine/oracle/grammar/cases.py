"""Sentences with a condition for each of their parts: "gain 2 life if A and 3 life if B"."""

from attrs import evolve

from engine.abilities.amounts import Arithmetic
from engine.abilities.changes import Continuous, Duration
from engine.abilities.conditions import Junction
from engine.abilities.effects.damage import DealDamage, GainLife, LoseLife
from engine.abilities.effects.flow import If, Together, in_order
from engine.abilities.node import Condition, Effect, Quantity, Selector
from engine.oracle.grammar.characteristics import stated
from engine.oracle.grammar.continuous import Changes, Effects
from engine.oracle.grammar.damage import Hit
from engine.oracle.kernel import includes, phrase


@phrase("plain sentence", "<clause> if <condition> (, and|, then) <clause> if <condition>")
def _each_if(first: Effect, when: Condition, second: Effect, and_when: Condition) -> Effect:
    return in_order(If(when, first), If(and_when, second))


_FIRST = "<clause> if <fact> [,] and"


@phrase("plain sentence", f"{_FIRST} <life> if <fact>")
def _more_life(first: Effect, when: Condition, amount: Quantity, and_when: Condition) -> Effect | None:
    """If both hold, the life total changes once."""
    if not isinstance(first, GainLife | LoseLife):
        return None
    second, both = evolve(first, amount=amount), evolve(first, amount=Arithmetic(first.amount, "+", amount))
    return If(Junction("all", (when, and_when)), both, If(when, first, If(and_when, second)))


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


# "Has trample as long as you control a Beast, haste as long as you control a Goblin, and ...".
phrase("case", "<changes> (if|as long as) <condition>")(lambda *case: case)
phrase("later case", "<gained> (if|as long as) <condition>")(lambda gained, condition: (stated(gained), condition))
includes("later case", "<case>")
phrase("cases so far", "<case> , <later case>")(lambda *cases: cases)
phrase("cases so far", "<cases so far> , <later case>")(lambda earlier, last: (*earlier, last))


@phrase("static effects", "<named object> <cases so far> , and <later case>")
def _case_by_case(
    subject: Selector, earlier: tuple[tuple[Changes, Condition], ...], last: tuple[Changes, Condition]
) -> Effects:
    return tuple(Continuous(subject, changes, condition=condition) for changes, condition in (*earlier, last))
