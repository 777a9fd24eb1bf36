"""Limits on X, what caused an event, and the first resolution of a name."""

from engine.abilities.limits import MOST_X, FirstOfItsName, LimitX, MostX, OwnX, WorkOf
from engine.abilities.rule_changes import Delay
from engine.model.context import Context
from engine.rules.permissions import heeds
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, counts, tests
from engine.rules.world import World

heeds(MostX)


@runs(LimitX)
def _limit(effect: LimitX, run: Run) -> None:
    run.context = run.context.with_number(MOST_X, run.scope.count(effect.most))


def with_most_x(world: World, id: int, context: Context) -> Context:
    rules = (rule for rule in world.rules(MostX) if rule.covers(world, id))
    limits = [rule.scope(world).count(rule.change.most) for rule in rules]
    return context.with_number(MOST_X, min(limits)) if limits else context


@tests(WorkOf)
def _work_of(node: WorkOf, scope: Scope) -> bool:
    cause = scope.context.event.cause if scope.context.event else None
    return bool(cause and cause.kind == "effect" and cause.source and scope.matches(node.source, cause.source))


@tests(FirstOfItsName)
def _first_of_its_name(node: FirstOfItsName, scope: Scope) -> bool:
    yours = (each for each in scope.state.effects if each.context.controller == scope.you)
    sources = (each.context.source or 0 for each in yours if isinstance(each.effect.changes[0], Delay))
    names = {it.values.name for id in sources if (it := scope.known(id))}
    return scope.source is not None and scope.source.values.name not in names


@counts(OwnX)
def _own_x(node: OwnX, scope: Scope) -> int:
    return context.x if (spell := scope.source) and (context := spell.object.context) else 0
