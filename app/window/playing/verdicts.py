"""Which offers are legal now. They are worked out between the window's other tasks, to highlight their cards."""

import time
from collections.abc import Iterator

from attrs import evolve, frozen
from PySide6.QtCore import QObject, QTimer

from app.phrasing import sentence
from app.window.main import Window
from app.window.playing.moves import Moves
from engine.model.state import State
from engine.scenario.playing import References, why_not
from engine.scenario.playing.offers import Offer, offers
from engine.terms.errors import InputError, LimitError
from engine.terms.pulse import Stopped, listening
from engine.terms.zones import TurnStep, Zone

_SETTLE = 60
"""Milliseconds to wait, so that stepping quickly starts no work."""
_SLICE = 0.008
_LONGEST_TRIAL = 0.15
_DECLARED_AFTER = {TurnStep.MAIN1: "attack", TurnStep.BEGIN_COMBAT: "attack", TurnStep.ATTACKERS: "block"}


@frozen
class Verdict:
    offer: Offer
    why_not: str = ""
    """Empty if it is legal, or if only trying it will tell."""


class Verdicts(QObject):
    def __init__(self, window: Window, moves: Moves) -> None:
        super().__init__(window)
        self._window, self._moves = window, moves
        self._state: State | None = None
        self._known: dict[int, list[Verdict]] = {}
        self._playable: set[int] = set()
        self._work: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work_a_little)
        window.moved.connect(self._start)

    @property
    def playable(self) -> set[int]:
        return self._playable if self._window.study.state is self._state else set()

    def about(self, id: int) -> list[Verdict]:
        references = self._moves.references
        if references is None or self._window.study.question:
            return []
        if references.state is not self._state:
            self._state, self._known, self._playable = references.state, {}, set()
        if id not in self._known:
            self._known[id] = list(filter(None, (_judged(offer, references) for offer in offers(references, id))))
        return self._known[id]

    def _start(self) -> None:
        study = self._window.study
        self._timer.stop()
        if study.playing and study.frame.at_priority and not study.question:
            self._work = self._survey(study.state)
            self._timer.start(_SETTLE)

    def _work_a_little(self) -> None:
        due = time.monotonic() + _SLICE
        for _ in self._work:
            if time.monotonic() > due:
                self._timer.start(0)
                return
        self._window.highlight()

    def _survey(self, state: State) -> Iterator[None]:
        with_mana, found = self._window.study.scenario.manual_mana, set[int]()
        tops = [id for player in state.players for id in state.zone(Zone.LIBRARY, player.id)[-1:]]
        for id in (*(id for zone in Zone if zone is not Zone.LIBRARY for id in state.zone(zone)), *tops):
            if any(not each.why_not and (with_mana or not each.offer.is_for_mana) for each in self.about(id)):
                found.add(id)
            yield
        if not state.stack and (verb := _DECLARED_AFTER.get(state.turn.step)):
            found |= self._moves.can_declare(verb)
        self._playable = found


def _judged(offer: Offer, references: References) -> Verdict | None:
    due = time.thread_time() + _LONGEST_TRIAL

    def watch() -> None:
        if time.thread_time() > due:
            raise Stopped

    try:
        with listening(watch):
            refusal = why_not(evolve(offer.step, face_down=bool(offer.step.face_down)), references)
    except (LimitError, InputError, Stopped):
        return Verdict(offer) if offer.is_usual else None
    if refusal is None:
        return Verdict(offer)
    return Verdict(offer, sentence(str(refusal))) if offer.is_usual else None
