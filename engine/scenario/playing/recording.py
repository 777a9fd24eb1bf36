"""Turning what a judge does at the table into a script. Each function gives an edited scenario to replay."""

from collections.abc import Sequence
from typing import Any, cast

from attrs import evolve

from engine.abilities.ability import Activated
from engine.model.actions import Action, Activate, Cast, Concede, MoveCard, Pass, PlayLand, Special
from engine.model.questions import HandWork, ManaSources, Opening, Pairs, YesNo
from engine.scenario.editing.pieces import Board
from engine.scenario.files.script import VERBS
from engine.scenario.format import Answer, Entry, Scenario, Step
from engine.scenario.playing.actions import abilities_named
from engine.scenario.playing.answering.writing import written
from engine.scenario.playing.occasions import fitting_places, parties
from engine.scenario.playing.outcome import Asked
from engine.scenario.playing.playthrough import Playthrough
from engine.scenario.playing.references import References, face_names
from engine.terms.errors import InputError

_KEYS = ("targets", "modes", "x", "using", "pay")
_MOST_REPEATS = 50
_SHORT = 40


def step_for(action: Action, references: References) -> Step:
    """The step that takes just this action. Its targets and other choices are asked when it is played."""
    by = references.state.players[action.player].name
    match action:
        case Pass():
            return Step("pass", by=by)
        case Concede():
            return Step("concede", by=by)
        case MoveCard():
            return Step("move", references.to(action.card), by, to=action.to)
        case Activate():
            return Step("activate", references.to(action.source), by, ability=_ability(action, references))
        case Cast() | PlayLand() | Special():
            names = face_names(references.state.objects[action.card])
            subject = references.to(action.card, None if action.face is None else names[action.face])
            if isinstance(action, Cast):
                return Step("cast", subject, by, face_down=action.face_down or None)
            verb = "play" if isinstance(action, PlayLand) else action.verb
            return Step(verb, subject, by) if verb in VERBS else Step("special", subject, by, ability=verb)
    raise ValueError(f"{type(action).__name__} has no step of its own; write one with the references' `to`")


def _ability(action: Activate, references: References) -> str | int | None:
    """How its text starts, which outlasts an edit of the board, or else its place."""
    source = references.world[action.source]
    abilities = source.values.all(Activated)
    if len(abilities) == 1:
        return None
    text = abilities[action.ability].text
    starts = ("".join(text.partition(":")[:2]), text[:_SHORT].rstrip(), text)
    exact = (start for start in starts if start and abilities_named(source, abilities, start) == [action.ability])
    return next(exact, action.ability + 1)


def declaration_for(verb: str, pairs: Pairs, references: References) -> Step:
    """An `attack` step for (attacker, defender) pairs, or a `block` step for (blocker, attacker) pairs."""
    return Step(verb, pairs=tuple((references.to(one), references.to(other)) for one, other in pairs))


def with_step(played: Playthrough, step: Step) -> Scenario:
    """The scenario with one more step at the end of its script."""
    scenario, step = played.scenario, evolve(step, is_live=True)
    return _spelled_out(played.replay(evolve(scenario, script=(*scenario.script, step))), len(scenario.script) + 1)


def with_answer(played: Playthrough, value: Any) -> Scenario:
    """The scenario with the open question answered. An unread line's answer is the judge's steps."""
    asked = played.open
    assert asked is not None
    question = asked.question
    if not question.allows(value):
        raise InputError("that is not a legal answer to this question")
    answer = written(question, value, played.references(asked.state))
    if asked.spot:
        return _on_the_board(played.scenario, asked, answer)
    if asked.value:
        return with_replaced(
            played, asked, evolve(asked.value, steps=asked.value.steps + answer.steps, unfinished=False)
        )
    return with_queued(played, asked, answer)


def with_replaced(played: Playthrough, asked: Asked, answer: Answer | None) -> Scenario:
    """The scenario with another answer, or none, in place of the judge's steps that a question took."""

    def replaced(queue: tuple[Answer, ...]) -> tuple[Answer, ...]:
        place = queue.index(asked.value)
        return (*queue[:place], *filter(None, [answer]), *queue[place + 1 :])

    scenario = played.scenario
    if asked.step and asked.value in (step := scenario.script[asked.step - 1]).choices:
        return with_changed_step(scenario, asked.step, evolve(step, choices=replaced(step.choices)))
    seats = (
        evolve(each, choices=replaced(each.choices)) if asked.value in each.choices else each
        for each in scenario.players
    )
    return evolve(scenario, players=tuple(seats))


