"""The judge's marks. Each belongs to a moment, known by its script step and what happened there."""

from collections.abc import Iterator

from attrs import evolve

from engine.explain.view import AnnotationView
from engine.scenario.format import Annotation
from engine.scenario.playing import Playthrough
from engine.scenario.playing.occasions import fitting_places, parties


def anchored(annotation: Annotation, played: Playthrough, place: int, *on: int) -> Annotation:
    """The annotation, tied to the frame at `place` and to the objects or players `on`."""
    frame = played.timeline[place]
    references = played.references(frame.state)
    annotation = evolve(annotation, refs=tuple(map(references.to, on)), step=frame.step)
    if place == 0 or (place == played.timeline.end_of(frame.step) and frame.step):
        return annotation
    event = frame.events[0]
    annotation = evolve(annotation, event=event.kind, about=parties(event, references))
    return evolve(annotation, nth=list(_fitting_places(annotation, played)).index(place) + 1)


def place_of(annotation: Annotation, played: Playthrough) -> int | None:
    """None if its moment, or what it points at, is gone."""
    if annotation.event:
        places = list(_fitting_places(annotation, played))[annotation.nth - 1 :]
    elif annotation.step > played.steps_done + bool(played.open):
        places = []
    else:
        places = [played.timeline.end_of(annotation.step) if annotation.step else 0]
    return places[0] if places and None not in _ids(annotation, played, places[0]) else None


def placed(played: Playthrough, variation: str = "") -> dict[int | None, list[Annotation]]:
    """One script's annotations by the place of their frame. Those that are lost are under None."""
    found: dict[int | None, list[Annotation]] = {}
    for annotation in played.scenario.annotations:
        if annotation.variation == variation:
            found.setdefault(place_of(annotation, played), []).append(annotation)
    return found


def views_of(annotation: Annotation, played: Playthrough, place: int) -> tuple[AnnotationView, ...]:
    ids = _ids(annotation, played, place)
    if annotation.kind == "arrow":
        return (AnnotationView("arrow", ids[0], ids[-1], annotation.text),)
    return tuple(AnnotationView(annotation.kind, id, text=annotation.text) for id in ids or [None])


def described(annotation: Annotation) -> str:
    words = f" “{annotation.text}”" if annotation.text else ""
    on = f" on {', '.join(ref.name for ref in annotation.refs)}" if annotation.refs else ""
    return f"{annotation.kind.capitalize()}{words}{on}, from step {annotation.step}"


def _ids(annotation: Annotation, played: Playthrough, place: int) -> list[int | None]:
    references = played.references(played.timeline[place].state)
    return [next(iter(references.named(ref)), None) for ref in annotation.refs]


def _fitting_places(annotation: Annotation, played: Playthrough) -> Iterator[int]:
    return fitting_places(played.timeline.frames, annotation.step, annotation.event, annotation.about, played.labels)
