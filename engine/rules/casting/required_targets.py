"""Effects by which some object must be chosen as a target if it can be (601.2c)."""

from collections.abc import Iterable

from engine.abilities.ability import Triggered
from engine.abilities.casting import MustTarget
from engine.model.refusal import Refusal
from engine.rules.permissions import heeds
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule

heeds(MustTarget)


def unmet(world: World, stacked: int | None, possible: Iterable[int], chosen: Iterable[int]) -> Refusal | None:
    """The refusal, if the chosen targets leave out what one of the possible ones would have satisfied."""
    it = None if stacked is None else world.get(stacked)
    if it is None or isinstance(it.object.ability, Triggered):
        return None
    possible, chosen = tuple(possible), tuple(chosen)
    for rule in world.rules(MustTarget):
        scope, wanted = rule.scope(world), rule.change.what
        able = [id for id in possible if scope.matches(wanted, id)] if rule.covers(world, it.controller) else []
        if able and not any(scope.matches(wanted, id) for id in chosen):
            reason = (
                f"{world.name(able[0])} or the like must be chosen as a target because of {world.name(rule.source)}"
            )
            return Refusal(CastingRule.TARGETS, reason, rule.source)
    return None
