"""The relative timestamps of permanents that enter together (613.7m)."""

from itertools import combinations

from engine.abilities.node import Layer
from engine.model.events.base import Cause, Moment
from engine.model.events.continuous import TimestampsOrdered
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.questions import Item, Order
from engine.rules.board import unaffected
from engine.rules.game import Game, Proc, observes
from engine.rules.layers.in_force import from_object
from engine.terms.citations.layers import LayerRule
from engine.terms.zones import Zone

_OVERRIDING = (Layer.CONTROL, Layer.TYPE, Layer.COLOR, Layer.PT_SETTING)
"""The layers in which any later effect may undo an earlier one."""


@observes
def _order_arrivals(game: Game, moment: Moment) -> Proc[None]:
    """Players are asked only where the order can matter."""
    arrived = [each.result for each in moment.events if isinstance(each, Move) and each.to is Zone.BATTLEFIELD]
    if len(arrived) < 2:
        return
    rivals = _rivals([unaffected(game.state.objects[id]) for id in arrived if id in game.state.objects])
    order: list[int] = []
    for player in game.state.apnap_order:
        own = [it.id for it in rivals if game.world.controller(it.id) == player]
        if len(own) > 1:
            question = Order(
                player=player,
                prompt="These entered together. Order their timestamps, earliest first.",
                rule=LayerRule.SIMULTANEOUS,
                topic="order",
                items=tuple(Item(game.name(id), id) for id in own),
            )
            own = [own[place] for place in (yield from game.ask(question))]
        order += own
    if order:
        with game.caused_by(Cause("effect", event=moment.events[0].index)):
            yield from game.commit([TimestampsOrdered(rule=LayerRule.SIMULTANEOUS, order=tuple(order))])


def _rivals(arrivals: list[Snapshot]) -> list[Snapshot]:
    """Those with an effect that could override, or be overridden by, that of a different one."""
    sources = {it.values.name: layers for it in arrivals if (layers := _layers_of(it))}
    rivals = {
        name
        for (one, ones), (other, others) in combinations(sources.items(), 2)
        if any(ones[layer] or others[layer] for layer in ones.keys() & others.keys())
        for name in (one, other)
    }
    return [it for it in arrivals if it.values.name in rivals]


def _layers_of(it: Snapshot) -> dict[Layer, bool]:
    """Each layer in which it applies an effect, and whether that can override another."""
    effects = [each.footprint for each in from_object(it) if not each.is_defining]
    layers = {layer for each in effects for layer in each.changes}
    return {layer: layer in _OVERRIDING or any(layer in each.removes_abilities for each in effects) for layer in layers}
