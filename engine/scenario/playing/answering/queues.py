"""The answers that wait in a step and with each player."""

from collections.abc import Callable
from typing import Any

from engine.model.questions import HandWork, ManaSources, Pick, Question, Retarget, YesNo
from engine.scenario.format import Answer
from engine.scenario.playing.answering.fitting import Fit, fit, flag_of
from engine.scenario.playing.references import References
from engine.terms.names import fold

_MOST_IN_A_ROW = 200

Queue = tuple[Answer, ...]
Behind = Callable[[], tuple[Question[Any], References] | None]
"""Gives the choice that saying yes would lead to, if there is one."""


def draw(
    queue: Queue, question: Question[Any], references: References, behind: Behind = lambda: None
) -> tuple[Any, Queue] | None:
    """The first fitting answer's value, and the queue without it."""
    asked = (question.player, question.controller)
    places = [n for n, each in enumerate(queue) if references.seat(each.by, question.player) in asked]
    answers = [queue[place] for place in places]
    for start in range(len(answers)):
        if found := _fit(question, answers[start : start + _MOST_IN_A_ROW], references, behind):
            used = places[start : start + found.used]
            kept = (found.rest if place in used else each for place, each in enumerate(queue))
            return found.value, tuple(filter(None, kept))
    return None


def _fit(question: Question[Any], answers: list[Answer], references: References, behind: Behind) -> Fit | None:
    answer = answers[0]
    if isinstance(question, HandWork):
        is_its_line = fold(question.line).startswith(fold(answer.text)) and bool(answer.text or not question.is_read)
        return Fit(answer) if answer.form == "by_hand" and is_its_line else None
    if isinstance(question, ManaSources):
        ids = references.distinct(answer.refs, question.options)
        return Fit(tuple(ids)) if answer.form == "list" and None not in ids else None
    if found := fit(question, answers, references):
        return found
    flag = flag_of(answer)
    if isinstance(question, YesNo) and flag is None and answer.form in ("value", "list") and (later := behind()):
        if not answer.refs:
            return Fit(False)
        return Fit(True, used=0) if fit(later[0], answers, later[1]) else None
    if flag is not None and (declined := _declined(question)) is not None:
        chosen = fit(question, answers[1:], references) if flag and answers[1:] else None
        if chosen:
            return Fit(chosen.value, chosen.used + 1)
        return Fit(next((each for each in question.answers() if each != declined), declined) if flag else declined)
    return None


def _declined(question: Question[Any]) -> tuple[int, ...] | None:
    """What "no" means, for a choice that is itself a "may"."""
    if isinstance(question, Pick) and question.topic == "may":
        return ()
    if isinstance(question, Retarget) and question.topic == "may":
        return question.current
    return None
