"""What a cost is for, where that is no spell or ability, and what a special action costs (116.2)."""

from collections.abc import Iterable

from attrs import evolve

from engine.abilities.effects.costs import PayMana
from engine.abilities.node import Effect
from engine.abilities.occasions import ActionCostChange, PaysFor
from engine.model.events.stack import CostDetermined
from engine.rules.casting.total import modified
from engine.rules.game import Proc
from engine.rules.permissions import heeds
from engine.rules.run import Run
from engine.rules.scope import Scope, fits
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import ManaCost

heeds(ActionCostChange)
_OCCASIONS = "occasions"


def occasions(run: Run, owed: Iterable[Effect]) -> frozenset[str]:
    state = run.game.state
    found = {f"{{{symbol}}}" for cost in owed if isinstance(cost, PayMana) for symbol in cost.cost.symbols}
    top = state.objects[state.stack[-1]] if state.stack and not run.game.acting else None
    if top and top.ability and top.context and top.context.source == run.context.source:
        found.add(top.ability.keyword)
    return frozenset((*found, *run.context.words.get(_OCCASIONS, "").split(", ")))


@fits(PaysFor)
def _pays_for(node: PaysFor, scope: Scope, id: int) -> bool:
    """The context has the object whose cost it is, under each occasion."""
    ids = scope.context.objects.get(node.occasion)
    return ids is not None and (node.of is None or any(scope.matches(node.of, each) for each in ids))


def special_cost(run: Run, owed: Iterable[Effect], *words: str) -> Proc[list[Effect]]:
    """The costs of a special action as effects leave them. The run then knows what it pays for."""
    run.set(words=run.context.words.set(_OCCASIONS, ", ".join(words)))
    world, owed = run.game.world, list(owed)
    rules = [rule for rule in world.rules(ActionCostChange) if rule.change.occasion in words]
    if not (rules := [rule for rule in rules if rule.covers(world, run.actor)]):
        return owed
    mana = (cost.cost.with_x(run.scope.count(cost.x)) for cost in owed if isinstance(cost, PayMana))
    before = sum(mana, ManaCost())
    total, sources = modified(before, (rule.change.change for rule in rules)), tuple(rule.source for rule in rules)
    told = CostDetermined(rule=CastingRule.COST_CHANGED, before=before, total=total, sources=sources)
    yield from run.game.commit([evolve(told, subject=run.context.source)])
    return [PayMana(total), *(cost for cost in owed if not isinstance(cost, PayMana))]
