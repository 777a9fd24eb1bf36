"""Writes what the judge does in Play into the script. Acting before its end starts a variation."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from app.phrasing import sentence
from app.window.faults import show_fault
from app.window.main import Window
from app.window.study import Study
from engine.explain.routine import routine_places
from engine.model.questions import Pairs
from engine.scenario import editing
from engine.scenario.editing import lines
from engine.scenario.files.script import ACTIONS
from engine.scenario.format import Step
from engine.scenario.playing import (
    Asked,
    Playthrough,
    Problem,
    References,
    cut_at,
    declaration_for,
    reopened,
    why_not,
    with_answer,
    with_step,
)
from engine.scenario.playing.offers import coming_declaration
from engine.scenario.playing.overriding import overrides_alone, without_open_override
from engine.scenario.playing.wording import described
from engine.terms.errors import InputError, LimitError

_PASSING = ("resolve", "go_to", "pass")
_LONGEST_NAME = 60


class Moves(QObject):
    declaration_begun = Signal(object)
    """The pairs that it starts with."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self.folds = window.settings.get("fold routine events", True)
        self._hurrying = False
        """After an answer, play runs on to the end of its step."""

    @property
    def study(self) -> Study:
        return self._window.study

    # Where the judge can act

    @property
    def acting_place(self) -> int | None:
        """No player acts in the middle of a resolution, so this is the next moment when a player has priority."""
        study = self.study
        if not study.playing or (study.question and not study.declaring):
            return None
        places = range(study.place, study.last + 1)
        return next((place for place in places if study.played.timeline[place].at_priority), None)

    @property
    def references(self) -> References | None:
        """Those by which a step taken now names things. None if none can be taken."""
        study, place = self.study, self.acting_place
        return None if place is None else study.played.references(study.played.timeline[place].state)

    def stop_after(self, played: Playthrough, place: int, by: int = 1) -> int:
        """The next moment, or with -1 the one before, that is not folded away."""
        folded = routine_places(played.timeline) if self.folds else ()
        place += by
        while place in folded:
            place += by
        return place

    # Acting

    def act(self, step: Step, *, hurry: bool = True) -> None:
        """Without `hurry`, only the first of its events is shown."""
        study, base = self.study, self.base()
        done, script = len(base.scenario.script), study.played.scenario.script
        if base is not study.played and script[: done + 1] == (*base.scenario.script, step) and not study.stoppage:
            study.go_to(study.played.timeline.end_of(done + 1))
            return
        self._hurrying = hurry
        line = study.line if base is study.played else self.new_line(described(step))
        self.record(described(step), base.replay(with_step(base, step)), line, done + 1)

    def answer(self, value: Any) -> None:
        study, asked = self.study, self.study.question
        if asked is None:
            return
        if study.declaring:
            self.act(declaration_for(asked.question.topic, value, study.references))
            return
        after = study.played.replay(with_answer(study.played, value))
        if asked.step:
            self.record("Answer", after, study.line, asked.step)
        else:
            study.commit("Answer", lines.with_line(study.scenario, study.line, after.scenario), played=after)

    def declare(self, verb: str, pairs: Pairs = ()) -> bool:
        """Start choosing attackers or blockers. Returns whether there are any to choose."""
        asked, references = coming_declaration(self.base(), verb), self.references
        options: Pairs = getattr(asked.question, "options", ()) if asked else ()
        if pairs and references and not set(pairs) <= set(options):
            self.act(declaration_for(verb, pairs, references))
        elif asked and pairs and set(dict(options)) == set(dict(pairs)) and asked.question.allows(pairs):
            self.act(declaration_for(verb, pairs, self.study.played.references(asked.state)))
        elif asked:
            self.study.declare(asked)
            self.declaration_begun.emit(pairs)
        return asked is not None

    def can_declare(self, verb: str) -> set[int]:
        asked = None if self.acting_place is None else coming_declaration(self.base(), verb)
        return set(dict(getattr(asked.question, "options", ()))) if asked else set()

    @property
    def can_take_back(self) -> bool:
        study, asked = self.study, self.study.question
        return asked is not None and (asked is study.declaring or 0 < asked.step == len(study.played.scenario.script))

    def take_back(self) -> None:
        """Drop the step that is waiting for an answer, and a variation that held nothing else."""
        study, asked = self.study, self.study.question
        if study.declaring:
            study.declare(None)
        elif asked and asked.within and self.can_take_back:
            after = study.played.replay(without_open_override(study.played))
            self.commit("Take back", after, study.line, len(after.timeline) if after.open else study.place)
        elif self.can_take_back and (kept := overrides_alone(study.played)):
            self.commit("Take back", kept, study.line, len(kept.timeline))
        elif self.can_take_back:
            script = study.played.scenario.script
            scenario, line = lines.remove_steps(study.scenario, study.line, len(script), len(script)), study.line
            if line and (other := lines.line_holding(scenario, script[:-1], besides=line)) is not None:
                scenario, line = lines.remove_line(scenario, line), other
            study.commit("Take back", scenario, line=line, place=study.played.timeline.end_of(len(script) - 1))

    def choose_again(self, asked: Asked) -> None:
        study = self.study
        name = self.new_line(f"Another choice at step {asked.step}")
        after = study.played.replay(reopened(study.played, asked))
        self._hurrying = False
        self.commit("Choose differently", after, name, len(after.timeline))

    def base(self) -> Playthrough:
        """The playthrough that ends where the judge acts."""
        study, place = self.study, self.acting_place
        if place is None:
            raise InputError("a question is open: answer it first" if study.played.open else "play has stopped here")
        if place == study.last and study.played.steps_done == len(study.played.scenario.script):
            return study.played
        return study.played.replay(cut_at(study.played, place))

    def new_line(self, name: str) -> str:
        return lines.free_name(self.study.scenario, name[:_LONGEST_NAME].strip())

    def record(self, label: str, after: Playthrough, line: str, number: int, place: int | None = None) -> None:
        """Keep it, unless the step with that number is refused. Without a `place` to show, play moves on."""
        problem = _obstacle(after, number)
        if problem is None and place is not None:
            self._hurrying &= after.open is not None
            self.commit(label, after, line, place)
        elif problem is None:
            is_whole = self._hurrying or after.scenario.script[number - 1].verb not in _PASSING
            start = self.study.place if line == self.study.line else after.timeline.end_of(number - 1)
            self.commit(
                label, after, line, after.timeline.end_of(number) if is_whole else self.stop_after(after, start)
            )
        elif problem.kind == "fault":
            show_fault(self._window, problem.message, problem.detail, after.scenario)
        else:
            remedies = {
                name: partial(self.record, label, mended, line, number, place)
                for name, mended in _remedies(after, number, problem)
            }
            self._window.refuse(sentence(problem.message.removeprefix("refused: ")), problem.refusal, remedies)

    def commit(self, label: str, after: Playthrough, line: str, place: int) -> None:
        study, is_new = self.study, line != self.study.line
        study.commit(label, lines.with_line(study.scenario, line, after.scenario), line=line, place=place, played=after)
        study.furthest = study.place
        if is_new:
            self._window.say("This is a new variation. The other line is kept.")


