"""Continuous effects from spells and abilities: how they begin and when they end (611.2)."""

from attrs import evolve

from engine.abilities.changes import Continuous
from engine.abilities.node import Amount, Change, Layer, Node, Selector, rewrite_children, walk
from engine.abilities.selectors import CANDIDATE, All, Fixed
from engine.model.events.base import Cause, Event, Moment
from engine.model.events.effects import ControlChanged, EffectBegan, EffectEnded
from engine.model.state import Lasting
from engine.rules.game import Game, Proc, observes
from engine.rules.matching import mismatch
from engine.rules.run import Run, proposes
from engine.rules.scope import Scope
from engine.rules.world import world_of
from engine.terms.citations.layers import LayerRule
from engine.terms.zones import Zone


@proposes(Continuous)
def _begin(effect: Continuous, run: Run) -> Proc[list[Event]]:
    """Its objects are settled now, unless it only changes the rules (611.2c), and so are its numbers (608.2h)."""
    ids = (yield from run.pick(effect.affected)) if effect.affected else ()
    scope = run.scope
    if effect.duration and not scope.holds(effect.duration.as_long_as):
        return []  # 611.2b
    open_ended = effect.affected is None or isinstance(effect.affected, All)
    of_rules = tuple(change for change in effect.changes if open_ended and change.layer is Layer.RULES)
    of_objects = tuple(change for change in effect.changes if change not in of_rules)
    parts = [evolve(effect, changes=of_rules)] if of_rules else []
    if of_objects and ids:
        differs = any(node == CANDIDATE for change in of_objects for node in walk(change))
        for group in [(id,) for id in ids] if differs else [ids]:
            changes = tuple(_settled(change, scope.about(group[0])) for change in of_objects)
            parts.append(evolve(effect, affected=Fixed(group), changes=changes))
    context = evolve(run.context, controller=run.you)
    return [
        EffectBegan(rule=LayerRule.BEGINS, other=context.source, lasting=Lasting(part, context, 0)) for part in parts
    ]


def _settled(change: Change, scope: Scope) -> Change:
    def settle(node: Node) -> object:
        if isinstance(node, Amount):
            return scope.amount(node)
        return Fixed(scope.select(node)) if isinstance(node, Selector) else node

    return change if change.layer is Layer.RULES else rewrite_children(change, settle)


def ended(lasting: Lasting, rule: str = LayerRule.ENDS) -> EffectEnded:
    return EffectEnded(rule=rule, other=lasting.context.source, lasting=lasting)


@observes
def _durations_end(game: Game, moment: Moment) -> Proc[None]:
    earlier = {lasting.timestamp for lasting in moment.before.effects}
    over = [each for each in game.state.effects if each.timestamp in earlier and _is_over(each, game, moment)]
    with game.caused_by(Cause("effect", event=moment.events[0].index)):
        yield from game.commit(map(ended, over))


def _is_over(lasting: Lasting, game: Game, moment: Moment) -> bool:
    if (duration := lasting.effect.duration) is None or not (duration.until or duration.as_long_as):
        return False
    scope = Scope(game.world, lasting.context)
    until = duration.until
    happened = until is not None and any(not mismatch(until, each, scope, each.subject) for each in moment.events)
    return happened or not scope.holds(duration.as_long_as)


@observes
def _control_changes(game: Game, moment: Moment) -> Proc[None]:
    before, after = world_of(moment.before), world_of(moment.after)
    changes = [
        ControlChanged(rule=LayerRule.CONTROL, subject=id, player=after[id].controller, other=old.controller)
        for zone in (Zone.BATTLEFIELD, Zone.STACK)
        for id in after.state.zone(zone)
        if (old := before.get(id)) and old.controller != after[id].controller
    ]
    with game.caused_by(Cause("effect", event=moment.events[0].index)):
        yield from game.commit(changes)