def with_queued(played: Playthrough, asked: Asked, answer: Answer) -> Scenario:
    later = played
    # An earlier choice with one option uses up an answer that names it, so the answer may have to be given again.
    for _ in range(_MOST_REPEATS):
        later = later.replay(_queued(later, asked, answer))
        if later.open is None or len(later.asked) > len(played.asked):
            return _spelled_out(later, asked.step)
    raise InputError("that answer cannot be written into the script; give the card an id")


def _queued(played: Playthrough, asked: Asked, answer: Answer) -> Scenario:
    """In the step, unless it would get ahead of an answer that a player had waiting."""
    scenario, seat = played.scenario, asked.question.player
    if asked.step and not any(each.step == asked.step and each.source == "player" for each in played.asked):
        step = scenario.script[asked.step - 1]
        return with_changed_step(scenario, asked.step, evolve(step, choices=(*step.choices, answer)))
    players = list(scenario.players)
    players[seat] = evolve(players[seat], choices=(*players[seat].choices, answer))
    return evolve(scenario, players=tuple(players))


def _on_the_board(scenario: Scenario, asked: Asked, answer: Answer) -> Scenario:
    assert asked.spot is not None
    board = Board(scenario)
    piece = board.at(asked.spot)
    if isinstance(entry := piece.entry, Entry):
        piece.entry = evolve(entry, choices=(*entry.choices, answer))
    elif asked.question.topic == "targets":
        piece.entry = evolve(entry, targets=(*(entry.targets or ()), *answer.refs))
    elif asked.question.topic == "modes":
        piece.entry = evolve(entry, modes=answer.numbers)
    else:
        piece.entry = evolve(entry, x=int(answer.refs[0].name))
    return board.close()


def with_changed_step(scenario: Scenario, number: int, step: Step) -> Scenario:
    return evolve(scenario, script=(*scenario.script[: number - 1], step, *scenario.script[number:]))


def _spelled_out(played: Playthrough, number: int) -> Scenario:
    """Once a step is complete, its own keys hold its targets, modes, X, optional costs and the sources that paid."""
    scenario = played.scenario
    if not 0 < number <= played.steps_done:
        return scenario
    step, asked = scenario.script[number - 1], [each for each in played.asked if each.step == number]
    keys = [key for key in _KEYS if key in VERBS[step.verb] and getattr(step, key) is None]
    own = [each for each in asked if each.acting and each.question.topic in keys and each.source != "player"]
    if not own:
        return scenario
    values: dict[str, Any] = {}
    for each in own:
        topic = each.question.topic
        values[topic] = each.value if topic == "x" else (*values.get(topic, ()), *_key_items(played, each))
    choices = step_answers(played, [each for each in asked if each not in own])
    spelled = with_changed_step(scenario, number, evolve(step, choices=choices, **values))
    return spelled if _course(played.replay(spelled)) == _course(played) else scenario


def _key_items(played: Playthrough, asked: Asked) -> list[object]:
    question, references = asked.question, played.references(asked.state)
    if isinstance(question, YesNo):
        return [question.keyword] * asked.value
    if isinstance(question, ManaSources):
        timeline = played.timeline
        frames = timeline.frames[timeline.place_of(asked.state.event_count) + 1 : timeline.end_of(asked.step) + 1]
        used = (event.other for frame in frames for event in frame.events if event.kind == "activate")
        return [references.to(id) for id in dict.fromkeys(used) if id is not None and id in question.options]
    answer = written(question, asked.value, references)
    return [*answer.refs, *answer.numbers]


def exact_answers(played: Playthrough, asked: Sequence[Asked], since: int = 0) -> tuple[Answer, ...]:
    """Each names just what it was taken to mean, in a step that begins with the frame at `since`.

    An unread line that was left undone has none.
    """

    def exact(each: Asked) -> Answer | None:
        if not isinstance(each.question, HandWork | Opening):
            return written(each.question, each.value, played.references(each.state))
        if each.value is None:
            return None
        steps = tuple(evolve(step, choices=()) for step in each.value.steps)  # Theirs are among the asked.
        if isinstance(each.question, HandWork):
            return evolve(cast(Answer, each.value), steps=steps)
        return override_at(played, played.timeline.place_of(each.state.event_count), each.step, steps, since)

    return tuple(filter(None, map(exact, asked)))


