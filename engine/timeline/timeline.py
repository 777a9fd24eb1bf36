"""Every moment of a game in order. States are frozen and share their structure, so going back is free."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator

from attrs import frozen

from engine.model.events.base import Event, Moment
from engine.model.state import State
from engine.rules.world import World, world_of
from engine.terms.english import capitalized

Observer = Callable[[Event, State, State], object]
"""Is told of an event, with the state before and after it."""


@frozen(eq=False)
class Frame:
    """One place to stop: a batch of simultaneous events, and the table just after it."""

    moment: Moment
    step: int
    """The step of the script that it belongs to, from 1. What comes before the script has 0."""
    state: State
    """The state after the events, and after the bookkeeping that follows them, such as who gets priority."""
    at_priority: bool = False
    """Nothing is under way: a player has priority, or the game is over."""
    is_opening: bool = False
    """The judge can step in here. Not so within a payment or a declaration, nor between an event and its triggers."""

    @property
    def events(self) -> tuple[Event, ...]:
        return self.moment.events

    @property
    def world(self) -> World:
        return world_of(self.state)

    @property
    def is_routine(self) -> bool:
        return bool(self.events) and all(event.routine for event in self.events)

    def sentence(self, event: Event) -> str:
        """One of its events as a judge would read it aloud."""
        because = f" because {event.because}" if event.because else ""
        text = capitalized(event.sentence(world_of(self.moment.after).name)) + because
        return text if text.endswith((".", ".”", "?", "?”")) else f"{text}."


class Timeline:
    """Frame 0 is the starting board, which has no events."""

    def __init__(self, frames: Iterable[Frame]) -> None:
        self.frames = tuple(frames)

    def __len__(self) -> int:
        return len(self.frames)

    def __getitem__(self, place: int) -> Frame:
        return self.frames[place]

    def __iter__(self) -> Iterator[Frame]:
        return iter(self.frames)

    @property
    def event_count(self) -> int:
        return self.frames[-1].state.event_count if self.frames else 0

    def events(self) -> Iterator[tuple[Frame, Event]]:
        return ((frame, event) for frame in self.frames for event in frame.events)

    def place_of(self, number: int) -> int:
        """The place of the frame that holds an event, counted from 1. Number 0 is the starting board."""
        if not self.frames or not 0 <= number <= self.event_count:
            raise IndexError(f"there is no event {number}; the last is {self.event_count}")
        return bisect_left(self.frames, number, key=lambda frame: frame.moment.after.event_count)

    def at(self, number: int) -> Frame:
        return self.frames[self.place_of(number)]

    def event(self, number: int) -> Event:
        frame = self.at(number)
        return frame.events[number - frame.moment.before.event_count - 1]

    def end_of(self, step: int) -> int:
        """The place of the frame that shows the table once a step of the script is over."""
        return bisect_right(self.frames, step, key=lambda frame: frame.step) - 1

    def replay(self, observer: Observer) -> None:
        for frame, event in self.events():
            observer(event, frame.moment.before, frame.moment.after)
