"""Instructions that add turns, phases and steps, or end them (500.7 to 500.10, 724)."""

from attrs import evolve

from engine.abilities.turns import AfterFirstTurn, EndNow, ExtraSteps, ExtraTurn, NthOfTurn, SpellsLastTurn
from engine.model.draft import MAX_OBJECTS
from engine.model.events.base import Event
from engine.model.events.game import CutShort, OwedTurn, StepsAdded, TurnAdded
from engine.model.events.zones import Cease
from engine.model.state import Turn
from engine.rules.game import Proc
from engine.rules.moving import move
from engine.rules.run import Run, proposes, runs
from engine.rules.scope import Scope, counts, tests
from engine.rules.turns.state_based import check_state_based
from engine.rules.turns.steps import rest_of_phase
from engine.terms.citations.game import GameRule
from engine.terms.errors import LimitError
from engine.terms.zones import TurnStep, Zone


def _how_many(effect: ExtraTurn | ExtraSteps, run: Run) -> int:
    if (count := run.scope.count(effect.count)) > MAX_OBJECTS:
        raise LimitError(f"The game would hold more than {MAX_OBJECTS:,} extra turns or steps.")
    return count


@proposes(ExtraTurn)
def _extra_turn(effect: ExtraTurn, run: Run) -> list[Event]:
    owed = OwedTurn(run.actor, evolve(run.context, controller=run.you), effect.during)
    return [TurnAdded(rule=GameRule.EXTRA_TURN, player=run.actor, owed=owed)] * _how_many(effect, run)


@proposes(ExtraSteps)
def _extra_steps(effect: ExtraSteps, run: Run) -> list[Event]:
    state = run.game.state
    place = _place_for(effect, state.turn)
    if place is None or (effect.own_turn and run.actor not in state.active_players):
        return []
    rule = GameRule.EXTRA_STEP if effect.after == "step" else GameRule.EXTRA_PHASE
    return [StepsAdded(rule=rule, steps=effect.steps, place=place)] * _how_many(effect, run)


def _place_for(effect: ExtraSteps, turn: Turn) -> int | None:
    match effect.after:
        case "step":
            return 0
        case "main phase" if not turn.step.is_main:
            return None
        case "combat phase" if not turn.step.is_combat:
            return None
    return rest_of_phase(turn.step, turn.ahead)


@runs(EndNow)
def _end_now(effect: EndNow, run: Run) -> Proc[None]:
    game, turn = run.game, run.game.state.turn
    ahead: tuple[TurnStep, ...]
    if effect.what == "turn":
        rule, exiles, ahead = GameRule.END_TURN, GameRule.END_TURN_EXILES, (TurnStep.CLEANUP,)
    elif turn.step.is_combat:
        rule, exiles = GameRule.END_COMBAT, GameRule.END_COMBAT_EXILES
        ahead = turn.ahead[rest_of_phase(turn.step, turn.ahead) :]
    else:
        return  # 724.2g
    yield from game.commit([CutShort(rule=rule, other=run.context.source, what=effect.what, ahead=ahead)])
    yield from run.perform(
        Cease(rule=exiles, subject=id) if game.state.objects[id].is_ability else move(game, id, Zone.EXILE, rule=exiles)
        for id in reversed(game.state.stack)
    )
    while not game.state.over and (yield from check_state_based(game)):
        pass


tests(AfterFirstTurn)(lambda node, scope: scope.state.turn.number > 1)


@tests(NthOfTurn)
def _nth_of_turn(node: NthOfTurn, scope: Scope) -> bool:
    turn = scope.state.turn
    return turn.step in node.steps and max(1, (*turn.behind, turn.step).count(node.steps[0])) == node.nth


@counts(SpellsLastTurn)
def _spells_last_turn(node: SpellsLastTurn, scope: Scope) -> int:
    spells = enumerate(scope.state.turn.spells_before)
    return max((number for player, number in spells if scope.among(node.by, player)), default=0)
