"""The observer that finds which abilities trigger (603.2)."""

from collections.abc import Iterator

from attrs import evolve

from engine.abilities.ability import Triggered
from engine.abilities.amounts import THAT_MUCH
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import EVENT_SUBJECT
from engine.model.context import Context
from engine.model.events.base import Cause, Event, Moment
from engine.model.events.effects import AbilityTriggered
from engine.model.events.zones import Move
from engine.model.state import Lasting, Trigger
from engine.rules.game import Game, Proc, observes
from engine.rules.layers.lasting import ended
from engine.rules.mana.abilities import makes_mana
from engine.rules.matching import mismatch, with_event, with_own_x
from engine.rules.permissions import heeds
from engine.rules.run import Run
from engine.rules.scope import Scope
from engine.rules.world import World, world_of
from engine.terms.citations.triggers import TriggerRule

heeds(Delay)
_BRINGS_ITS_X = {"enters", "cast", "turn face up"}


@observes
def _watch(game: Game, moment: Moment) -> Proc[None]:
    found: list[AbilityTriggered] = []
    spent: list[Lasting] = []
    for looking_back, state in ((True, moment.before), (False, moment.after)):
        world = world_of(state)
        for it, ability in world.triggers:
            found += _triggerings(ability, Context(it.id, it.controller), moment, world, looking_back)
        for rule in world.rules(Delay):
            delay, lasting = rule.change, rule.effect.origin
            ability = Triggered(delay.patterns, delay.effect, text=delay.words)
            times = list(_triggerings(ability, rule.effect.context, moment, world, looking_back))
            found += times[:1] if delay.once else times
            spent += [lasting] if times and delay.once and isinstance(lasting, Lasting) else []
    happened = yield from game.commit([*found, *map(ended, spent)])
    for event in happened:
        if isinstance(event, AbilityTriggered) and not event.waits:
            with game.caused_by(Cause("effect", event.subject, event.player, event.index)):
                yield from Run(game, event.trigger.context).do(event.trigger.ability.effect)


def _triggerings(
    ability: Triggered, base: Context, moment: Moment, world: World, looking_back: bool
) -> Iterator[AbilityTriggered]:
    scope = Scope(world, base)
    for pattern in ability.patterns:
        if pattern.looks_back != looking_back:
            continue
        events = [event for event in moment.events if not mismatch(pattern, event, scope, _subject(pattern, event))]
        for group in [events] if pattern.batched and events else [[event] for event in events]:
            context = _context(pattern, group, scope, moment)
            if Scope(world_of(moment.after), context).holds(ability.condition):  # 603.4
                is_mana = "mana" in group[0].kinds and makes_mana(ability.effect)  # 605.1b
                yield AbilityTriggered(
                    rule=_rule(pattern, is_mana),
                    subject=base.source,
                    player=base.controller,
                    trigger=Trigger(ability, context),
                    waits=not is_mana,
                    cause=Cause("effect", base.source, base.controller, group[0].index),
                )


def _subject(pattern: Pattern, event: Event) -> int | None:
    return event.subject if pattern.looks_back else event.result


def _context(pattern: Pattern, events: list[Event], scope: Scope, moment: Moment) -> Context:
    first = events[0]
    context = with_event(scope.context, first, _subject(pattern, first))
    if not _BRINGS_ITS_X.isdisjoint(first.kinds):
        context = with_own_x(context, scope, first.result)
    if pattern.batched:
        subjects = tuple(dict.fromkeys(id for event in events if (id := _subject(pattern, event)) is not None))
        amount = sum(event.amount for event in events) or len(events)
        context = context.with_objects(EVENT_SUBJECT.slot, subjects).with_number(THAT_MUCH.name, amount)
    moves = {each.subject: each.result for each in moment.events if isinstance(each, Move) and each.subject is not None}
    named = (context.source, *(event.subject for event in events))
    return evolve(context, event_moved=context.event_moved.update({id: moves[id] for id in named if id in moves}))


def _rule(pattern: Pattern, is_mana: bool) -> str:
    if is_mana:
        return TriggerRule.TRIGGERED_MANA
    if pattern.looks_back:
        return TriggerRule.LOOKS_BACK
    return TriggerRule.ENTERS if "enters" in pattern.kinds else TriggerRule.TRIGGERS
