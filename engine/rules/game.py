"""A game in progress. Procedures are generators that yield each moment and each question."""

from __future__ import annotations

from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from attrs import evolve
from immutables import Map

from engine.abilities.changes import Continuous
from engine.model.context import Context
from engine.model.controlling import decider
from engine.model.draft import Draft
from engine.model.events.base import Cause, Event, Moment, Remark
from engine.model.events.designations import marked
from engine.model.objects import ObjectId, Snapshot, Timestamp
from engine.model.questions import HandWork, Opening, Pick, Question
from engine.model.refusal import Illegal, Refusal
from engine.model.state import Lasting, Past, State
from engine.rules.world import World, world_of
from engine.terms.citations.ordering import OrderRule
from engine.terms.errors import InputError
from engine.terms.registry import Hooks

T = TypeVar("T")
Proc = Generator[Moment | Question[Any], Any, T]
"""Across a yield a procedure keeps ids, never objects or state."""

observes: Hooks[Callable[[Game, Moment], Proc[None] | None]] = Hooks()
"""Observers are told of each moment just after it, and may add moments of their own."""


class StillNeeded(InputError):
    """The judge has taken away an object that the running procedure cannot do without."""


class Withdrawn(StillNeeded):
    """The judge has taken off the stack what was still being put there."""


