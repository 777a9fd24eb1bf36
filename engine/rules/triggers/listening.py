"""Whether one triggered ability triggers on one event (603.2), and if not, the part that failed."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from attrs import evolve, frozen
from immutables import Map

from engine.abilities.ability import Triggered
from engine.abilities.amounts import THAT_MUCH
from engine.abilities.effects.triggers import EVENT_X, OnceEachTurn
from engine.abilities.filters import ITSELF, PERMANENT, HasColor, HasType, Relation, conjuncts
from engine.abilities.node import walk
from engine.abilities.patterns import Pattern, TriggeredBy
from engine.abilities.rule_changes import AlterTriggers, Delay
from engine.abilities.selectors import (
    CONTROLLER_THEN,
    EVENT_CAUSER,
    EVENT_OTHER,
    EVENT_PLAYER,
    EVENT_SUBJECT,
    HOST,
    HOST_THEN,
    PERMANENTS_TARGETED,
    TARGET_THEN,
    Related,
)
from engine.model.context import Context
from engine.model.events.base import Event, Moment
from engine.model.events.effects import AbilityTriggered, DoneOnce
from engine.model.events.zones import UNSEEN, Move
from engine.model.state import Lasting, State
from engine.rules.layers.in_force import Rule
from engine.rules.matching import WRONG_KIND, Mismatch, mismatch, out_of_place, parties, with_event, with_own_x
from engine.rules.permissions import heeds
from engine.rules.scope import Scope, relation, role, tests
from engine.rules.world import World, world_of

heeds(AlterTriggers)

_BRINGS_ITS_X = frozenset({"enters", "turn face up"})
_ABOUT_A_ZONE = frozenset({"enters", "leaves", "dies", "move"})


@frozen(eq=False)
class Listener:
    """A triggered ability that is working."""

    ability: Triggered
    context: Context
    instance: int = 0
    """Tells apart equal abilities of one object."""
    delay: Lasting | None = None
    """What created it, if it is a delayed triggered ability."""


@frozen(eq=False)
class Occurrence:
    """A trigger event: one event, or for "one or more" all the simultaneous ones."""

    listener: Listener
    pattern: Pattern
    events: tuple[Event, ...]
    context: Context


def delayed_listener(delay: Delay, context: Context, lasting: Lasting | None = None) -> Listener:
    """It remembers the objects of what created it, but has modes and targets of its own (603.7c)."""
    ability = Triggered(delay.patterns, delay.effect, delay.condition, text=delay.words)
    own = evolve(context, objects=context.objects.update(context.targets), targets=Map(), modes=(), actor=None)
    return Listener(ability, own, delay=lasting)


class Happening:
    """A moment, as triggered abilities see it."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment
        self.by_kind: dict[str, list[Event]] = {}
        for event in moment.events:
            for kind in dict.fromkeys(event.kinds):
                self.by_kind.setdefault(kind, []).append(event)

    def world(self, looking_back: bool) -> World:
        return world_of(self.moment.before if looking_back else self.moment.after)

    @cached_property
    def _by_subject(self) -> dict[int | None, list[Event]]:
        found: dict[int | None, list[Event]] = {}
        for event in self.moment.events:
            for id in {event.subject, event.result}:
                found.setdefault(id, []).append(event)
        return found

    @cached_property
    def _findable(self) -> dict[int, int]:
        """What each object became, if it went to a public zone (400.7e)."""
        moves = (each for each in self.moment.events if isinstance(each, Move) and not each.to.is_hidden)
        return {each.subject: each.result for each in moves if each.subject is not None}

    def unfit(self, listener: Listener, pattern: Pattern, event: Event) -> Mismatch | None:
        """Why the event is not the trigger event, if it is not."""
        scope = Scope(self.world(pattern.looks_back), listener.context)
        if isinstance(event, Move) and UNSEEN in event.becomes.marks and _asks_what_it_is(pattern):
            return Mismatch("subject", pattern.subject, _subject(pattern, event))
        if failed := mismatch(pattern, event, scope, _subject(pattern, event)):
            return failed
        if pattern.zones and not listener.delay and (it := scope.source) and it.object.zone not in pattern.zones:
            return Mismatch("zone", listener.ability, it.id)
        return None

    def occurrences(self, listener: Listener, looking_back: bool | None = None) -> Iterator[Occurrence]:
        """One event that fits two of its conditions is still one occurrence (603.2c)."""
        taken: set[int] = set()
        listener = self._following_casts(listener) if listener.delay else listener
        for pattern in listener.ability.patterns:
            if looking_back not in (None, pattern.looks_back):
                continue
            if pattern.subject == ITSELF and not listener.delay:
                near = self._by_subject.get(listener.context.source, [])
            else:
                near = self.by_kind.get(pattern.kinds[0], [])
            events = [each for each in near if each.index not in taken and not self.unfit(listener, pattern, each)]
            if len(events) > 1 and events[0].kind == "step" and EVENT_PLAYER not in walk(listener.ability):
                del events[1:]  # Teammates share a step (805.4d).
            taken.update(event.index for event in events)
            for group in _grouped(pattern, events):
                yield Occurrence(listener, pattern, group, self._context(listener, pattern, group))

    def _following_casts(self, listener: Listener) -> Listener:
        """A delayed ability knows a card that it speaks of as the spell or the land that this becomes (400.7h, i)."""
        results = {event.result for kind in ("cast", "play") for event in self.by_kind.get(kind, ())}
        moves = (past.event for past in self.moment.after.this_turn("move")) if results else ()
        became = {each.subject: each.result for each in moves if each.result in results}
        moved = listener.context.moved.update({old: new for old, new in became.items() if old and new})
        return evolve(listener, context=evolve(listener.context, moved=moved))

    def _context(self, listener: Listener, pattern: Pattern, events: Sequence[Event]) -> Context:
        first, scope = events[0], Scope(self.world(pattern.looks_back), listener.context)
        context = _with_x(with_event(listener.context, first, _subject(pattern, first), pattern), scope, first)
        if pattern.batched:
            subjects = tuple(dict.fromkeys(id for each in events if (id := _subject(pattern, each)) is not None))
            others = tuple(dict.fromkeys(each.other for each in events if each.other is not None))
            context = context.with_objects(EVENT_SUBJECT.slot, subjects).with_objects(EVENT_OTHER.slot, others)
            context = context.with_number(THAT_MUCH.name, sum(each.amount for each in events) or len(events))
        context = _with_targets(_with_controllers(context, listener.ability, scope), listener.ability, pattern, scope)
        if first.cause and first.cause.controller is not None and EVENT_CAUSER in walk(listener.ability):
            context = context.with_objects(EVENT_CAUSER.slot, (first.cause.controller,))
        if HOST_THEN in walk(listener.ability):
            context = context.with_objects(HOST_THEN.name, tuple(scope.select(HOST)))
        if not isinstance(first, Move):
            return context
        found = {each.subject: self._findable[each.subject] for each in events if each.subject in self._findable}
        if (it := scope.source) and it.object.attached_to in found and it.is_a("Aura") and it.id in self._findable:
            found[it.id] = self._findable[it.id]  # 400.7f
        return evolve(context, event_moved=context.event_moved.update(found))

    def hindrance(self, occurrence: Occurrence, earlier: Sequence[AbilityTriggered] = ()) -> Mismatch | None:
        """Why the ability does not trigger although its event occurred. `earlier` are its triggerings just now."""
        listener, ability, after = occurrence.listener, occurrence.listener.ability, self.world(looking_back=False)
        if late := out_of_place(occurrence.pattern, occurrence.events[0], Scope(after, listener.context)):
            return late
        if ability.condition and not (scope := Scope(after, occurrence.context)).holds(ability.condition):
            return Mismatch("if", ability.condition, scope=scope)
        if ability.limit and len(earlier) + _times_triggered(listener, after.state) >= ability.limit:
            return Mismatch("limit", ability)
        if (once := ability.once_each_turn) and is_done(once, occurrence.context, after.state):
            return Mismatch("done", once)
        silencer = self._silencer(occurrence)
        return Mismatch("silenced", silencer.effect.effect, silencer.source) if silencer else None

    def _silencer(self, occurrence: Occurrence) -> Rule[AlterTriggers] | None:
        """A card's own "from anywhere" ability is not about dying (603.6c). Leaving a graveyard can be entering."""
        pattern, listener = occurrence.pattern, occurrence.listener
        if pattern.kinds[0] == "move" and pattern.subject == ITSELF:
            return None
        rules = alterations(self.world(pattern.looks_back), listener, occurrence)
        if pattern.kinds[0] == "leaves graveyard":
            entering = evolve(occurrence, pattern=Pattern(("enters",)))
            each_alone = (evolve(entering, events=(event,)) for event in occurrence.events)
            found = [alterations(self.world(looking_back=False), listener, each) for each in each_alone]
            if all(any(rule.change.silences for rule in each) for each in found):
                rules += found[0]
        return next((rule for rule in rules if rule.change.silences), None)

    def why_not(self, listener: Listener, event: Event) -> Mismatch | None:
        """The nearest that the event came to making the ability trigger. None if it did."""
        for occurrence in self.occurrences(listener):
            if any(each.index == event.index for each in occurrence.events):
                return self.hindrance(occurrence)
        misses = (self.unfit(listener, pattern, event) for pattern in listener.ability.patterns)
        return next((miss for miss in misses if miss and miss != WRONG_KIND), WRONG_KIND)


