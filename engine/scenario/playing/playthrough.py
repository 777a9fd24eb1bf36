"""A scenario once it has been played."""

from __future__ import annotations

import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property

from attrs import evolve

from engine.cards import Library
from engine.model.events.base import Moment
from engine.model.events.effects import LineNotRun
from engine.model.events.judge import Assumed
from engine.model.events.zones import Move
from engine.model.questions import HandWork
from engine.model.refusal import Illegal
from engine.model.state import State
from engine.rules.game import StillNeeded
from engine.rules.turns.priority import start
from engine.scenario.editing.spot import Spot
from engine.scenario.files.naming import Names
from engine.scenario.format import Scenario, Step
from engine.scenario.playing.actions import UnreadEffect
from engine.scenario.playing.answering.writing import unused
from engine.scenario.playing.cards import Cards, unfinished_lines
from engine.scenario.playing.expecting.expectations import failure
from engine.scenario.playing.outcome import Asked, Problem, UnreadLine
from engine.scenario.playing.references import Labels, References, printed_name
from engine.scenario.playing.runner import Mark, Open, Runner, assumption
from engine.scenario.playing.setup.building import Builder
from engine.scenario.playing.steps import run_step
from engine.terms.errors import InputError, LimitError
from engine.terms.names import fold
from engine.terms.zones import Zone
from engine.timeline import Frame, Timeline


def play(scenario: Scenario, library: Names | None = None, *, ask: bool = False) -> Playthrough:
    """Play the script. With `ask`, a question that has no answer stops it; without, the usual answer is assumed.

    Whatever goes wrong is among the result's `problems`. Only a board that names an unknown card or player raises
    InputError.
    """
    return Playthrough(scenario, library or Library.open(), ask=ask)