class Game:
    def __init__(self, state: State, *, observed: bool = True, forced: bool = False) -> None:
        self.state = self.began = state
        self.observed = observed
        """False while a board is set up or a hypothesis is tried: nothing triggers."""
        self.forced = forced
        """The judge lets the action go ahead although the rules refuse it."""
        self.setting_up = False
        """While a board is set up, no other card's replacement effect applies to an entering permanent."""
        self.acting = False
        """True during the action itself, as opposed to the state-based actions and triggers that follow it."""
        self.cause = Cause()
        self.applied: frozenset[Hashable] = frozenset()
        """The replacement effects that what happens now is the result of (614.5)."""
        self.arriving: tuple[int, ...] = ()
        """The objects that are entering, while an effect modifies how one of them does (614.13)."""
        self.judge: Callable[[Game], Proc[None]] | None = None
        """Is called at each opening between two events, for the judge to step in."""
        self.taken_away: frozenset[int] = frozenset()
        """The objects that the judge has taken from under the running procedure."""
        self._undivided = 0

    @property
    def world(self) -> World:
        return world_of(self.state)

    def name(self, id: int | None) -> str:
        return self.world.name(id)

    def set(self, **changes: Any) -> None:
        """Bookkeeping that is no event, such as who has priority."""
        self.state = evolve(self.state, **changes)

    def change(self, id: int, **changes: Any) -> None:
        """Bookkeeping on one object."""
        self.set(objects=self.state.objects.set(id, evolve(self.state.objects[id], **changes)))

    def mark_player(self, id: int, word: str, value: object) -> None:
        """Keep a fact about one player. None takes it away."""
        players = self.state.players
        player = evolve(players[id], marks=marked(players[id].marks, word, value))
        self.set(players=(*players[:id], player, *players[id + 1 :]))

    def mark(self, word: str, value: object) -> None:
        """Keep a fact about the whole game. None takes it away."""
        self.set(marks=marked(self.state.marks, word, value))

    def add_effect(self, effect: Continuous, context: Context) -> None:
        """Begin a continuous effect without an event, with the next timestamp."""
        clock = Timestamp(self.state.clock + 1)
        self.set(effects=(*self.state.effects, Lasting(effect, context, clock)), clock=clock)

    def new_id(self) -> int:
        self.set(next_id=self.state.next_id + 1)
        return ObjectId(self.state.next_id - 1)

    @contextmanager
    def caused_by(self, cause: Cause, applied: frozenset[Hashable] = frozenset()) -> Iterator[None]:
        earlier = self.cause, self.applied
        self.cause, self.applied = cause, applied
        try:
            yield
        finally:
            self.cause, self.applied = earlier

    def following(self, moment: Moment) -> AbstractContextManager[None]:
        """For what an observer does because of a moment."""
        return self.caused_by(Cause("effect", event=moment.events[0].index))

    @contextmanager
    def undivided(self) -> Iterator[None]:
        """What is done within has no opening for the judge, so it may rely on what it has worked out."""
        self._undivided += 1
        try:
            yield
        finally:
            self._undivided -= 1

    def opening(self) -> Proc[None]:
        if self.judge and not self._undivided and not self.state.over:
            yield from self.judge(self)

    def as_one(self, procedure: Proc[T]) -> Proc[T]:
        """The judge steps in before it or after it, as with the payment of a cost (601.2h)."""
        count = self.state.event_count
        with self.undivided():
            result = yield from procedure
        if self.state.event_count > count:
            yield from self.opening()
        return result

    def ask(self, question: Question[T]) -> Proc[T]:
        """Forced questions are yielded too, since a queued answer that names the only option is used up."""
        if self.taken_away and isinstance(question, Pick) and (gone := self.taken_away.intersection(question.options)):
            raise self.missing(min(gone))
        if self.state.players[question.player].lost and not self.state.over and not question.is_forced:
            question = evolve(question, player=(yield from self._chooser_for(question.player)))
        if (master := decider(self.state, question.player)) != question.player and _is_a_decision(question):
            question = evolve(question, controller=master)
        answer: T = yield question
        return answer

    def _chooser_for(self, gone: int) -> Proc[int]:
        """An object's controller names who makes a choice for a player who has left. Else it is the next (800.4h)."""
        state, controller = self.state, self.cause.controller
        if self.cause.kind != "effect" or controller is None or state.players[controller].lost:
            return state.turn_order(gone)[0]
        opponents = () if gone in state.team_of(controller) else state.opponents(controller)
        question = Pick(
            player=controller,
            prompt=f"{self.name(gone)} has left the game. Choose who makes their choice.",
            rule=OrderRule.ANOTHER_CHOOSES,
            topic="chooser",
            options=opponents or state.turn_order(controller),
            is_minor=True,
        )
        return (yield from self.ask(question))[0]

    def missing(self, id: int) -> StillNeeded:
        return StillNeeded(f"what is under way cannot go on without {self.name(id)}; override it earlier or later")

    def require(self, refusal: Refusal | None, *despite: str) -> Proc[None]:
        """End the action as illegal if there is a refusal, which no other answer on these topics would avoid."""
        if refusal and not self.forced:
            raise Illegal(refusal, despite=frozenset(despite))
        if refusal:
            text = f"The judge allows this although {refusal.reason}"
            yield from self.commit([Remark(rule=refusal.rule, text=text, other=refusal.source, cause=Cause("judge"))])

    def note(self, text: str, rule: str, subject: int | None = None) -> Proc[None]:
        yield from self.commit([Remark(rule=rule, text=text, subject=subject)])

    def commit(self, events: Iterable[Event]) -> Proc[tuple[Event, ...]]:
        """Make the events happen at once, and publish them. What can be replaced goes through `perform` instead."""
        before = self.state
        batch = tuple(
            evolve(event, index=index, cause=event.cause or self.cause)
            for index, event in enumerate(events, before.event_count + 1)
        )
        if not batch:
            return ()
        draft = Draft(before, lambda id: world_of(before)[id])
        for event in batch:
            event.apply(draft)
        draft.set(event_count=before.event_count + len(batch), history=_remember(batch, before, draft.state.history))
        self.state = draft.finish()
        if not self.setting_up and (arrived := _arrivals(batch, self.state)):
            self.set(history=_remember(batch, before, before.history, arrived))
        moment = Moment(batch, before, self.state)
        yield moment
        with self.undivided():
            for observer in observes if self.observed else ():
                yield from observer(self, moment) or ()
        yield from self.opening()
        return batch


def _is_a_decision(question: Question[Any]) -> bool:
    """The others are for the judge, or are about what chance or a printing says."""
    return not isinstance(question, HandWork | Opening) and question.topic not in ("coin", "die", "lights")


def _arrivals(events: Iterable[Event], after: State) -> dict[int | None, Snapshot]:
    """The permanents that entered, as they were at that moment."""
    ids = [event.result for event in events if "enters" in event.kinds and event.result in after.objects]
    return {id: world_of(after)[id] for id in ids if id is not None}


def _remember(
    events: Iterable[Event], before: State, history: Past | None, arrived: Mapping[int | None, Snapshot] = Map()
) -> Past | None:
    for event in events:
        if not event.routine:
            seen = (world_of(before).known(id) for id in (event.subject, event.other) if id is not None)
            history = Past(event, tuple(filter(None, (*seen, arrived.get(event.result)))), history)
    return history


def finished(result: T | Proc[T]) -> Proc[T]:
    """Lets a registered function be a plain one when it has nothing to ask."""
    if isinstance(result, Generator):
        return (yield from result)
    return result
