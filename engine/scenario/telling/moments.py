"""Which moments, events and cards of a played scenario matter to someone who only sees pictures of it."""

from collections.abc import Iterable

from engine.model.events.base import Event
from engine.model.events.zones import Cease, Move
from engine.model.objects import Snapshot
from engine.scenario.playing import Playthrough
from engine.scenario.telling.annotations import placed
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import Zone
from engine.timeline import Frame

MOST_KEY_MOMENTS = 8
SMALL_BOARD = 10
"""Up to this many permanents other than basic lands are all shown."""
_PAYING = ("mana", "mana spent", "tap", "activate", "total cost")

Told = tuple[Frame, Event]


def told(played: Playthrough, after: int, until: int) -> list[Told]:
    """The events worth a sentence in the frames after one place, up to and including another."""
    frames = played.timeline.frames[after + 1 : until + 1]
    events = [(frame, event) for frame in frames for event in frame.events if not event.routine]
    last_payment = max((event.index for _, event in events if event.kind == "mana spent"), default=0)
    return [(frame, event) for frame, event in events if not _is_bookkeeping(event, last_payment)] or events


def _is_bookkeeping(event: Event, last_payment: int) -> bool:
    if event.index <= last_payment and event.kind in _PAYING:
        return event.kind != "activate" or event.subject is None
    if event.kind == "target" or (isinstance(event, Move) and event.to is Zone.STACK):
        return True
    return isinstance(event, Move | Cease) and event.rule == CastingRule.SPELL_FINISHES


def key_moments(played: Playthrough, variation: str = "") -> list[int]:
    """Places of frames: each priority after something happened, and each frame that the judge marked or noted."""
    timeline, script = played.timeline, played.scenario.script
    marked = {place for place in placed(played, variation) if place is not None}
    marked |= {timeline.end_of(n) for n, step in enumerate(script[: played.steps_done], 1) if step.note}
    weights, last = {}, 0
    for place, frame in enumerate(timeline):
        if place and (frame.at_priority or place == len(timeline) - 1) and (events := told(played, last, place)):
            weights[place], last = len(events), place
    if not weights and not marked:
        return [len(timeline) - 1]
    always = marked | {max(weights, default=0)}
    spare = max(0, MOST_KEY_MOMENTS - len(always) - 1)
    heaviest = sorted(weights.keys() - always, key=lambda place: -weights[place])[:spare]
    return sorted({0, *always, *heaviest})


def notes_between(played: Playthrough, after: int, until: int) -> tuple[str, ...]:
    """The notes of the script's steps that end in that stretch."""
    steps = enumerate(played.scenario.script[: played.steps_done], 1)
    return tuple(step.note for n, step in steps if step.note and after < played.timeline.end_of(n) <= until)


def cards_that_matter(played: Playthrough) -> set[int]:
    """Physical cards: those that events are about or come from."""
    cards = set()
    for frame, event in told(played, 0, len(played.timeline)):
        ids = (*event.touched, event.cause.source if event.cause else None)
        cards |= {it.object.card for id in ids if id is not None and (it := frame.world.known(id))}
    return cards


def focus(frame: Frame, cards: set[int], events: Iterable[Event]) -> frozenset[int]:
    """The objects to show at a frame, where `events` are those told beside it."""
    world, touched = frame.world, {id for event in events for id in event.touched}
    permanents = [it for it in world.permanents() if not _is_plain_land(it) or it.object.card in cards]
    if len(permanents) > SMALL_BOARD:
        permanents = [it for it in permanents if it.object.card in cards or it.object.printed.statics]
    elif len(world.permanents()) <= SMALL_BOARD // 2:
        permanents = world.permanents()
    held = () if frame.events else (*world.zone(Zone.HAND), *world.zone(Zone.SIDEBOARD))
    to_come = [it for it in held if it.object.card in cards]
    return frozenset(touched.union(it.id for it in (*permanents, *to_come)))


def _is_plain_land(it: Snapshot) -> bool:
    return it.is_a("Basic") and it.values == it.object.printed
