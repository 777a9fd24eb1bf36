"""Exchanging control (701.12)."""

from typing import cast

from attrs import evolve

from engine.abilities.changes import Continuous, Duration, SetController
from engine.abilities.effects.continuous import ChooseEvenly, EachChooses, ExchangeControl
from engine.abilities.node import Filter, walk
from engine.abilities.selectors import Choice, Fixed
from engine.model.events.continuous import ControlExchanged
from engine.model.refusal import Refusal
from engine.model.state import Lasting
from engine.rules.game import Proc
from engine.rules.run import Run, hinders, picks, runs
from engine.terms.citations.layers import LayerRule
from engine.terms.zones import Zone


@runs(ExchangeControl)
def _exchange(effect: ExchangeControl, run: Run) -> Proc[None]:
    """All or nothing (701.12a), and nothing if one player controls both (701.12b)."""
    ids = yield from run.pick(effect.of)
    world = run.game.world
    there = [world[id] for id in ids if world[id].object.zone in (Zone.BATTLEFIELD, Zone.STACK)]
    players = dict.fromkeys(it.controller for it in there)
    sides = [tuple(it.id for it in there if it.controller == player) for player in players]
    run.set(did=False)
    if len(there) == 2 and len(sides) == 1:
        yield from run.game.note("Nothing is exchanged, since one player controls both", LayerRule.EXCHANGE)
        run.set(did=True)
    elif len(sides) == 2 and len(sides[0]) == len(sides[1]):
        yield from run.perform([_exchanged(run, sides[0], sides[1], effect.words, effect.duration)])
    else:
        yield from run.game.note("Nothing is exchanged, since the exchange can't be completed", LayerRule.NO_EXCHANGE)


def _exchanged(
    run: Run, first: tuple[int, ...], second: tuple[int, ...], words: str, duration: Duration | None
) -> ControlExchanged:
    players = tuple(run.game.world[group[0]].controller for group in (first, second))
    context = evolve(run.context, controller=run.you)
    halves = (
        Continuous(Fixed(group), (SetController(Fixed((player,))),), duration, words=words)
        for group, player in zip((first, second), reversed(players), strict=True)
    )
    return ControlExchanged(
        rule=LayerRule.EXCHANGE,
        other=context.source,
        objects=first + second,
        players=players,
        effects=tuple(Lasting(half, context, 0) for half in halves),
    )


@hinders(ExchangeControl)
def _cannot_exchange(effect: ExchangeControl, run: Run) -> Refusal | None:
    """What can't be done can't be chosen (608.2d), so "if you do" does not follow."""
    settled_already = not any(isinstance(node, Choice) for node in walk(effect.of))
    if settled_already and len(run.scope.present(effect.of)) < 2:
        return Refusal(LayerRule.NO_EXCHANGE, "one of the two is no longer there", run.context.source)
    return None


@picks(EachChooses)
def _each_chooses(selector: EachChooses, run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    players = yield from run.pick(selector.players)
    chosen: list[int] = []
    for player in run.game.state.apnap_order:
        if player in players:
            chosen += yield from run.fork(evolve(run.context, actor=player)).pick(selector.choice, only=only)
    return tuple(chosen)


@runs(ChooseEvenly)
def _as_many_of_each(effect: ChooseEvenly, run: Run) -> Proc[None]:
    """No more can be chosen first than can be matched (608.2d)."""
    first, second = cast(tuple[Choice, ...], effect.what.parts)
    most = min(len(run.options(first)), len(run.options(second)))
    if first.most is not None:
        most = min(most, run.scope.count(first.most))
    chosen = yield from run.pick(evolve(first, most=most))
    chosen += yield from run.pick(evolve(second, least=len(chosen), most=len(chosen)))
    if effect.slot:
        run.context = run.context.with_objects(effect.slot, chosen)
