"""Whether several objects can be chosen together."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from engine.abilities.filters import conjuncts
from engine.abilities.jointly import AllDiffer, AllShare, Jointly, OnePerValue, Spanning, Totalling
from engine.abilities.node import Filter
from engine.model.refusal import Refusal
from engine.rules.reading.conditions import COMPARISONS
from engine.rules.reading.traits import values_of
from engine.rules.scope import Scope, fits, stat, trait
from engine.terms.citations.effects import EffectRule
from engine.terms.english import listed

fits(AllDiffer, AllShare, OnePerValue, Spanning, Totalling)(lambda node, scope, id: True)
trait("owner")(lambda it: (it.object.owner,))
trait("controller")(lambda it: (it.controller,))


def joint_check(
    description: Filter, scope: Scope, rule: str = EffectRule.CHOICE
) -> Callable[[Sequence[int]], Refusal | None] | None:
    """The test of a whole choice, if the description has one."""
    limits = [part for part in conjuncts(description) if isinstance(part, Jointly)]
    return partial(_refusal, limits, scope, rule) if limits else None


def _refusal(limits: list[Jointly], scope: Scope, rule: str, ids: Sequence[int]) -> Refusal | None:
    broken = next((limit for limit in limits if ids and not _holds(limit, scope, ids)), None)
    return (
        Refusal(rule, f"the choice of {listed(map(scope.board.name, ids))} is not one “{broken.words}”")
        if broken
        else None
    )


def _holds(limit: Jointly, scope: Scope, ids: Sequence[int]) -> bool:
    if isinstance(limit, Totalling):
        total = sum(stat[limit.trait](scope, id) for id in ids)
        return bool(COMPARISONS[limit.operator](total, scope.amount(limit.total)))
    values = [values_of(limit.trait, (id,), scope) for id in ids]
    if isinstance(limit, Spanning):
        return len(set.union(*values)) >= scope.amount(limit.least)
    if isinstance(limit, OnePerValue):
        return _have_one_each(values)
    if isinstance(limit, AllShare):
        return len(values) < 2 or bool(set.intersection(*values))
    return all(first.isdisjoint(second) for first, second in combinations(values, 2))


def _have_one_each(values: list[set[object]]) -> bool:
    taken = {frozenset[object]()}
    for own in values:
        taken = {others | {value} for others in taken for value in own - others}
    return bool(taken)
