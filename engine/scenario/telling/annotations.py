"""The judge's marks. Each belongs to a moment, known by its script step and what happened there."""

from collections.abc import Iterator

from attrs import evolve

from engine.explain.view import AnnotationView
from engine.model.events.base import Event
from engine.model.objects import is_player
from engine.scenario.format import Annotation, Ref
from engine.scenario.playing import Playthrough
from engine.terms.errors import InputError
from engine.timeline import Frame


def anchored(annotation: Annotation, played: Playthrough, place: int, *on: int) -> Annotation:
    """The annotation, tied to the frame at `place` and to the objects or players `on`."""
    frame = played.timeline[place]
    references = played.references(frame.state)
    annotation = evolve(annotation, refs=tuple(map(references.to, on)), step=frame.step)
    if place == 0 or (place == played.timeline.end_of(frame.step) and frame.step):
        return annotation
    event = frame.events[0]
    annotation = evolve(annotation, event=event.kind, about=_parties(played, frame, event))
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


def annotations_at(played: Playthrough, place: int, variation: str = "") -> tuple[AnnotationView, ...]:
    own = placed(played, variation).get(place, ())
    return tuple(view for annotation in own for view in views_of(annotation, played, place))


def described(annotation: Annotation) -> str:
    words = f" “{annotation.text}”" if annotation.text else ""
    on = f" on {', '.join(ref.name for ref in annotation.refs)}" if annotation.refs else ""
    return f"{annotation.kind.capitalize()}{words}{on}, from step {annotation.step}"


def _ids(annotation: Annotation, played: Playthrough, place: int) -> list[int | None]:
    references = played.references(played.timeline[place].state)
    return [next(iter(references.named(ref)), None) for ref in annotation.refs]


def _parties(played: Playthrough, frame: Frame, event: Event) -> tuple[Ref, ...]:
    """Plain names, since the place of an object among its namesakes changes as they move."""
    references, names = played.references(frame.state), []
    for id in _involved(event):
        try:
            names.append(Ref(references.to(id).name))
        except InputError:
            continue
    return tuple(dict.fromkeys(names))[:2]


def _involved(event: Event) -> list[int]:
    return [id for id in (event.result, event.other, event.player) if id is not None]


def _fitting_places(annotation: Annotation, played: Playthrough) -> Iterator[int]:
    for place, frame in enumerate(played.timeline):
        if frame.step == annotation.step and (
            events := [e for e in frame.events if annotation.event in (e.kind, *e.kinds)]
        ):
            references = played.references(frame.state)
            for event in events:
                known = [id for id in (*_involved(event), *event.touched) if is_player(id) or frame.world.known(id)]
                if all(references.among(ref, known) for ref in annotation.about):
                    yield place
                    break