def alterations(world: World, listener: Listener, occurrence: Occurrence | None = None) -> list[Rule[AlterTriggers]]:
    """An effect on an object's abilities is not about the delayed ones that it creates (603.2d)."""
    found, source = [], listener.context.source
    heard, events = (occurrence.pattern.kinds[0], occurrence.events) if occurrence else ("", ())
    for rule in world.rules(AlterTriggers):
        change, scope = rule.change, rule.scope(world)
        if change.source and (listener.delay or source is None or not scope.matches(change.source, source)):
            continue
        if not change.causes or any(_is_cause(cause, heard, events, scope) for cause in change.causes):
            found.append(rule)
    return found


def _is_cause(cause: Pattern, heard: str, events: Sequence[Event], scope: Scope) -> bool:
    """An ability that triggers on a sacrifice or a land play is not caused by the dying or the entering."""
    asked = cause.kinds[0]
    if asked in _ABOUT_A_ZONE and (heard not in _ABOUT_A_ZONE or (asked == "enters") != (heard == "enters")):
        return False
    return any(not mismatch(cause, event, scope, _subject(cause, event)) for event in events)


@tests(TriggeredBy)
def _triggered_by(node: TriggeredBy, scope: Scope) -> bool:
    triggering = scope.context.event
    assert isinstance(triggering, AbilityTriggered)
    event, kinds = triggering.trigger.context.event, triggering.trigger.ability.listens_for
    if event is None or (node.own and triggering.subject != event.result):
        return False
    return any(_is_cause(cause, kind, [event], scope) for cause in node.causes for kind in kinds & set(event.kinds))


