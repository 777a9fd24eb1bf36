"""Reflexive triggered abilities (603.12)."""

from attrs import evolve

from engine.abilities.amounts import Count
from engine.abilities.conditions import Compare
from engine.abilities.effects.triggers import Reflex
from engine.abilities.node import Condition, walk
from engine.abilities.selectors import DOERS, Remembered
from engine.model.context import Context
from engine.rules.game import Proc
from engine.rules.run import Run, runs
from engine.rules.scope import Scope
from engine.rules.triggers.listening import delayed_listener
from engine.rules.triggers.watcher import triggering
from engine.terms.citations.triggers import TriggerRule


def trigger_reflexively(effect: Reflex, run: Run, happened: Condition | None = None) -> Proc[None]:
    """`happened` says that the trigger event occurred."""
    events, context = [], evolve(run.context, controller=run.you)
    for each in _occurrences(happened, run.scope) if effect.each_time else [run.context]:
        listener = delayed_listener(effect.trigger, evolve(context, objects=each.objects))
        if Scope(run.scope.board, each).holds(effect.trigger.condition):
            events.append(triggering(listener, listener.context, TriggerRule.REFLEXIVE, run.game.state.event_count))
    yield from run.game.commit(events)


runs(Reflex)(trigger_reflexively)


def _occurrences(happened: Condition | None, scope: Scope) -> list[Context]:
    """For each time that it happened (603.12a), the context in which pronouns speak of that time alone."""
    context = scope.context
    if isinstance(happened, Compare) and isinstance(happened.left, Count):
        slots = [node.slot for node in walk(happened) if isinstance(node, Remembered)]
        ids = scope.select(happened.left.of)
    else:
        slots, ids = [DOERS.slot], context.objects.get(DOERS.slot, ())
    if len(ids) < 2:
        return [context]
    alone = (
        {slot: own for slot in slots if (own := _those_that_are(id, context.objects.get(slot, ()), scope))}
        for id in ids
    )
    return [evolve(context, objects=context.objects.update(objects)) for objects in alone]


def _those_that_are(id: int, remembered: tuple[int, ...], scope: Scope) -> tuple[int, ...]:
    return tuple(each for each in remembered if scope.follow(each) == scope.follow(id))
