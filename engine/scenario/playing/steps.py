"""Carrying out each kind of step in a script."""

from collections.abc import Callable

from engine.model.actions import Action, EndInDraw, Override, Pass
from engine.model.refusal import Illegal, Refusal
from engine.model.state import Turn
from engine.scenario.format import Step
from engine.scenario.playing.actions import actions_for, card_of, remoteness
from engine.scenario.playing.answering.declarations import Declaration
from engine.scenario.playing.loops import LoopWatch
from engine.scenario.playing.runner import Runner
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.game import GameRule
from engine.terms.citations.judge import JudgeRule
from engine.terms.errors import InputError
from engine.terms.zones import STEPS, TurnStep


def run_step(runner: Runner, step: Step) -> None:
    """Any step but `expect`. Raises Illegal if the rules refuse it."""
    if step.verb == "resolve":
        _resolve(runner, step.times)
    elif step.verb == "go_to":
        assert step.step is not None
        _go_to(runner, step.step, step.turn)
    elif runner.state.over:
        raise Illegal(Refusal(GameRule.GAME_OVER, "the game is over"))
    elif step.verb == "pass":
        player = runner.references.seat(step.by, runner.state.turn.active)
        _get_priority(runner, player)
        runner.take(Pass(player))
    elif step.verb in ("attack", "block"):
        _declare(runner, step)
    else:
        _act(runner, step)


def _pass_until(runner: Runner, is_done: Callable[[], bool]) -> None:
    watch = LoopWatch(runner)
    while not runner.state.over and not is_done():
        assert runner.state.priority is not None
        runner.take(Pass(runner.state.priority))
        if watch.is_a_draw():
            runner.take(EndInDraw(runner.state.turn.active))


def _get_priority(runner: Runner, player: int, *, or_team: bool = False) -> None:
    """A player may act whenever their team has priority (805.5a)."""
    holders = runner.state.team_of(player) if or_team else (player,)
    _pass_until(runner, lambda: runner.state.priority in holders or runner.state.players[player].lost)
    if runner.state.over:
        raise Illegal(Refusal(GameRule.GAME_OVER, "the game is over"))
    if runner.state.players[player].lost:
        raise Illegal(Refusal(JudgeRule.LEFT_GAME, f"{runner.state.players[player].name} has left the game"))


def _act(runner: Runner, step: Step) -> None:
    references, start = runner.references, runner.mark()
    refused: list[tuple[Action, Illegal]] = []
    actions = actions_for(step, references)
    for action in sorted(actions, key=lambda each: remoteness(each, references)) if step.force else actions:
        try:
            if not isinstance(action, Override):
                _get_priority(runner, action.player, or_team=True)
            if (card := card_of(action)) is not None and card not in runner.state.objects:
                reason = f"{references.world.name(card)} is gone by the time that its player has priority"
                raise Illegal(Refusal(CastingRule.SORCERY_TIMING, reason))
            runner.take(action, step)
            return
        except Illegal as illegal:
            runner.go_back(start)
            refused.append((action, illegal))
    raise min(refused, key=lambda each: remoteness(each[0], references))[1]


def _resolve(runner: Runner, times: int | None) -> None:
    if times is None:
        _pass_until(runner, lambda: not runner.state.stack)
    for _ in range(times or 0):
        if runner.state.over or not runner.state.stack:
            return
        top = runner.state.stack[-1]
        _pass_until(runner, lambda top=top: top not in runner.state.objects)  # type: ignore[misc]


def _is_behind(turn: Turn, step: TurnStep) -> bool:
    return step not in turn.ahead and STEPS.index(step) < STEPS.index(turn.step)


def _go_to(runner: Runner, step: TurnStep, number: int | None) -> None:
    now = runner.state.turn
    if number is not None and number < now.number:
        raise InputError(f"turn {number} is over; it is turn {now.number}")
    goal = now.number + _is_behind(now, step) if number is None else number

    def is_there() -> bool:
        turn = runner.state.turn
        if turn.step is step and number in (None, turn.number):
            return True
        return turn.number > goal or (turn.number == goal and _is_behind(turn, step))

    _pass_until(runner, is_there)


def _declare(runner: Runner, step: Step) -> None:
    is_attack = step.verb == "attack"
    when, rule = (TurnStep.ATTACKERS, JudgeRule.ATTACK) if is_attack else (TurnStep.BLOCKERS, JudgeRule.BLOCK)
    start, declaration = runner.mark(), Declaration(step)

    def is_made() -> bool:
        since = (event for frame in runner.frames[start.frames :] for event in frame.events)
        return declaration.asked or any(f"{when} step" in event.kinds for event in since)

    runner.declaration = declaration
    try:
        _pass_until(runner, lambda: is_made() or runner.state.turn.number > start.state.turn.number)
    finally:
        runner.declaration = None
    if declaration.missing and not runner.state.over:
        for ref in (ref for pair in step.pairs for ref in pair if ref):
            runner.references.required(ref)
        names = " or ".join(step.pairs[place][0].name for place in sorted(declaration.missing))
        reason = f"{names} can't {step.verb}" if is_made() else f"no more {when} are declared this turn"
        raise Illegal(Refusal(rule, reason))
    if not is_made() and not runner.state.over:
        runner.go_back(start)
        _go_to(runner, when, start.state.turn.number)
