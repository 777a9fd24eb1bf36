"""Counting objects that are alike."""

from collections import Counter

from engine.abilities.alike import MostAlike
from engine.rules.reading.traits import values_of
from engine.rules.scope import Scope, counts


@counts(MostAlike)
def _most_alike(node: MostAlike, scope: Scope) -> int:
    tally = Counter(value for id in scope.select(node.of) for value in values_of(node.trait, (id,), scope))
    return max(tally.values(), default=0)
