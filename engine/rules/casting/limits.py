"""Upper limits on X."""

from engine.abilities.limits import MOST_X, LimitX, MostX
from engine.model.context import Context
from engine.rules.permissions import heeds
from engine.rules.run import Run, runs
from engine.rules.world import World

heeds(MostX)


@runs(LimitX)
def _limit(effect: LimitX, run: Run) -> None:
    run.context = run.context.with_number(MOST_X, run.scope.count(effect.most))


def with_most_x(world: World, id: int, context: Context) -> Context:
    rules = (rule for rule in world.rules(MostX) if rule.covers(world, id))
    limits = [rule.scope(world).count(rule.change.most) for rule in rules]
    return context.with_number(MOST_X, min(limits)) if limits else context
