"""Whether an event fits a pattern, for triggers, replacement effects, prohibitions and history alike."""

from collections.abc import Callable

from attrs import evolve, field, frozen

from engine.abilities.amounts import THAT_MUCH
from engine.abilities.filters import Is
from engine.abilities.node import Node
from engine.abilities.patterns import BY_AN_EFFECT, CausedBy, EventIs, Party, Pattern, WorkOf
from engine.abilities.selectors import EVENT_OTHER, EVENT_PLAYER, EVENT_SUBJECT, YOU
from engine.model.context import Context
from engine.model.events.base import Event
from engine.model.events.permanents import CountersAdded
from engine.model.events.zones import Move
from engine.model.state import Past
from engine.rules.board import Board
from engine.rules.scope import Scope, tests
from engine.terms.registry import Registry

event_fact: Registry[str, Callable[[Event, Scope], bool]] = Registry()
"""The words of `EventIs` that are not kinds of event."""
_YOURS = Is(YOU)


@frozen
class Mismatch:
    """The part of an ability or an effect that an event failed. engine.rules.near_misses puts it into words."""

    part: str
    """Of a pattern: "kind", "subject", "player", "other", "when" or "nth"."""
    node: Node | None = None
    about: int | None = None
    """The party that did not fit, or the source of the effect that interfered."""
    scope: Scope | None = field(default=None, eq=False)
    """Where a condition was false."""


WRONG_KIND = Mismatch("kind")


def mismatch(pattern: Pattern, event: Event, scope: Scope, subject: int | None) -> Mismatch | None:
    """`subject` is the event's subject or its result, whichever exists on the scope's board."""
    kinds = event.kinds
    for kind in pattern.kinds:
        if kind not in kinds:
            return WRONG_KIND
    if pattern.speaks_of_itself and scope.context.event is None:
        scope = Scope(scope.board, with_event(scope.context, event, subject), scope.candidate)
    for part, description, id in (
        ("subject", pattern.subject, subject),
        ("player", pattern.player, event.player),
        ("other", pattern.other, _other(event)),
    ):
        if description and (failed := description if id is None else scope.failure(description, id)):
            return Mismatch(part, failed, id)
    if pattern.when is None:
        return None
    scope = Scope(scope.board, with_event(scope.context, event, subject))
    return None if scope.holds(pattern.when) else Mismatch("when", pattern.when, scope=scope)


def _other(event: Event) -> int | None:
    """For what enters attached, it is the object or player that it is attached to."""
    return event.becomes.attached_to if event.other is None and isinstance(event, Move) else event.other


def past_fits(pattern: Pattern, past: Past, scope: Scope) -> bool:
    """Judges an earlier event of this turn by its objects as they were then."""
    event = past.event
    if pattern.kinds[0] not in event.kinds:
        return False
    seen = {it.id: it for it in past.seen}
    by_result = "enters" in pattern.kinds or pattern.kinds[0] == "to graveyard" or event.subject is None
    subject = event.result if by_result else event.subject
    if (
        by_result
        and isinstance(event, Move)
        and event.result not in seen
        and (arrived := scope.board.known(event.result))
    ):
        seen[arrived.id] = evolve(arrived, controller=event.becomes.controller)
    return not mismatch(pattern, event, Scope(Board(scope.state, scope.board.snapshots | seen), scope.context), subject)


def out_of_place(pattern: Pattern, event: Event, scope: Scope) -> Mismatch | None:
    """For a pattern that the event fits: whether it is not the first, second or other one that is asked for."""
    if not pattern.nth:
        return None
    earlier = sum(
        past_fits(pattern, past, scope)
        for past in scope.state.this_turn(pattern.kinds[0])
        if not 0 < event.index <= past.event.index and parties(past.event, pattern.per) == parties(event, pattern.per)
    )
    return None if earlier + 1 == pattern.nth else Mismatch("nth", pattern)


def parties(event: Event, which: tuple[Party, ...]) -> tuple[int | None, ...]:
    return tuple(getattr(event, party) for party in which)


def with_event(context: Context, event: Event, subject: int | None, pattern: Pattern | None = None) -> Context:
    """The context in which "it", "that player" and "that much" speak of the event.

    Where `pattern` does not mention a part, the words go on meaning what an earlier event made them mean.
    """
    objects, numbers = context.objects, context.numbers
    for slot, id, description in (
        (EVENT_SUBJECT.slot, subject, pattern and pattern.subject),
        (EVENT_PLAYER.slot, event.player, pattern and pattern.player),
        (EVENT_OTHER.slot, _other(event), pattern and pattern.other),
    ):
        if pattern is None or slot not in objects or description not in (None, _YOURS):
            objects = objects.set(slot, () if id is None else (id,))
    if pattern is None or pattern.has_amount or THAT_MUCH.name not in numbers:
        numbers = numbers.set(THAT_MUCH.name, event.amount)
    return evolve(context, objects=objects, numbers=numbers, event=event)


def with_own_x(context: Context, scope: Scope, subject: int | None) -> Context:
    """An ability about its own object's arrival uses the X that was paid for that (107.3m)."""
    cast = source.object.context if subject == context.source and (source := scope.source) else None
    return context.with_number("x", cast.x) if cast and "x" in cast.numbers else context


@tests(EventIs)
def _event_is(node: EventIs, scope: Scope) -> bool:
    event = scope.context.event
    assert event is not None
    return event_fact[node.word](event, scope) if node.word in event_fact else node.word in event.kinds


@tests(CausedBy)
def _caused_by(node: CausedBy, scope: Scope) -> bool:
    """Counters that a permanent enters with always come from an effect (614.16), and the judge stands in for one."""
    event = scope.context.event
    assert event is not None
    cause = event.cause
    if "counters added" in event.kinds and event.subject not in scope.state.objects and scope.known(event.subject or 0):
        return node.controller is None
    if node == BY_AN_EFFECT and isinstance(event, CountersAdded) and event.by_replacement:
        return True
    if cause is None or not (cause.kind in ("effect", "judge") or (cause.resolving and node.or_its_cost)):
        return False
    return node.controller is None or (
        cause.controller is not None and scope.matches(node.controller, cause.controller)
    )


@tests(WorkOf)
def _work_of(node: WorkOf, scope: Scope) -> bool:
    cause = scope.context.event.cause if scope.context.event else None
    return bool(cause and cause.kind == "effect" and cause.source and scope.matches(node.source, cause.source))
