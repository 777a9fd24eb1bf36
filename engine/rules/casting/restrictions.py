"""When an ability can be activated (602.5, 606.3)."""

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.casting import ActivatedBy, AroundPoint, Times, TimesATurn
from engine.abilities.effects.costs import Loyalty, TapSymbol
from engine.abilities.qualities import HasAbility
from engine.abilities.rule_changes import Can, Cant
from engine.abilities.spells import HasActivated
from engine.model.context import Context
from engine.model.events.stack import AbilityActivated, used_up
from engine.model.objects import Snapshot
from engine.model.refusal import Refusal
from engine.rules.board import Board
from engine.rules.casting.announcing import ability_object
from engine.rules.game import Game
from engine.rules.mana.abilities import is_mana_ability
from engine.rules.permissions import allowed, applicable, barred, heeds
from engine.rules.scope import Scope, fits, status, tests
from engine.rules.turns.actions import sorcery_timing
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import STEPS, TurnStep, Zone

_SILENCED = "have its abilities activated"
heeds(_SILENCED, "activate", "activate as an instant")
heeds(TimesATurn, "activate once more", "activate as though unused")


def is_loyalty_ability(ability: object) -> bool:
    return isinstance(ability, Activated) and any(isinstance(cost, Loyalty) for cost in ability.costs)


status("mana ability")(lambda scope, it: is_mana_ability(it.object.ability))
status("loyalty ability")(lambda scope, it: is_loyalty_ability(it.object.ability))


@tests(AroundPoint)
def _around_point(node: AroundPoint, scope: Scope) -> bool:
    turn = scope.state.turn
    begun = (*turn.behind, turn.step)
    if node.any_combat:
        begun = begun[max((place for place, step in enumerate(begun) if step is TurnStep.BEGIN_COMBAT), default=0) :]
        if node.after:
            return node.step in begun  # 506.7f
    return any(STEPS.index(step) >= STEPS.index(node.step) for step in begun) == node.after


def proposed(game: Game, ability: Activated, context: Context) -> Snapshot:
    """The ability as it would be on the stack, for effects that speak of it."""
    plain = ability_object(Game(game.state), ability, context)
    return Snapshot(plain, plain.base, plain.controller)


@tests(HasActivated)
def _has_activated(node: HasActivated, scope: Scope) -> bool:
    """One that is on the stack counts although its costs are still being paid (702.177b)."""
    board = scope.board
    found = [it for it in board.zone(Zone.STACK) if it.object.kind == "activated"]
    for event in (past.event for past in scope.state.this_turn("activate")):
        if isinstance(event, AbilityActivated) and event.which:
            plain = ability_object(Game(scope.state), event.which[0], Context(event.other, event.player))
            found.append(Snapshot(plain, plain.base, plain.controller))
    return any(
        Scope(Board(scope.state, board.snapshots | {it.id: it}), scope.context).matches(node.filter, it.id)
        for it in found
        if it.controller == scope.candidate
    )


def which(source: Snapshot, ability: Activated) -> tuple[Activated, int]:
    """Equal abilities of one object are still separate ones (113.2c)."""
    equal = [each for each in source.values.all(Activated) if each == ability and each.link == ability.link]
    return ability, next((place for place, each in enumerate(equal) if each is ability), 0)


def why_not_activate(game: Game, ability: Activated, context: Context) -> Refusal | None:
    """Everything but its targets and its costs."""
    world, scope = game.world, Scope(game.world, context)
    source, player, name = scope.source, scope.you, game.name(context.source)
    assert source is not None
    if source.object.zone not in ability.zones or source.object.phased_out:
        return Refusal(CastingRule.ABILITY_ZONE, f"this ability of {name} does not work where it is")
    who = next((term.players for term in ability.terms if isinstance(term, ActivatedBy)), None)
    if who is None and source.controller != player:
        return Refusal(CastingRule.ACTIVATE, f"{game.name(player)} does not control {name}")
    if who and not Scope(world, Context(source.id)).among(who, player):
        return Refusal(CastingRule.ACTIVATE, f"{game.name(player)} may not activate this ability of {name}")
    if ability.only_if and not scope.holds(ability.only_if):
        reason = f"it can be activated only “{ability.only_if.words or 'at certain times'}”, which is not so"
        return Refusal(CastingRule.ACTIVATION_BARRED, reason, source.id)
    timed = ability.as_sorcery or ability.terms or is_loyalty_ability(ability)
    if not timed and not any(rule.change.action in ("activate", _SILENCED) for rule in world.rules(Cant)):
        return None
    it = proposed(game, ability, context)
    world = world.including(it)
    if not allowed(world, "activate as an instant", player, it.id) and (untimely := _untimely(game, ability, player)):
        return untimely
    if silenced := barred(world, _SILENCED, source.id, it.id):
        reason = f"the activated abilities of {name} can't be activated because of {game.name(silenced.source)}"
        return Refusal(CastingRule.ACTIVATION_BARRED, reason, silenced.source)
    rule = CastingRule.ACTIVATION_BARRED
    return _too_often(world, ability, source, it) or barred(world, "activate", player, it.id, rule=rule)


def _untimely(game: Game, ability: Activated, player: int) -> Refusal | None:
    if is_loyalty_ability(ability):
        return sorcery_timing(game, player, CastingRule.LOYALTY_TIMING)
    return sorcery_timing(game, player, CastingRule.AS_SORCERY) if ability.as_sorcery else None


def _too_often(world: World, ability: Activated, source: Snapshot, it: Snapshot) -> Refusal | None:
    """`it` is the ability as it would be on the stack."""
    if allowed(world, "activate as though unused", it.controller, it.id):
        return None
    more = len(applicable(world, Can, "activate once more", it.controller, it.id))
    events = (past.event for past in world.state.this_turn("activate"))
    earlier = [each for each in events if isinstance(each, AbilityActivated) and each.other == source.id]
    name, own = world.name(source.id), which(source, ability)
    raised = (rule for rule in world.rules(TimesATurn) if rule.covers(world, it.controller))
    limits = (rule.change.most for rule in raised if rule.scope(world).matches(rule.change.abilities, it.id))
    more += max(limits, default=1) - 1
    most = 1 + more
    if is_loyalty_ability(ability) and sum(each.loyalty for each in earlier) >= most:
        often = f" {most} times" * (most > 1)
        return Refusal(CastingRule.LOYALTY_TIMING, f"a loyalty ability of {name} has been activated{often} this turn")
    for limit in (term for term in ability.terms if isinstance(term, Times)):
        uses = [each.which for each in earlier] if limit.each_turn else used_up(source.object)
        if sum(each == own and each[0].link == ability.link for each in uses if each) >= limit.most + more:
            reason = f"this ability of {name} can't be activated again{' this turn' * limit.each_turn}"
            return Refusal(CastingRule.ACTIVATION_LIMIT, reason, source.id)
    return None


@status("with {T} in its cost")
def _taps(scope: Scope, it: Snapshot) -> bool:
    return isinstance(it.object.ability, Activated) and TapSymbol() in it.object.ability.costs


@fits(HasAbility)
def _has_ability(node: HasAbility, scope: Scope, id: int) -> bool:
    if (it := scope.known(id)) is None:
        return False
    stand_ins = (evolve(it, object=evolve(it.object, ability=each)) for each in it.values.all(Activated))
    return any(Scope(Board(scope.state, {id: each}), scope.context).matches(node.ability, id) for each in stand_ins)
