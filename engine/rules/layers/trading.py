"""Exchanging control of permanents that are chosen on resolution (701.12)."""

from attrs import evolve

from engine.abilities.changes import Continuous, SetController
from engine.abilities.effects.trading import EachChooses, ExchangeGroups
from engine.abilities.node import Filter
from engine.abilities.selectors import Fixed
from engine.model.events.continuous import ControlExchanged
from engine.model.state import Lasting
from engine.rules.game import Proc
from engine.rules.run import Run, picks, runs
from engine.terms.citations.layers import LayerRule


@picks(EachChooses)
def _each_chooses(selector: EachChooses, run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    players = yield from run.pick(selector.players)
    chosen: list[int] = []
    for player in run.game.state.apnap_order:
        if player in players:
            chosen += yield from run.fork(evolve(run.context, actor=player)).pick(selector.choice, only=only)
    return tuple(chosen)


@runs(ExchangeGroups)
def _exchange_groups(effect: ExchangeGroups, run: Run) -> Proc[None]:
    """All or nothing (701.12a), so no more can be chosen first than can be matched (608.2d)."""
    most = min(len(run.options(effect.first)), len(run.options(effect.second)))
    first = (yield from run.pick(evolve(effect.first, most=most))) if most else ()
    if not first:
        run.set(did=False)
        yield from run.game.note("Nothing is exchanged, since nothing was chosen", LayerRule.NO_EXCHANGE)
        return
    second = yield from run.pick(evolve(effect.second, least=len(first), most=len(first)))
    players = tuple(run.game.world[group[0]].controller for group in (first, second))
    context = evolve(run.context, controller=run.you)
    halves = (
        Continuous(Fixed(group), (SetController(Fixed((player,))),), words=effect.words)
        for group, player in zip((first, second), reversed(players), strict=True)
    )
    event = ControlExchanged(
        rule=LayerRule.EXCHANGE,
        other=context.source,
        objects=first + second,
        players=players,
        effects=tuple(Lasting(half, context, 0) for half in halves),
    )
    yield from run.perform([event])
