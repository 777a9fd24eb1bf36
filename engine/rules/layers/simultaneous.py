"""The relative timestamps of permanents that get theirs together (613.7m)."""

from collections.abc import Callable, Hashable
from itertools import combinations

from engine.abilities.node import Layer
from engine.model.events.base import Moment
from engine.model.events.continuous import TimestampsOrdered
from engine.model.objects import Snapshot
from engine.model.questions import Item, Order
from engine.model.state import State
from engine.rules.board import unaffected
from engine.rules.game import Game, Proc, observes
from engine.rules.layers.in_force import from_object
from engine.terms.citations.layers import LayerRule
from engine.terms.zones import Zone

_OVERRIDING = (Layer.CONTROL, Layer.TYPE, Layer.COLOR, Layer.PT_SETTING)
"""The layers in which any later effect may undo an earlier one."""


@observes
def _order_timestamps(game: Game, moment: Moment) -> Proc[None]:
    """Players are asked only where the order can matter."""
    stamped = _newly_stamped(moment, game.state) if len(moment.events) > 1 else []
    if len(stamped) < 2:
        return
    rivals, order = _rivals(stamped, _likeness), list[int]()
    entering = [it for it in stamped if it.id not in moment.before.objects]
    plainly, verb = _rivals(entering, lambda it: it.values.name), "entered" if entering else "changed"
    for player in game.state.apnap_order:
        own = [id for id in rivals if game.world.controller(id) == player]
        if len({_likeness(it) for it in stamped if it.id in own}) > 1:
            is_minor = len(set(own).intersection(plainly)) < 2
            question = Order(
                player=player,
                prompt=f"These {verb} together. Order their timestamps, earliest first.",
                rule=LayerRule.SIMULTANEOUS,
                topic="arrange" if is_minor else "order",
                items=tuple(Item(game.name(id), id) for id in own),
                is_minor=is_minor,
            )
            own = [own[place] for place in (yield from game.ask(question))]
        order += own
    if order:
        with game.following(moment):
            yield from game.commit([TimestampsOrdered(rule=LayerRule.SIMULTANEOUS, order=tuple(order))])


def _newly_stamped(moment: Moment, state: State) -> list[Snapshot]:
    """The permanents that entered, became attached, transformed or turned face up (613.7d to g)."""
    found = (state.objects.get(id) for id in dict.fromkeys(event.result for event in moment.events) if id is not None)
    return [unaffected(it) for it in found if it and it.zone is Zone.BATTLEFIELD and it.timestamp > moment.before.clock]


def _likeness(it: Snapshot) -> Hashable:
    """Equal for those whose effects are the same."""
    return it.values.name, it.controller, it.object.chosen


def _rivals(stamped: list[Snapshot], likeness: Callable[[Snapshot], Hashable]) -> list[int]:
    """Those with an effect that could override, or be overridden by, that of a different one."""
    sources = {likeness(it): layers for it in stamped if (layers := _layers_of(it))}
    rivals = {
        kind
        for (one, ones), (other, others) in combinations(sources.items(), 2)
        if any(ones[layer] or others[layer] for layer in ones.keys() & others.keys())
        for kind in (one, other)
    }
    return [it.id for it in stamped if likeness(it) in rivals]


def _layers_of(it: Snapshot) -> dict[Layer, bool]:
    """Each layer in which it applies an effect, and whether that can override another."""
    effects = [each.footprint for each in from_object(it) if not each.is_defining]
    layers = {layer for each in effects for layer in each.changes}
    return {layer: layer in _OVERRIDING or any(layer in each.removes_abilities for each in effects) for layer in layers}