def override_at(played: Playthrough, place: int, number: int, steps: Sequence[Step], since: int = 0) -> Answer:
    """The answer that takes these steps at an opening of the script's step. It is tied to no other override."""
    timeline, answer = played.timeline, Answer("override", steps=tuple(steps))
    since = max(since, timeline.end_of(number - 1) + 1, 1)
    overridden = {each.state.event_count for each in played.asked if each.step == number and is_override(each)}
    while place >= since:
        frame, before = timeline[place], timeline[place - 1]
        cause = frame.events[-1].cause
        is_judges = cause is not None and (cause.kind, cause.event) == ("judge", None)
        if (place == since or before.is_opening) and not (is_judges and before.state.event_count in overridden):
            event = frame.events[-1]
            about = parties(event, played.references(frame.state))
            places = fitting_places(timeline.frames[since : place + 1], number, event.kind, about, played.labels)
            return evolve(answer, event=event.kind, refs=about, nth=len(list(places)))
        place -= 1
    return answer


def is_override(asked: Asked) -> bool:
    return isinstance(asked.question, Opening)


def step_answers(played: Playthrough, asked: Sequence[Asked], since: int = 0) -> tuple[Answer, ...]:
    """Those that came from a step's `choices`."""
    return exact_answers(played, [each for each in asked if each.source == "step"], since)


def _course(played: Playthrough) -> object:
    events = [(event.kind, event.touched, event.amount) for _, event in played.timeline.events()]
    return events, [(problem.kind, problem.step) for problem in played.problems]


def reopened(played: Playthrough, asked: Asked) -> Scenario:
    """The script cut short so that it ends on a question that one of its steps had answered."""
    step = played.scenario.script[asked.step - 1]
    earlier = [each for each in played.asked[: played.asked.index(asked)] if each.step == asked.step]
    if asked.source == "key":
        step, earlier = without_keys(step, earlier)
    earlier = [evolve(each, source="step") if each.source == "assumed" else each for each in earlier]
    step = evolve(step, choices=step_answers(played, earlier), is_live=True)
    return evolve(played.scenario, script=(*played.scenario.script[: asked.step - 1], step))


def without_keys(step: Step, asked: Sequence[Asked]) -> tuple[Step, list[Asked]]:
    """The step with its targets and the like left open, and its questions as if its `choices` had answered them."""
    answered = [evolve(each, source="step") if each.source == "key" and each.acting else each for each in asked]
    return evolve(step, targets=None, modes=None, x=None, using=None, pay=None), answered


def cut_at(played: Playthrough, place: int) -> Scenario:
    """The script cut short so that it ends at the last priority at or before a frame, for play to go another way."""
    timeline, scenario = played.timeline, played.scenario
    while place > timeline.end_of(0) and not timeline[place].at_priority:
        place -= 1
    number = timeline[place].step
    if not number or (place == timeline.end_of(number) and number <= played.steps_done):
        return evolve(scenario, script=scenario.script[:number])
    # All that a step does before its last priority is to pass.
    stops = [timeline[n] for n in range(timeline.end_of(number - 1), place + 1) if timeline[n].at_priority]
    states = [frame.state for frame in stops]

    def joined(step: Step, start: int, end: int) -> list[Step]:
        first, last = states[start].event_count, states[end].event_count
        asked = [each for each in played.asked if each.step == number and first < each.state.event_count <= last]
        return [evolve(step, choices=step_answers(played, asked, timeline.place_of(first) + 1))] if end > start else []

    passing = (Step("pass", by=state.players[state.priority or 0].name) for state in states[:-1])
    passes = [joined(step, n, n + 1)[0] for n, step in enumerate(passing)]
    turn = states[-1].turn
    arrived = next(n for n, state in enumerate(states) if state.turn == turn)
    resolved = [n for n in range(arrived + 1, len(states)) if states[n - 1].stack[-1:] != states[n].stack[-1:]]
    last = resolved[-1] if resolved else arrived
    brief = joined(Step("go_to", turn=turn.number, step=turn.step), 0, arrived)
    brief += joined(Step("resolve", times=len(resolved)), arrived, last) + passes[last:]
    cut = evolve(scenario, script=(*scenario.script[: number - 1], *brief))
    is_exact = played.replay(cut).state.event_count == states[-1].event_count
    return cut if is_exact else evolve(scenario, script=(*scenario.script[: number - 1], *passes))
