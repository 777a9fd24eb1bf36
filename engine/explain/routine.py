"""The moments that a list of events can fold away."""

from functools import lru_cache

from engine.timeline import Frame, Timeline

_TAPPING_FOR_MANA = ["tap", "activate", "mana"]


@lru_cache(maxsize=4)
def routine_places(timeline: Timeline) -> frozenset[int]:
    """Priority passes and the like, and the tapping of sources for a payment where nothing took notice of it.

    The last moment is never among them.
    """
    frames = timeline.frames
    places = {place for place, frame in enumerate(frames) if frame.is_routine}
    for place, frame in enumerate(frames):
        if frame.events and frame.events[0].kind == "mana spent":
            while place > 3 and _is_plain_tapping(frames[place - 3 : place]):
                place -= 3
                places.update(range(place, place + 3))
    return frozenset(places - {len(frames) - 1})


def _is_plain_tapping(frames: tuple[Frame, ...]) -> bool:
    events = [event for frame in frames for event in frame.events]
    is_untouched = not any(event.applied for event in events) and not frames[-1].at_priority
    return is_untouched and [event.kind for event in events] == _TAPPING_FOR_MANA
