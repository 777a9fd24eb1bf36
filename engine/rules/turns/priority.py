"""Priority (117): everything between one player's having it and the next's."""

from collections.abc import Hashable
from itertools import count

from engine.model.actions import Action, Override, Pass
from engine.model.controlling import decider
from engine.model.events.base import Cause
from engine.model.events.game import GameEnded
from engine.model.events.stack import Passed
from engine.model.position import position_key
from engine.rules.casting.resolution import resolve_top
from engine.rules.game import Game, Proc, finished
from engine.rules.triggers.stacking import stack_triggers
from engine.rules.triggers.watcher import state_triggerings
from engine.rules.turns.actions import takes
from engine.rules.turns.immediate import at_start
from engine.rules.turns.state_based import check_state_based
from engine.rules.turns.steps import first_step, next_step
from engine.terms.citations.beyond import ControlRule
from engine.terms.citations.game import GameRule
from engine.terms.zones import TurnStep

_LOOP_SUSPECTED = range(30, 200)
"""In these rounds of state-based actions and triggers, positions are compared to find a loop."""


def start(game: Game) -> Proc[None]:
    """From a board that has been set up, to the first priority."""
    yield from game.opening()
    for hook in at_start:
        yield from finished(hook(game))
    yield from game.commit(state_triggerings(game.world))  # 603.8
    if game.state.turn.step is TurnStep.UNTAP:
        yield from first_step(game)
        yield from _carry_on(game)
    else:
        yield from _give_priority(game, game.state.turn.active)


def take(game: Game, action: Action) -> Proc[None]:
    """From one priority to the next. Raises Illegal if the rules forbid the action: drop the game's state then."""
    holder = game.state.priority
    if isinstance(action, Pass):
        yield from _pass(game, action.player)
        return
    game.acting = True
    yield from game.opening()
    with game.caused_by(Cause("judge" if isinstance(action, Override) else "action", controller=action.player)):
        if not isinstance(action, Override) and (master := decider(game.state, action.player)) != action.player:
            text = f"{game.name(master)} decides on this action for {game.name(action.player)}"
            yield from game.note(text, ControlRule.DECIDES)
        yield from takes[action.__class__](action, game)
    game.acting = game.forced = False
    yield from _give_priority(game, holder if isinstance(action, Override) and holder is not None else action.player)


def settle(game: Game) -> Proc[bool]:
    """State-based actions, then waiting triggers, until there are neither (117.5). Says whether there were any."""
    seen: set[Hashable] = set()
    for rounds in count():
        if game.state.over:
            break
        if not (yield from check_state_based(game)):
            if not game.state.waiting:
                break
            yield from stack_triggers(game)
        if rounds in _LOOP_SUSPECTED and not game.state.over:
            if (key := position_key(game.state)) in seen:
                because = "state-based actions are in a loop that nobody can stop"
                yield from game.commit([GameEnded(rule=GameRule.LOOP, winners=(), because=because)])
            seen.add(key)
    return rounds > 0


def _give_priority(game: Game, player: int, *, passes: int = 0) -> Proc[None]:
    if game.state.turn.cut_short and game.state.turn.step is TurnStep.UNTAP:  # The game has restarted.
        yield from first_step(game)
        yield from _carry_on(game)
        return
    if game.state.turn.cut_short:
        yield from _advance(game)
        return
    if (yield from settle(game)):
        passes = 0
    if not game.state.over:
        game.set(priority=game.state.turn_order(player)[0], passes=passes)


def _pass(game: Game, player: int) -> Proc[None]:
    yield from game.commit([Passed(rule=GameRule.PASS, player=player)])
    state, order = game.state, game.state.apnap_order
    if state.passes < len(order):
        yield from _give_priority(game, order[(order.index(player) + 1) % len(order)], passes=state.passes)
    elif state.stack:
        yield from resolve_top(game)
        yield from _give_priority(game, game.state.turn.active)
    else:
        yield from _advance(game, repeat=state.turn.step is TurnStep.CLEANUP)


def _advance(game: Game, *, repeat: bool = False) -> Proc[None]:
    yield from next_step(game, repeat=repeat)
    yield from _carry_on(game)


def _carry_on(game: Game) -> Proc[None]:
    """To a step that gives priority. Cleanup does only if something happens in it, and then repeats (514.3a)."""
    while not game.state.over:
        step = game.state.turn.step
        if step is not TurnStep.UNTAP and (step is not TurnStep.CLEANUP or (yield from settle(game))):
            yield from _give_priority(game, game.state.turn.active)
            return
        yield from next_step(game)
