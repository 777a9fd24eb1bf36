"""Activating an ability (602), mana and loyalty abilities included (605, 606)."""

from engine.abilities.ability import Activated
from engine.abilities.effects.costs import Loyalty
from engine.model.actions import Activate
from engine.model.context import Context
from engine.model.events.base import Cause
from engine.model.events.stack import AbilityActivated
from engine.model.objects import Snapshot
from engine.model.refusal import Refusal
from engine.rules.casting import costs
from engine.rules.casting.announcing import ability_object, announce, put_on_stack
from engine.rules.game import Game, Proc
from engine.rules.mana.abilities import is_mana_ability, resolve_mana_ability
from engine.rules.permissions import barred, heeds
from engine.rules.run import Run
from engine.rules.scope import Scope, status
from engine.rules.turns.actions import sorcery_timing, takes
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule

heeds("activate")


def is_loyalty_ability(ability: object) -> bool:
    return isinstance(ability, Activated) and any(isinstance(cost, Loyalty) for cost in ability.costs)


status("mana ability")(lambda scope, it: is_mana_ability(it.object.ability))
status("loyalty ability")(lambda scope, it: is_loyalty_ability(it.object.ability))


def why_not_activate(game: Game, ability: Activated, context: Context) -> Refusal | None:
    """Everything but its targets and its costs."""
    world, scope = game.world, Scope(game.world, context)
    source, player, name = scope.source, scope.you, game.name(context.source)
    assert source is not None
    if source.object.zone not in ability.zones or source.object.phased_out:
        return Refusal(CastingRule.ABILITY_ZONE, f"this ability of {name} does not work where it is")
    if source.controller != player:
        return Refusal(CastingRule.ACTIVATE, f"{game.name(player)} does not control {name}")
    if is_loyalty_ability(ability):
        earlier = (past.event for past in game.state.this_turn("activate"))
        if any(isinstance(each, AbilityActivated) and each.loyalty and each.other == source.id for each in earlier):
            return Refusal(CastingRule.LOYALTY_TIMING, f"a loyalty ability of {name} has been activated this turn")
        if untimely := sorcery_timing(game, player, CastingRule.LOYALTY_TIMING):
            return untimely
    if ability.as_sorcery and (untimely := sorcery_timing(game, player, CastingRule.AS_SORCERY)):
        return untimely
    if ability.only_if and not scope.holds(ability.only_if):
        return Refusal(CastingRule.ACTIVATION_BARRED, f"“{ability.only_if.words}” is not so", source.id)
    proposed = ability_object(game, ability, context)
    seen = World(
        world.state, world.snapshots | {proposed.id: Snapshot(proposed, proposed.base, player)}, world.all_rules
    )
    return barred(seen, "activate", player, proposed.id, rule=CastingRule.ACTIVATION_BARRED)


@takes(Activate)
def activate(action: Activate, game: Game) -> Proc[None]:
    player, source = action.player, action.source
    ability = game.world[source].values.all(Activated)[action.ability]
    context, is_mana = Context(source, player), is_mana_ability(ability)
    yield from game.require(why_not_activate(game, ability, context))
    id = None if is_mana else (yield from put_on_stack(game, ability, context, CastingRule.ACTIVATE))
    with game.caused_by(Cause("action", source, player, None if is_mana else game.state.event_count)):
        run = Run(game, (yield from announce(game, id, ability.effect, context, has_x=costs.has_x(ability.costs))))
        yield from costs.pay(run, ability.costs, purpose=source if id is None else id)
        activated = AbilityActivated(
            rule=CastingRule.MANA_ABILITY if is_mana else CastingRule.ACTIVATE,
            subject=id,
            other=source,
            player=player,
            context=run.context,
            text=ability.text,
            loyalty=is_loyalty_ability(ability),
        )
        (activated,) = yield from game.commit([activated])  # type: ignore[assignment]
    if is_mana:
        with game.caused_by(Cause("effect", source, player, activated.index)):
            yield from resolve_mana_ability(run, ability)
