"""Exchanging control of two objects (701.12)."""

from attrs import evolve

from engine.abilities.changes import Continuous, SetController
from engine.abilities.effects.continuous import ExchangeControl
from engine.abilities.node import walk
from engine.abilities.selectors import Choice, Fixed
from engine.model.events.continuous import ControlExchanged
from engine.model.refusal import Refusal
from engine.model.state import Lasting
from engine.rules.game import Proc
from engine.rules.run import Run, hinders, runs
from engine.terms.citations.layers import LayerRule
from engine.terms.zones import Zone


@runs(ExchangeControl)
def _exchange(effect: ExchangeControl, run: Run) -> Proc[None]:
    """All or nothing (701.12a), and nothing if one player controls both (701.12b)."""
    ids = yield from run.pick(effect.of)
    world = run.game.world
    both = [world[id] for id in ids if world[id].object.zone in (Zone.BATTLEFIELD, Zone.STACK)]
    run.set(did=False)
    if len(both) != 2:
        yield from run.game.note("Nothing is exchanged, since the exchange can't be completed", LayerRule.NO_EXCHANGE)
    elif both[0].controller == both[1].controller:
        yield from run.game.note("Nothing is exchanged, since one player controls both", LayerRule.EXCHANGE)
        run.set(did=True)
    else:
        context, players = evolve(run.context, controller=run.you), tuple(it.controller for it in both)
        changes = ((SetController(Fixed((player,))),) for player in reversed(players))
        halves = (
            Continuous(Fixed((it.id,)), change, effect.duration, words=effect.words)
            for it, change in zip(both, changes, strict=True)
        )
        event = ControlExchanged(
            rule=LayerRule.EXCHANGE,
            other=context.source,
            objects=tuple(it.id for it in both),
            players=players,
            effects=tuple(Lasting(half, context, 0) for half in halves),
        )
        yield from run.perform([event])


@hinders(ExchangeControl)
def _cannot_exchange(effect: ExchangeControl, run: Run) -> Refusal | None:
    """What can't be done can't be chosen (608.2d), so "if you do" does not follow."""
    settled_already = not any(isinstance(node, Choice) for node in walk(effect.of))
    if settled_already and len(run.scope.present(effect.of)) != 2:
        return Refusal(LayerRule.NO_EXCHANGE, "one of the two is no longer there", run.context.source)
    return None
