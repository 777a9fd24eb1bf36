"""Writes the judge's overrides into the script, at the moment on show."""

from collections.abc import Sequence
from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from app.phrasing import sentence
from app.window.main import Window
from app.window.playing.moves import Moves
from engine.model.objects import is_player
from engine.model.questions import HandWork
from engine.scenario.files.script import ACTIONS
from engine.scenario.format import Step
from engine.scenario.playing import (
    Asked,
    References,
    cut_at,
    opening_for,
    overridden,
    with_hand_work,
    with_step,
)
from engine.scenario.playing.overriding import Override, with_forced_targets
from engine.scenario.playing.wording import described
from engine.terms.errors import InputError


class Judging(QObject):
    declaration_resumed = Signal()
    """Attackers or blockers were being chosen before the override, and are again."""

    def __init__(self, window: Window, moves: Moves) -> None:
        super().__init__(window)
        self._window, self._moves = window, moves

    @property
    def can_override(self) -> bool:
        study = self._window.study
        return study.playing and not study.state.over and opening_for(study.played, study.place) is not None

    def override(self, override: Override, about: int | None = None) -> None:
        """`about` is the object or player that it is done to."""
        study, asked = self._window.study, self._window.study.question
        override = partial(_step, override, about)
        if study.declaring:
            self._before_declaration(study.declaring, override)
        elif asked and isinstance(asked.question, HandWork) and not asked.spot:
            self.set_hand_work((*(asked.value.steps if asked.value else ()), override(study.references)))
        elif (place := opening_for(study.played, study.place)) is None:
            raise InputError("play has stopped here")
        else:
            self._at(place, override)

    def set_hand_work(self, steps: Sequence[Step]) -> None:
        """All that the judge has done so far for the unread line that is open."""
        study = self._window.study
        if asked := study.question:
            after = study.played.replay(with_hand_work(study.played, steps))
            self._moves.record("Carry out by hand", after, study.line, asked.step, len(after.timeline))

    @property
    def can_force_targets(self) -> bool:
        study, asked = self._window.study, self._window.study.question
        is_for_targets = asked is not None and asked.acting and asked.step > 0 and asked.question.topic == "targets"
        return bool(asked and is_for_targets and study.played.scenario.script[asked.step - 1].verb in ACTIONS)

    def force_targets(self, ids: Sequence[int]) -> None:
        """The open question gets these targets, legal or not."""
        study = self._window.study
        if asked := study.question:
            after = study.played.replay(with_forced_targets(study.played, ids))
            self._moves.record("Allow an illegal target", after, study.line, asked.step)

    def _at(self, place: int, override: Override) -> None:
        study, moves = self._window.study, self._moves
        played, frames, shown = study.played, study.played.timeline.frames, study.place
        is_last = not any(each.is_opening or each.at_priority for each in frames[place + 1 :])
        asking = played.open is not None and is_last and bool(study.question or not frames[place].at_priority)
        if not asking and (frames[place].at_priority or not frames[place].step):
            place = moves.acting_place or 0
            moves.act(override(played.references(frames[place].state)))
        else:
            done = overridden(played, place, override, asking=asking)
            after, place, label = done.played, done.place, described(done.step)
            if (
                asking
                and moves.can_take_back
                and (refusal := next((p.refusal for p in after.problems if p.refusal), None))
            ):
                text = sentence(f"after that, what is under way is illegal: {refusal}")
                self._window.refuse(text, refusal, {"Take it back, and override": partial(self._instead, override)})
                return
            line = study.line if asking or self._is_at_the_front(place) else moves.new_line(label)
            stop = None if asking and after.open else opening_for(after, place + 1)
            moves.record(label, after, line, done.number, stop if stop and stop > place else len(after.timeline))
        skipped = frames[min(place, shown) + 1 : max(place, shown) + 1]
        if study.played is not played and any(event.kind != "trigger" for each in skipped for event in each.events):
            when = "after" if place > shown else "before"
            self._window.say(f"What was under way can’t be divided, so the override came {when} it.")

    def _instead(self, override: Override) -> None:
        """An action that can't be finished is reversed (733.1)."""
        self._moves.take_back()
        self.override(override)

    def _is_at_the_front(self, place: int) -> bool:
        """Whether nothing that the judge has seen or answered lies beyond the frame."""
        study = self._window.study
        played, frame = study.played, study.played.timeline[place]
        later = (each for each in played.asked if each.state.event_count >= frame.state.event_count)
        is_answered = any(each.source == "step" for each in later)
        return place >= study.furthest and frame.step == len(played.scenario.script) and not is_answered

    def _before_declaration(self, asked: Asked, override: Override) -> None:
        """It is not in the script yet, so play goes on until nothing but passing is left before it."""
        study, moves, verb = self._window.study, self._moves, asked.question.topic
        played, base = study.played, moves.base()
        trial = base.replay(evolve(base.scenario, script=(*base.scenario.script, Step(verb, force=True))))
        places = range(len(base.timeline) - 1, trial.timeline.place_of(asked.state.event_count))
        frames = trial.timeline
        stops = (n for n in places if frames[n].at_priority and not frames[n].state.passes)
        before = trial.replay(cut_at(trial, max(stops, default=places[0])))
        step = override(before.references())
        after = before.replay(with_step(before, step))
        line = study.line if base is played else moves.new_line(described(step))
        moves.record(described(step), after, line, len(after.scenario.script), len(after.timeline))
        if study.played is not played and not (study.question or study.state.stack) and moves.declare(verb):
            self.declaration_resumed.emit()


def _step(override: Override, about: int | None, references: References) -> Step:
    if about is not None and not is_player(about) and about not in references.state.objects:
        name = references.world.name(about) if references.world.known(about) else "its object"
        raise InputError(f"the override was not made, because {name} is part of something that can’t be divided")
    return override(references)
