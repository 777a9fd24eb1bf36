"""Drives the rules' procedures: records each moment, and finds an answer to each question."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from attrs import evolve, frozen

from engine.model.actions import Action
from engine.model.controlling import decider
from engine.model.events.base import Event, Moment, Remark
from engine.model.events.judge import Assumed
from engine.model.questions import CardName, Declare, HandWork, ManaSources, Opening, Pick, Question, Retarget, Word
from engine.model.refusal import Illegal
from engine.model.state import State
from engine.oracle import compile_card
from engine.rules.game import Game, Proc
from engine.rules.turns.overrides import step_in
from engine.rules.turns.priority import take
from engine.rules.world import world_of
from engine.scenario.editing.spot import Spot
from engine.scenario.format import Answer, Step
from engine.scenario.playing.actions import override_for
from engine.scenario.playing.answering.declarations import Declaration
from engine.scenario.playing.answering.keys import Keys
from engine.scenario.playing.answering.queues import Queue, draw
from engine.scenario.playing.answering.writing import spoken
from engine.scenario.playing.cards import Cards
from engine.scenario.playing.occasions import is_due
from engine.scenario.playing.outcome import Asked, Source
from engine.scenario.playing.references import Labels, References
from engine.terms.citations.beyond import ControlRule
from engine.terms.errors import LimitError
from engine.terms.names import fold
from engine.terms.pulse import pulse
from engine.terms.zones import Zone
from engine.timeline import Frame

MAX_EVENTS = 50_000
MAX_MOMENTS = 20_000
"""Questions count too. On a board that is larger than usual, each counts for more."""
_USUAL_SIZE = 200

Procedure = Callable[[Game], Proc[Any]]


class Open(Exception):
    """Play stops at a question for the user."""

    def __init__(self, asked: Asked) -> None:
        self.asked = asked


@frozen(eq=False)
class Mark:
    """A point that play can go back to."""

    state: State
    frames: int
    last_frame: Frame | None
    asked: int
    choices: Queue
    queues: tuple[Queue, ...]
    work: int


class Runner:
    def __init__(self, state: State, cards: Cards, labels: Labels, *, ask: bool) -> None:
        self.state = state
        self.cards = cards
        self.labels = labels
        self.ask = ask
        """Whether a question with no answer stops play, instead of being given the usual answer."""
        self.frames: list[Frame] = []
        self.asked: list[Asked] = []
        self.step = 0
        self.is_live = False
        """Whether the judge is playing the step now."""
        self.spot: Spot | None = None
        self.choices: Queue = ()
        self.queues = tuple(seat.choices for seat in cards.scenario.players)
        self.declaration: Declaration | None = None
        self.work = 0

    @property
    def references(self) -> References:
        return References(self.state, self.labels)

    def mark(self) -> Mark:
        last = self.frames[-1] if self.frames else None
        return Mark(self.state, len(self.frames), last, len(self.asked), self.choices, self.queues, self.work)

    def go_back(self, mark: Mark) -> None:
        self.state, self.choices, self.queues = mark.state, mark.choices, mark.queues
        del self.frames[mark.frames :], self.asked[mark.asked :]
        if mark.last_frame:
            self.frames[-1] = mark.last_frame

    def take(self, action: Action, step: Step | None = None) -> None:
        """From one priority to the next. `step` gives the action's targets and the like."""
        self.run(partial(take, action=action), step, forced=step is not None and step.force)

    def run(self, procedure: Procedure, step: Step | None = None, *, forced: bool = False, quiet: bool = False) -> None:
        """A `quiet` procedure is part of the set-up: nothing triggers, and it leaves no frames."""
        _Drive(self, procedure, step, forced, quiet).run()

    def due_override(self) -> tuple[Source, Answer] | None:
        """It leaves its queue. Before the script there is no step to hold it, so a player does."""
        for seat, queue in enumerate([self.choices] if self.step else self.queues):
            for place, answer in enumerate(queue):
                if answer.form == "override" and is_due(answer, self.frames, self.step, self.labels):
                    rest = queue[:place] + queue[place + 1 :]
                    if self.step:
                        self.choices = rest
                        return "step", answer
                    self.queues = (*self.queues[:seat], rest, *self.queues[seat + 1 :])
                    return "player", answer
        return None

    def spend(self, state: State) -> None:
        pulse()
        self.work += max(_USUAL_SIZE, len(state.zone(Zone.BATTLEFIELD)) + len(state.objects) // 4)
        if state.event_count > MAX_EVENTS:
            raise LimitError(f"Play is over the limit of {MAX_EVENTS:,} events; it may be in an endless loop.")
        if self.work > MAX_MOMENTS * _USUAL_SIZE:
            raise LimitError("Play is over the limit of events for a board of this size; it may be in an endless loop.")


class _Drive:
    """One procedure, from its start to its end."""

    def __init__(self, runner: Runner, procedure: Procedure, step: Step | None, forced: bool, quiet: bool) -> None:
        self.runner = runner
        self.procedure = procedure
        self.quiet = quiet
        self.new_game = partial(_new_game, runner.state, forced, quiet)
        self.game = self.new_game()
        self.keys = Keys(step) if step else None
        self.by_hand: list[tuple[Asked, Keys]] = []
        self.given: list[Any] = []

    def run(self) -> None:
        runner, running, answer = self.runner, self.procedure(self.game), None
        while True:
            try:
                yielded = running.send(answer)
            except StopIteration:
                break
            except KeyError as missing:
                if (id := missing.args[0]) not in self.game.taken_away:
                    raise
                raise self.game.missing(id) from missing
            if isinstance(yielded, Opening):
                answer = self._override(yielded)
                continue
            if not self.game.acting:
                self._finish_keys()
            runner.spend(self.game.state)
            if isinstance(yielded, Moment):
                self._record(yielded)
            answer = None if isinstance(yielded, Moment) else self._answer(yielded)
        self._finish_keys()
        runner.state = self.game.state
        if runner.frames and not self.quiet:
            runner.frames[-1] = evolve(
                runner.frames[-1],
                state=runner.state,
                at_priority=runner.state.priority is not None or runner.state.over,
            )

    def _finish_keys(self) -> None:
        keys, self.keys = self.keys, None
        if keys:
            keys.finish()

    def _record(self, moment: Moment) -> None:
        if not self.quiet:
            self.runner.frames.append(Frame(moment, self.runner.step, moment.after))

    def _override(self, opening: Opening) -> Iterator[Action] | None:
        runner, frames = self.runner, self.runner.frames
        if frames and frames[-1].step == runner.step:
            frames[-1] = evolve(frames[-1], is_opening=True)
        due = runner.due_override()
        self.given.append(due and [])
        if due is None:
            return None
        runner.asked.append(Asked(opening, self.game.state, runner.step, *due))
        return self._by_hand(runner.asked[-1], self.given[-1])

    def _answer(self, question: Question[Any]) -> Any:
        runner, state = self.runner, self.game.state
        source, value = self._find(question, References(state, runner.labels))
        within = self.by_hand[-1][0] if self.by_hand else None
        acting = self.keys is not None and within is None
        asked = Asked(question, state, runner.step, source, value, acting, runner.spot, within)
        if source == "assumed" and runner.ask and not self.quiet and (runner.is_live or not question.is_minor):
            raise Open(evolve(asked, source="open", value=None))
        runner.asked.append(asked)
        if isinstance(question, HandWork):
            self.given.append(None if value is None else [])
            return None if value is None else self._by_hand(asked, self.given[-1])
        is_controlled = question.controller == decider(state, question.player)
        if source == "assumed" and not self.quiet:
            self._tell(assumption(asked))
        elif is_controlled and source != "rules" and not self.keys and not self.quiet:
            self._tell(_decision(asked))
        self.given.append(value)
        return value

    def _tell(self, remark: Event) -> None:
        aside = Game(self.game.state, observed=False)
        self._record(next(each for each in aside.commit([remark]) if isinstance(each, Moment)))
        self.game.state = aside.state

    def _find(self, question: Question[Any], references: References) -> tuple[Source, Any]:
        runner = self.runner
        keys = self.by_hand[-1][1] if self.by_hand else self.keys
        if keys and (settled := keys.settle(question, references)):
            return "key", settled[0]
        if isinstance(question, Declare):
            if runner.declaration and runner.declaration.step.verb == question.topic:
                self.game.forced = runner.declaration.step.force
                return "key", runner.declaration.answer(question, references)
            return "rules", question.default
        is_payment = isinstance(question, ManaSources)
        if is_payment and not runner.cards.scenario.manual_mana:
            return "rules", question.default
        behind = cache(self._choice_behind)
        if drawn := draw(runner.choices, question, references, behind):
            runner.choices = drawn[1]
            return "step", self._spelled(question, drawn[0])
        for player in (each for each in (question.controller, question.player) if each is not None):
            if drawn := draw(runner.queues[player], question, references, behind):
                runner.queues = (*runner.queues[:player], drawn[1], *runner.queues[player + 1 :])
                return "player", self._spelled(question, drawn[0])
        is_settled = not runner.ask if is_payment else question.is_forced or question.topic in ("coin", "die")
        return "rules" if is_settled else "assumed", question.default

    def _spelled(self, question: Question[Any], value: Any) -> Any:
        """A card name as it is printed, however it was typed."""
        if not (isinstance(question, Word) and question.free and (card := self.runner.cards.printed(value))):
            return value
        faces = compile_card(card).faces
        return next((CardName.of(face) for face in faces if fold(face.name) == fold(value)), value)

    def _choice_behind(self) -> tuple[Question[Any], References] | None:
        """The choice that saying yes leads to, and saying no does not. A target is never one."""
        after_yes, events, state = self._after(True)
        if not isinstance(after_yes, Pick | Retarget) or (events and isinstance(after_yes, Retarget)):
            return None
        after_no = self._after(False)[0]
        is_asked_anyway = after_no is not None and (after_no.prompt, after_no.player) == (
            after_yes.prompt,
            after_yes.player,
        )
        if is_asked_anyway or (isinstance(after_yes, Pick) and after_yes.topic == "targets"):
            return None
        return after_yes, References(state, self.runner.labels)

    def _after(self, answer: bool) -> tuple[Question[Any] | None, int, State]:
        """Replay with this answer: the next question, how many moments come before it, and the state then."""
        game, waiting, moments = self.new_game(), [answer, *reversed(self.given)], 0
        running, sent = self.procedure(game), None
        try:
            while isinstance(yielded := running.send(sent), Moment | Opening) or waiting or _is_in_passing(yielded):
                if isinstance(yielded, Moment):
                    self.runner.spend(game.state)
                    moments, sent = moments + (not waiting), None
                else:
                    sent = waiting.pop() if waiting else yielded.default
        except (StopIteration, Illegal):
            return None, moments, game.state
        return yielded, moments, game.state

    def _by_hand(self, asked: Asked, done: list[Action]) -> Iterator[Action]:
        """Each step's names are looked up only when the steps before it are done."""
        for step in asked.value.steps:
            self.runner.choices = step.choices + self.runner.choices
            self.by_hand.append((asked, Keys(step)))
            done.append(override_for(step, References(self.game.state, self.runner.labels)))
            yield done[-1]
            self.by_hand.pop()[1].finish()
        if asked.value.unfinished and self.runner.ask and not self.quiet:
            raise Open(evolve(asked, state=self.game.state, source="open"))


def _is_in_passing(question: Question[Any]) -> bool:
    """It may come between an option and the choice that the option leads to."""
    return question.is_minor or isinstance(question, ManaSources)


def _new_game(state: State, forced: bool, quiet: bool) -> Game:
    game = Game(state, observed=not quiet, forced=forced)
    game.acting, game.judge = quiet, None if quiet else step_in
    return game


def _decision(asked: Asked) -> Remark:
    question, world = asked.question, world_of(asked.state)
    text = f"{world.name(question.controller)} makes this choice for {world.name(question.player)}: {question.prompt}"
    return Remark(rule=ControlRule.DECIDES, text=text, player=question.controller, other=question.source)


def assumption(asked: Asked) -> Assumed:
    question, world = asked.question, world_of(asked.state)
    about = f" for {world.name(question.source)}" if question.source and world.known(question.source) else ""
    answer = spoken(question, asked.value, world)
    text = f"Assumed: {question.asked_of(world.name)} answers {answer}{about}. The question was: {question.prompt}"
    return Assumed(rule=question.rule, text=text, player=question.player, other=question.source)
