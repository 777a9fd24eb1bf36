"""Devotion (700.5)."""

from engine.abilities.amounts import ManaSymbols
from engine.abilities.devotion import Devotion, MoreDevotion
from engine.abilities.selectors import Fixed
from engine.rules.layers.copiable import copiable
from engine.rules.permissions import heeds
from engine.rules.scope import Scope, counts

heeds(MoreDevotion)


@counts(Devotion)
def _devotion(node: Devotion, scope: Scope) -> int:
    """An increase counts even if a later layer takes away the ability that gives it (700.5a)."""
    permanents = [it for player in scope.select(node.player) for it in scope.board.permanents(player)]
    statics = (ability for it in permanents for ability in copiable(scope, it.object).statics)
    increases = (each for ability in statics for each in ability.effect.changes if isinstance(each, MoreDevotion))
    more = sum(each.amount for each in increases if not each.colors or each.colors == set(node.colors))
    return more + scope.amount(ManaSymbols(node.colors, Fixed(tuple(it.id for it in permanents))))
