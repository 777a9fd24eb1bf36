"""Priority (117): everything between one player's having it and the next's."""

from engine.model.actions import Action, Override, Pass
from engine.model.events.base import Cause
from engine.model.events.stack import Passed
from engine.rules.casting.resolution import resolve_top
from engine.rules.game import Game, Proc
from engine.rules.triggers.stacking import stack_triggers
from engine.rules.turns.actions import takes
from engine.rules.turns.state_based import check_state_based
from engine.rules.turns.steps import begin_step, next_step
from engine.terms.citations.game import GameRule
from engine.terms.zones import TurnStep


def start(game: Game) -> Proc[None]:
    """From a board that has been set up, to the first priority."""
    if game.state.turn.step is TurnStep.UNTAP:
        yield from begin_step(game, game.state.turn)
        yield from _advance(game)
    else:
        yield from _give_priority(game, game.state.turn.active)


def take(game: Game, action: Action) -> Proc[None]:
    """From one priority to the next. Raises Illegal if the rules forbid the action: drop the game's state then."""
    holder = game.state.priority
    if isinstance(action, Pass):
        yield from _pass(game, action.player)
        return
    game.acting = True
    with game.caused_by(Cause("judge" if isinstance(action, Override) else "action", controller=action.player)):
        yield from takes[action.__class__](action, game)
    game.acting = game.forced = False
    yield from _give_priority(game, holder if isinstance(action, Override) and holder is not None else action.player)


def settle(game: Game) -> Proc[bool]:
    """State-based actions, then waiting triggers, until there are neither (117.5). Says whether there were any."""
    any_done = False
    while not game.state.over:
        if not (yield from check_state_based(game)):
            if not game.state.waiting:
                break
            yield from stack_triggers(game)
        any_done = True
    return any_done


def _give_priority(game: Game, player: int, *, passes: int = 0) -> Proc[None]:
    if (yield from settle(game)):
        passes = 0
    if not game.state.over:
        game.set(priority=game.state.turn_order(player)[0], passes=passes)


def _pass(game: Game, player: int) -> Proc[None]:
    yield from game.commit([Passed(rule=GameRule.PASS, player=player)])
    state = game.state
    if state.passes < len(state.apnap_order):
        yield from _give_priority(game, (player + 1) % len(state.players), passes=state.passes)
    elif state.stack:
        yield from resolve_top(game)
        yield from _give_priority(game, game.state.turn.active)
    else:
        yield from _advance(game, repeat=state.turn.step is TurnStep.CLEANUP)


def _advance(game: Game, *, repeat: bool = False) -> Proc[None]:
    """To the next step that gives priority. Cleanup does only if something happens in it, and then repeats (514.3a)."""
    while not game.state.over:
        yield from next_step(game, repeat=repeat)
        step, repeat = game.state.turn.step, False
        if step is not TurnStep.UNTAP and (step is not TurnStep.CLEANUP or (yield from settle(game))):
            yield from _give_priority(game, game.state.turn.active)
            return
