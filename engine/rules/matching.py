"""Whether an event fits a pattern, for triggers, replacement effects, prohibitions and history alike."""

from attrs import evolve, frozen

from engine.abilities.amounts import THAT_MUCH
from engine.abilities.node import Node
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import EVENT_OTHER, EVENT_PLAYER, EVENT_SUBJECT
from engine.model.context import Context
from engine.model.events.base import Event
from engine.rules.scope import Scope


@frozen
class Mismatch:
    """The part of a pattern that an event failed."""

    part: str
    """"kind", "subject", "player", "other" or "when"."""
    node: Node | None = None
    about: int | None = None


WRONG_KIND = Mismatch("kind")


def mismatch(pattern: Pattern, event: Event, scope: Scope, subject: int | None) -> Mismatch | None:
    """`subject` is the event's subject or its result, whichever exists on the scope's board."""
    kinds = event.kinds
    if not all(kind in kinds for kind in pattern.kinds):
        return WRONG_KIND
    for part, description, id in (
        ("subject", pattern.subject, subject),
        ("player", pattern.player, event.player),
        ("other", pattern.other, event.other),
    ):
        if description and (failed := description if id is None else scope.failure(description, id)):
            return Mismatch(part, failed, id)
    if pattern.when and not Scope(scope.board, with_event(scope.context, event, subject)).holds(pattern.when):
        return Mismatch("when", pattern.when)
    return None


def with_event(context: Context, event: Event, subject: int | None) -> Context:
    """The context in which "it", "that player" and "that much" speak of the event."""
    parts = {EVENT_SUBJECT.slot: subject, EVENT_PLAYER.slot: event.player, EVENT_OTHER.slot: event.other}
    return evolve(
        context,
        objects=context.objects.update({slot: () if id is None else (id,) for slot, id in parts.items()}),
        numbers=context.numbers.set(THAT_MUCH.name, event.amount),
        event=event,
    )


def with_own_x(context: Context, scope: Scope, subject: int | None) -> Context:
    """An ability about its own object's arrival uses the X that was paid for that (107.3m)."""
    cast = source.object.context if subject == context.source and (source := scope.source) else None
    return context.with_number("x", cast.x) if cast and "x" in cast.numbers else context
