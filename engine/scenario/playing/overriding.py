"""Writing into a script what the judge does while something is under way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from attrs import evolve, frozen

from engine.model.questions import HandWork
from engine.scenario.format import Answer, Scenario, Step
from engine.scenario.playing.outcome import Asked
from engine.scenario.playing.playthrough import Playthrough
from engine.scenario.playing.recording import (
    cut_at,
    exact_answers,
    is_override,
    override_at,
    reopened,
    step_answers,
    with_answer,
    with_changed_step,
    with_queued,
    with_replaced,
    with_step,
    without_keys,
)
from engine.scenario.playing.references import References
from engine.terms.errors import InputError

Override = Callable[[References], Step]
"""It becomes a step only where it goes in, as a name may mean something else there."""


@frozen
class Overridden:
    played: Playthrough
    step: Step
    place: int
    """The frame that it follows."""
    number: int
    """The step of the script that holds it, or that it is."""


def opening_for(played: Playthrough, place: int) -> int | None:
    """The frame after which an override goes in, if it is given at this one.

    What cannot be divided is finished first. If it waits for an answer, it is taken up afresh after the override.
    """
    earlier = reversed(range(len(played.timeline))[: place + 1]) if played.open and not played.open.spot else ()
    return next(_openings(played, [*range(place, len(played.timeline)), *earlier]), None)


def _openings(played: Playthrough, places: Iterable[int]) -> Iterator[int]:
    return (n for n in places if played.timeline[n].at_priority or played.timeline[n].is_opening)


def overridden(played: Playthrough, place: int, override: Override, *, asking: bool = False) -> Overridden:
    """Play with the override at an opening, or at the nearest one where play can go on from it.

    That is a later one, unless the judge is `asking` about the open question.
    """
    first = _tried(played, place, override, asking)
    others = range(place - 1, -1, -1) if asking else range(place + 1, len(played.timeline))
    tried, frames = first, played.timeline
    for other in _openings(played, others):
        if not _is_needed(tried) or (asking and frames[tried.place].at_priority):
            break
        try:
            tried = _tried(played, other, override, asking)
        except InputError:
            break
    return first if _is_needed(tried) else tried


def _is_needed(tried: Overridden) -> bool:
    return any(each.kind == "needed" for each in tried.played.problems)


def _tried(played: Playthrough, place: int, override: Override, asking: bool) -> Overridden:
    frame = played.timeline[place]
    step = override(played.references(frame.state))
    if frame.at_priority and not asking:
        before = played.replay(cut_at(played, place))
        return Overridden(before.replay(with_step(before, step)), step, place, len(before.scenario.script) + 1)
    number = played.open.step if asking and played.open else frame.step
    return Overridden(played.replay(_with_override(played, place, number, step, asking)), step, place, number)


def _with_override(played: Playthrough, place: int, number: int, override: Step, asking: bool) -> Scenario:
    """What came later is dropped. When `asking`, the later steps stay, as do the answers that still mean the same."""
    scenario, count = played.scenario, played.timeline[place].state.event_count
    answer = override_at(played, place, number, [override])
    if not number:
        first, *others = scenario.players
        return evolve(scenario, players=(evolve(first, choices=(*first.choices, answer)), *others))
    step, own = scenario.script[number - 1], [each for each in played.asked if each.step == number]
    if any(each.acting and each.source == "key" and each.state.event_count >= count for each in own):
        step, own = without_keys(step, own)
    earlier = [each for each in own if each.state.event_count < count]
    step = evolve(step, choices=(*step_answers(played, earlier), answer))
    if not asking:
        return evolve(scenario, script=(*scenario.script[: number - 1], step))
    later = [each for each in own[len(earlier) :] if each.source == "step"]
    step = evolve(step, choices=step.choices + exact_answers(played, list(filter(is_override, later))))
    after = played.replay(with_changed_step(scenario, number, step))
    return _answered_again(after, [each for each in later if not is_override(each)])


def _answered_again(played: Playthrough, earlier: list[Asked]) -> Scenario:
    """A question is asked afresh once its options are other than they were."""
    for asked in earlier:
        if played.open and played.open.question == asked.question and not isinstance(asked.question, HandWork):
            with suppress(InputError):
                played = played.replay(with_answer(played, asked.value))
    return played.scenario


def with_hand_work(played: Playthrough, steps: Sequence[Step]) -> Scenario:
    """These steps are all that is done so far for the open unread line, which stays open."""
    asked = played.open
    assert asked is not None and isinstance(asked.question, HandWork)
    answer = Answer("by_hand", steps=tuple(steps), text=asked.question.line, unfinished=True)
    if not asked.value:
        return with_queued(played, asked, answer)
    if answer.steps[: len(asked.value.steps)] == asked.value.steps or not asked.step:
        return with_replaced(played, asked, answer)
    begun = next(each for each in reversed(played.asked) if each.value is asked.value)
    return with_hand_work(played.replay(reopened(played, begun)), steps)


def with_forced_targets(played: Playthrough, ids: Sequence[int]) -> Scenario:
    """The open question takes these targets, and the trace keeps the rule that they break."""
    asked = played.open
    assert asked is not None
    own = [each for each in played.asked if each.step == asked.step]
    aimed = [each for each in own if each.acting and each.question.topic == "targets"]
    targets = [played.references(each.state).to(id) for each in aimed for id in each.value]
    targets += map(played.references(asked.state).to, ids)
    choices = step_answers(played, [each for each in own if each not in aimed])
    step = evolve(played.scenario.script[asked.step - 1], targets=tuple(targets), choices=choices, force=True)
    return with_changed_step(played.scenario, asked.step, step)


def override_behind(played: Playthrough, number: int) -> Asked | None:
    """The override in mid-step that an event, known by its number, is a part of."""
    timeline = played.timeline
    place = timeline.place_of(number)
    start = next(n for n in range(place - 1, -1, -1) if timeline[n].is_opening or timeline[n].at_priority or not n)
    found = (each for each in reversed(played.asked) if each.state.event_count == timeline[start].state.event_count)
    return next(filter(is_override, found), None)


def without_override(played: Playthrough, made: Asked) -> Scenario:
    """The answers to its own questions go with it."""
    if not made.step:
        return with_replaced(played, made, None)
    others = [each for each in played.asked if each.step == made.step and made not in (each, each.within)]
    step = evolve(played.scenario.script[made.step - 1], choices=step_answers(played, others))
    return with_changed_step(played.scenario, made.step, step)


def without_open_override(played: Playthrough) -> Scenario:
    """Takes back the judge's step that the open question is for."""
    made = played.open and played.open.within
    assert made is not None
    if is_override(made):
        return without_override(played, made)
    after = played.replay(with_replaced(played, made, evolve(made.value, steps=made.value.steps[:-1], unfinished=True)))
    used = step_answers(after, [each for each in after.asked if each.step == made.step])
    return with_changed_step(after.scenario, made.step, evolve(after.scenario.script[made.step - 1], choices=used))


def overrides_alone(played: Playthrough) -> Playthrough | None:
    """The last step is taken back, and the overrides in it stand as steps, if they do the same without it."""
    *script, last = played.scenario.script
    steps = [step for answer in last.choices if answer.form == "override" for step in answer.steps]
    after = played.replay(evolve(played.scenario, script=(*script, *steps)))

    def done(each: Playthrough) -> object:
        events = (event for frame, event in each.timeline.events() if frame.step > len(script))
        return [(event.kind, event.subject) for event in events if event.cause and event.cause.kind == "judge"]

    return after if steps and after.steps_done == len(after.scenario.script) and done(after) == done(played) else None