def _asks_what_it_is(pattern: Pattern) -> bool:
    """Neither "creature card" nor "noncreature card" fits what is undefined (701.9c)."""
    return pattern.subject is not None and any(isinstance(node, HasType | HasColor) for node in walk(pattern.subject))


def _subject(pattern: Pattern, event: Event) -> int | None:
    return event.subject if pattern.looks_back else event.result


def _grouped(pattern: Pattern, events: list[Event]) -> list[tuple[Event, ...]]:
    if not pattern.batched:
        return [(event,) for event in events for _ in range(event.amount if pattern.per_unit else 1)]
    groups: dict[tuple[int | None, ...], list[Event]] = {}
    for event in events:
        groups.setdefault(parties(event, pattern.per), []).append(event)
    return [tuple(group) for group in groups.values()]


def _with_controllers(context: Context, ability: Triggered, scope: Scope) -> Context:
    """After "a creature an opponent controls enters", "that player" stays the same if the creature changes hands."""
    for party in (EVENT_SUBJECT, EVENT_OTHER):
        if Related(CONTROLLER_THEN, party) in walk(ability):
            controllers = tuple(map(scope.board.controller, context.objects[party.slot]))
            context = context.with_objects(f"{party.slot}'s {CONTROLLER_THEN}", controllers)
    return context


def _with_targets(context: Context, ability: Triggered, pattern: Pattern, scope: Scope) -> Context:
    """After "a spell that targets only a single creature", "that creature" stays the same if it leaves (608.2h)."""
    if not any(Related(each, EVENT_SUBJECT) in walk(ability) for each in (TARGET_THEN, PERMANENTS_TARGETED)):
        return context
    targets = (id for spell in context.objects[EVENT_SUBJECT.slot] for id in relation["target"](scope, spell))
    parts = conjuncts(pattern.subject) if pattern.subject else ()
    wanted = [part.to for part in parts if isinstance(part, Relation) and part.relation == "target"]
    meant = (id for id in targets if all(scope.among(each, id) for each in wanted))
    return context.with_objects(TARGET_THEN, tuple(dict.fromkeys(meant)))


role(HOST_THEN.name)(lambda scope: scope.context.objects.get(HOST_THEN.name) or scope.select(HOST))
relation(TARGET_THEN)(lambda scope, id: scope.context.objects.get(TARGET_THEN) or relation["target"](scope, id))


@relation(PERMANENTS_TARGETED)
def _permanents_targeted(scope: Scope, id: int) -> list[int]:
    return [each for each in relation[TARGET_THEN](scope, id) if scope.matches(PERMANENT, each)]


def _with_x(context: Context, scope: Scope, event: Event) -> Context:
    """X is that of the spell or ability that the trigger event is about (107.3e, 107.3m)."""
    if not _BRINGS_ITS_X.isdisjoint(event.kinds):
        return with_own_x(context, scope, event.result)
    if "monstrous" in event.kinds:
        return context.with_number("x", event.amount)  # 701.37c
    stack, about = scope.state.stack, None
    if event.kind in ("cast", "activate"):
        about = event.subject
    elif "cycle" in event.kinds and stack:
        about = stack[-1]
    if about is None or not (it := scope.known(about)) or not (chosen := it.object.context) or not chosen.x:
        return context
    is_own = context.source in (event.subject, event.other) and "x" not in context.numbers
    return context.with_number("x" if is_own else EVENT_X.name, chosen.x)


def _times_triggered(listener: Listener, state: State) -> int:
    return sum(
        isinstance(event := past.event, AbilityTriggered)
        and (event.subject, event.instance) == (listener.context.source, listener.instance)
        and event.trigger.ability == listener.ability
        for past in state.this_turn("trigger")
    )


def is_done(once: OnceEachTurn, context: Context, state: State) -> bool:
    """Whether the source's controller has taken the action this turn (603.2h)."""
    return any(
        isinstance(event := past.event, DoneOnce)
        and (event.subject, event.player, event.action) == (context.source, context.controller, once.action)
        for past in state.this_turn("done once")
    )
