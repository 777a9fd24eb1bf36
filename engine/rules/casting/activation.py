"""Activating an ability (602), mana and loyalty abilities included (605, 606)."""

from functools import reduce

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.amounts import Arithmetic, CountersOn, Variable
from engine.abilities.casting import AdditionalCost, LeastX, Times
from engine.abilities.effects.costs import Loyalty
from engine.abilities.effects.permanents import RemoveCounters
from engine.abilities.node import Effect, walk
from engine.model.actions import Activate, ActivateToPay
from engine.model.context import Context
from engine.model.events.base import Cause, Event
from engine.model.events.stack import AbilityActivated, SpecialActionTaken
from engine.model.objects import Snapshot
from engine.model.refusal import Illegal, Refusal
from engine.rules.casting import costs
from engine.rules.casting.announcing import ability_object, announce, put_on_stack, with_noted
from engine.rules.casting.fragmented_loops import keeps_up_a_loop
from engine.rules.casting.offers import offered_costs
from engine.rules.casting.restrictions import is_loyalty_ability, proposed, which, why_not_activate
from engine.rules.casting.targets import targets_in
from engine.rules.casting.ways import about
from engine.rules.effects.counters import how_many
from engine.rules.game import Game, Proc
from engine.rules.links import linking
from engine.rules.mana.abilities import as_one_event, is_mana_ability, resolving
from engine.rules.run import Run
from engine.rules.scope import Scope
from engine.rules.turns.actions import takes
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule


def _with_imposed(owed: list[Effect], world: World, ability: Snapshot) -> list[Effect]:
    """The costs with those that effects add. Loyalty costs are combined into one (606.5)."""
    rules = about(world, AdditionalCost, ability.id, ability.controller)
    owed = [*owed, *(cost for rule in rules for cost in rule.change.costs)]
    changes = [cost.change for cost in owed if isinstance(cost, Loyalty)]
    if len(changes) < 2:
        return owed
    combined = reduce(lambda left, right: Arithmetic(left, "+", right), changes)
    return [Loyalty(combined), *(cost for cost in owed if not isinstance(cost, Loyalty))]


def _with_amounts_announced(owed: list[Effect], effect: Effect, run: Run) -> Proc[list[Effect]]:
    """A variable cost is announced before the targets that depend on it are chosen (601.2b)."""
    announced: list[Effect] = []
    for cost in owed:
        if (
            isinstance(cost, RemoveCounters)
            and cost.up_to
            and any(Variable(cost.slot) in walk(target) for target in targets_in(effect))
        ):
            most = run.scope.count(CountersOn(cost.kind, cost.on) if cost.count is None else cost.count)
            count = yield from how_many(run, "Remove how many counters?", max(most, cost.least), cost.least)
            run.context = run.context.with_number(cost.slot, count)
            announced.append(evolve(cost, count=count, up_to=False))
        else:
            announced.append(cost)
    return announced


def _cycled(ability: Activated, run: Run) -> list[Event]:
    """702.29c."""
    if ability.keyword != "cycling" or run.context.source is None:
        return []
    card = run.scope.follow(run.context.source)
    return [SpecialActionTaken(rule=CastingRule.CYCLING, subject=card, player=run.you, verb="cycle")]


def activation_of(ability: Activated, own: tuple[Activated, int], id: int | None, context: Context) -> AbilityActivated:
    """`id` is the ability on the stack, and `own` tells it from the others of its source."""
    return AbilityActivated(
        rule=CastingRule.MANA_ABILITY if is_mana_ability(ability) else CastingRule.ACTIVATE,
        subject=id,
        other=context.source,
        player=context.controller,
        context=context,
        text=ability.text,
        loyalty=is_loyalty_ability(ability),
        which=own,
        only_once=any(isinstance(term, Times) and not term.each_turn for term in ability.terms),
    )


def _remembered(game: Game, ability: Activated, context: Context) -> int:
    """A mana ability is never on the stack (605.3b), but is known as if it had been."""
    plain = ability_object(game, ability, context)
    game.set(last_known=game.state.last_known.set(plain.id, Snapshot(plain, plain.base, plain.controller)))
    return plain.id


@takes(Activate, ActivateToPay)
def activate(action: Activate, game: Game) -> Proc[None]:
    player, source, position = action.player, action.source, game.state
    if source not in game.state.objects:
        raise Illegal(Refusal(CastingRule.ACTIVATE, f"{game.name(source)} is no longer there"))
    abilities = game.world[source].values.all(Activated)
    if action.ability >= len(abilities):
        raise Illegal(Refusal(CastingRule.ACTIVATE, f"{game.name(source)} has no such ability"))
    ability = abilities[action.ability]
    context, is_mana, own = Context(source, player), is_mana_ability(ability), which(game.world[source], ability)
    yield from game.require(why_not_activate(game, ability, context))
    context = linking(ability, Scope(game.world, context))
    id = None if is_mana else (yield from put_on_stack(game, ability, context, CastingRule.ACTIVATE))
    with game.caused_by(Cause("action", source, player, None if is_mana else game.state.event_count)):
        least = max((term.least for term in ability.terms if isinstance(term, LeastX)), default=0)
        run = Run(game, with_noted(context, game.world, ability))
        owed = yield from costs.settled(run, (yield from offered_costs(run, ability)))
        owed = yield from _with_amounts_announced(owed, ability.effect, run)
        least = costs.least_x(run, owed, least)
        run.context = yield from announce(game, id, ability.effect, run.context, has_x=costs.has_x(owed), least_x=least)
        purpose = proposed(game, ability, run.context) if id is None else game.world[id]
        owed = _with_imposed(owed, game.world.including(purpose), purpose)
        spending = action.spending if isinstance(action, ActivateToPay) else None
        yield from costs.pay(run, owed, purpose=purpose, spending=spending)
        activated = evolve(activation_of(ability, own, id, run.context), position=position)
        activated = evolve(activated, unstacked=_remembered(game, ability, run.context)) if is_mana else activated
        if type(action) is Activate and not is_mana:
            yield from game.require(keeps_up_a_loop(activated))
        (happened, *_) = yield from game.commit([activated, *_cycled(ability, run)])
    if is_mana:
        with game.caused_by(Cause("effect", source, player, happened.index)):
            yield from Run(game, resolving(ability, run.context)).do(as_one_event(ability.effect))