class Playthrough:
    """It never changes: edit the scenario, and `replay` it."""

    def __init__(self, scenario: Scenario, library: Names, *, ask: bool, earlier: Playthrough | None = None) -> None:
        self.scenario, self.library, self.ask = scenario, library, ask
        self.problems: list[Problem] = []
        self.open: Asked | None = None
        """The question at which play stopped."""
        self.spots: Mapping[Spot, int] = {}
        """The physical card at each place of the starting board."""
        self._cards = Cards(scenario, library)
        self._marks: list[Mark] = []
        """The point after each step that was completed, from the one before the script."""
        if earlier and (kept := earlier._steps_in_common(self)) is not None:
            self._resume(earlier, kept)
        else:
            self._begin()
        while len(self._marks) == self._runner.step + 1 <= len(scenario.script):
            self._play_step(scenario.script[self._runner.step])
        self.timeline = Timeline(self._runner.frames)

    def replay(self, scenario: Scenario) -> Playthrough:
        """Play an edited scenario, from the first step that differs."""
        return Playthrough(scenario, self.library, ask=self.ask, earlier=self)

    def variation(self, name: str) -> Playthrough:
        """Play one of the scenario's other scripts. It is the `script` of the result's scenario."""
        for each in self.scenario.variations:
            if each.name == name:
                return self.replay(evolve(self.scenario, script=each.script))
        raise InputError(f'there is no variation "{name}"', file=self.scenario.file)

    @property
    def state(self) -> State:
        """Where play ended or stopped."""
        return self.open.state if self.open and self.open.spot is None else self.timeline[-1].state

    @property
    def steps_done(self) -> int:
        return max(0, len(self._marks) - 1)

    @property
    def labels(self) -> Labels:
        return self._runner.labels

    @property
    def asked(self) -> list[Asked]:
        """Every question that was answered, in order."""
        return self._runner.asked

    def references(self, state: State | None = None) -> References:
        return References(state or self.state, self.labels)

    @cached_property
    def assumptions(self) -> list[str]:
        return [event.text for _, event in self.timeline.events() if isinstance(event, Assumed)]

    @cached_property
    def unread(self) -> list[UnreadLine]:
        """Every line of the scenario that the engine cannot run."""
        return self._cards.unread()

    @cached_property
    def incomplete(self) -> list[UnreadLine]:
        """The unread lines that could have applied: not those that stayed out of reach, or were done by hand."""
        if not self.unread:
            return []
        events = [event for _, event in self.timeline.events()]
        objects = [*self.timeline[0].state.objects.values(), *(e.becomes for e in events if isinstance(e, Move))]
        hidden = set(map(printed_name, objects))
        hidden -= {
            printed_name(plain) for plain in objects if not plain.zone.is_deck and plain.zone is not Zone.SIDEBOARD
        }
        reached = [event for event in events if isinstance(event, LineNotRun)]
        by_hand = {each.line for each in reached} - {each.line for each in reached if not each.by_hand}
        by_hand = {line for line in by_hand if fold(line) not in unfinished_lines(self.scenario)}
        return [each for each in self.unread if each.card not in hidden and each.line not in by_hand]

    def _begin(self) -> None:
        try:
            builder = Builder(self._cards, ask=self.ask)
        except InputError as error:
            error.file, error.line = self.scenario.file, error.line or self.scenario.line
            raise
        self._runner = runner = builder.runner
        self.spots = builder.spots
        with self._guarded(self.scenario.line):
            builder.build()
        is_built, state = not self.problems, evolve(runner.state, event_count=0)
        self.problems += builder.problems
        runner.state = state
        runner.frames.append(Frame(Moment((), state, state), 0, state))
        assumed = [
            each for each in runner.asked if each.source == "assumed" and not isinstance(each.question, HandWork)
        ]
        if self.ask and (own := [each for each in assumed if _board_can_answer(each)]):
            self.open = evolve(own[0], source="open", value=None)
        elif is_built:
            with self._guarded(self.scenario.line):
                runner.run(lambda game: game.commit(map(assumption, assumed)))
                runner.run(start)
                left = (each for queue in runner.queues for each in queue if each.form == "override")
                self.problems += [Problem("unused", unused(each), 0, each.line) for each in left]
                self._marks.append(runner.mark())

    def _steps_in_common(self, later: Playthrough) -> int | None:
        """None if the board differs."""
        old, new = self.scenario, later.scenario
        same_board = _board(old) == _board(new) and self._cards.hand_lines == later._cards.hand_lines
        if not (self._marks and same_board):
            return None
        pairs = zip(old.script[: self.steps_done], new.script, strict=False)
        changed = (n for n, (a, b) in enumerate(pairs) if a != b or a.is_live != b.is_live)
        return next(changed, min(self.steps_done, len(new.script)))

    def _resume(self, earlier: Playthrough, steps: int) -> None:
        mark = earlier._marks[steps]
        self._runner = runner = Runner(mark.state, self._cards, earlier.labels, ask=self.ask)
        runner.frames, runner.asked = list(earlier.timeline), list(earlier.asked)
        runner.go_back(mark)
        runner.step, runner.work = steps, mark.work
        self.spots, self._marks = earlier.spots, earlier._marks[: steps + 1]
        self.problems = [problem for problem in earlier.problems if problem.step <= steps]

    def _play_step(self, step: Step) -> None:
        runner = self._runner
        runner.step += 1
        runner.choices, runner.is_live = step.choices, step.is_live
        with self._guarded(step.line):
            if step.verb == "expect":
                self._expect(step)
            else:
                run_step(runner, step)
            for answer in runner.choices:
                self.problems.append(Problem("unused", unused(answer), runner.step, answer.line or step.line))
            self._marks.append(runner.mark())

    def _expect(self, step: Step) -> None:
        runner, references = self._runner, self._runner.references
        for expectation in step.expectations:
            runner.spend(runner.state)
            try:
                message = failure(expectation, references, runner.frames)
            except InputError as error:
                error.line = expectation.line
                raise
            if message:
                self.problems.append(Problem("expectation", message, runner.step, expectation.line))

    @contextmanager
    def _guarded(self, line: int) -> Iterator[None]:
        """Whatever stops play is recorded. A refused step is rolled back (733.1)."""
        step, report = self._runner.step, self.problems.append
        try:
            yield
        except Open as stop:
            self.open = stop.asked
        except Illegal as illegal:
            if self._marks:
                self._runner.go_back(self._marks[-1])
            report(Problem("refused", f"refused: {illegal.refusal}", step, line, illegal.refusal))
        except UnreadEffect as unread:
            report(Problem("unread", f"cannot run {unread}", step, line))
        except InputError as error:
            report(
                Problem("needed" if isinstance(error, StillNeeded) else "input", error.cause, step, error.line or line)
            )
        except LimitError as error:
            report(Problem("limit", str(error), step, line))
        except Exception as fault:
            message = f"the engine has a fault ({type(fault).__name__}: {fault})"
            report(Problem("fault", message, step, line, detail=traceback.format_exc()))


def _board_can_answer(asked: Asked) -> bool:
    """A permanent has `choices`, and an entry on the stack has only its keys."""
    spot = asked.spot
    return spot is not None and (spot.zone is not Zone.STACK or asked.question.topic in ("targets", "modes", "x"))


def _board(scenario: Scenario) -> Scenario:
    """Without the script, and without what has no bearing on play."""
    return evolve(scenario, script=(), variations=(), annotations=(), lesson=None, title="", notes="", rules=())