def _obstacle(played: Playthrough, number: int) -> Problem | None:
    """What stops that step, or will stop it however its open question is answered."""
    stopping = (each for each in played.problems if each.kind in ("refused", "input", "needed", "unread", "fault"))
    if problem := next((each for each in stopping if each.step == number), None):
        return problem
    if not (number and (asked := played.open) and asked.acting and asked.step == number):
        return None
    step = played.scenario.script[number - 1]
    if step.verb in ACTIONS and not (step.force or step.pairs):
        before = played.references(played.timeline[played.timeline.end_of(number - 1)].state)
        with suppress(LimitError, InputError):
            if refusal := why_not(evolve(step, choices=()), before):
                return Problem("refused", str(refusal), number, refusal=refusal)
    return None


def _remedies(refused: Playthrough, number: int, problem: Problem) -> Iterator[tuple[str, Playthrough]]:
    """Each gets past the refusal. Another player's turn is offered only if the step needs it, and can then be taken."""
    scenario = refused.scenario
    if problem.kind != "refused" or not number or (step := scenario.script[number - 1]).verb not in ACTIONS:
        return

    def for_free(played: Playthrough) -> Playthrough:
        return played.replay(evolve(played.scenario, free_mana=True))

    free = for_free(refused)
    if (besides_mana := _obstacle(free, number)) != problem:
        yield "Make mana free", free
    for seat, player in enumerate(scenario.players if number == 1 else ()):
        turned = refused.replay(editing.set_turn(scenario, seat=seat))
        left = _obstacle(turned, number)
        if left is None or (besides_mana and left != problem and _obstacle(for_free(turned), number) is None):
            yield f"Make it {player.name}’s turn", turned
    forced = refused.replay(lines.set_step(scenario, lines.MAIN, number, evolve(step, force=True)))
    if _obstacle(forced, number) != problem:
        yield "Allow it anyway", forced
