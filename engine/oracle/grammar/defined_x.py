"""Saying what X is (107.3c) in the middle of a sentence, with a Y, or in a sentence that serves a cost too."""

from engine.abilities.ability import Activated
from engine.abilities.amounts import DefinedX, Stat, X
from engine.abilities.changes import Duration, ModifyPT
from engine.abilities.effects.flow import If, in_order
from engine.abilities.node import Condition, Effect, Quantity, walk
from engine.oracle.grammar.continuous import Changes, Timed
from engine.oracle.grammar.governing import settled_once
from engine.oracle.grammar.sentences import with_x
from engine.oracle.kernel import includes, phrase


@phrase("activated", "<activated> x is <term> .")
def _x_is(ability: Activated, amount: Quantity) -> Activated | None:
    """ "An opponent's hand" would need a choice first."""
    is_in_cost = any(X in walk(cost) for cost in ability.costs)
    return with_x(ability, amount) if is_in_cost and "an opponent" not in getattr(amount, "words", "") else None


includes("before an aside", "<actions>", "<statement>")
includes("after an aside", "<actions>", "<order>")


@phrase("sentence", "<before an aside> , where x is <amount> (,|, then|, and) <after an aside>")
def _aside(first: Effect, amount: Quantity, rest: Effect) -> Effect | None:
    defined = None if X in walk(rest) else with_x(first, amount)
    return defined and settled_once(in_order(defined, rest))


@phrase("sentence", "<whether done> , <order> , where x is <amount> , and <statement>")
def _guarded_aside(done: Condition, first: Effect, amount: Quantity, rest: Effect) -> Effect | None:
    both = _aside(first, amount, rest)
    return both and If(done, both)


@phrase("x and y", ", where x is <amount> [,] and y is <amount>")
def _bonus(x: Quantity, y: Quantity) -> Changes:
    """In "X is that card's power and Y is its toughness", both are of one object."""
    if isinstance(x, Stat) and isinstance(y, Stat) and y.words.startswith("its "):
        y = Stat(y.name, x.of)
    return (ModifyPT(DefinedX(x), DefinedX(y)),)


phrase("change", "get[s] +x/+y <x and y>")(lambda bonus: bonus)


@phrase("timed change", "get[s] +x/+y <duration> <x and y>")
def _timed_bonus(duration: Duration, bonus: Changes) -> Timed:
    return bonus, duration
