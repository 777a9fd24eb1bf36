"""A moment of a step is known by what happened in it, which outlasts a change of the board as its number would not."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from engine.model.events.base import Event
from engine.model.objects import is_player
from engine.scenario.format import Answer, Ref
from engine.scenario.playing.references import Labels, References
from engine.terms.errors import InputError
from engine.timeline import Frame


def parties(event: Event, references: References) -> tuple[Ref, ...]:
    """Plain names, since the place of an object among its namesakes changes as they move."""
    names = []
    for id in _involved(event):
        with suppress(InputError):
            names.append(Ref(references.to(id).name))
    return tuple(dict.fromkeys(names))[:2]


def fitting_places(
    frames: Sequence[Frame], step: int, kind: str, about: Sequence[Ref], labels: Labels
) -> Iterator[int]:
    """Those of the step's frames that have an event of that kind, about those objects and players."""
    for place, frame in enumerate(frames):
        if frame.step == step and (events := [each for each in frame.events if kind in (each.kind, *each.kinds)]):
            references = References(frame.state, labels)
            for event in events:
                known = [id for id in (*_involved(event), *event.touched) if is_player(id) or frame.world.known(id)]
                if all(references.among(ref, known) for ref in about):
                    yield place
                    break


def is_due(override: Answer, frames: Sequence[Frame], step: int, labels: Labels) -> bool:
    """Whether the event that it follows has happened."""
    places = fitting_places(frames, step, override.event, override.refs, labels)
    return not override.event or sum(1 for _ in places) >= override.nth


def _involved(event: Event) -> list[int]:
    return [id for id in (event.result, event.other, event.player) if id is not None]
