"""What else could happen? Every choice that is left until the stack is empty, with equal results merged."""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any

from attrs import evolve, frozen

from engine.explain.answers import Reason
from engine.explain.differences import differences, order_among
from engine.model.position import position_key
from engine.model.questions import HandWork, Number, Word
from engine.model.state import State
from engine.rules.world import world_of
from engine.scenario.asking.objects import place_at
from engine.scenario.format import Scenario, Step
from engine.scenario.playing import Asked, Playthrough, cut_at, play, with_answer
from engine.scenario.playing.answering.writing import spoken
from engine.scenario.playing.recording import exact_answers
from engine.terms.errors import InputError

BUDGET = 1_500
"""How many answers and resolutions are tried."""
MOST_ANSWERS = 120
_MOST_WAYS = 6
_PASSING = ("resolve", "go_to", "pass")
_RESOLVE = Step("resolve", times=1, is_live=True)

Way = tuple[str, ...]


@frozen
class Outcome:
    changes: tuple[Reason, ...]
    """From the moment that the search began at."""
    ways: tuple[Way, ...]
    """Some of the series of choices that reach it."""
    script: tuple[Step, ...]
    """A whole script that plays the first of those ways, to be kept as a variation."""


@frozen
class Outcomes:
    found: tuple[Outcome, ...]
    gaps: tuple[str, ...] = ()
    """Why there may be others, or these may be wrong."""

    @property
    def is_complete(self) -> bool:
        return not self.gaps

    @property
    def common(self) -> tuple[Reason, ...]:
        """The changes that all of several outcomes share."""
        texts = [{each.text for each in outcome.changes} for outcome in self.found]
        shared = set.intersection(*texts) if len(texts) > 1 else set()
        return tuple(each for each in self.found[0].changes if each.text in shared) if shared else ()

    def distinctive(self, outcome: Outcome) -> list[Reason]:
        shared = {each.text for each in self.common}
        return [each for each in outcome.changes if each.text not in shared]


def outcomes(played: Playthrough, at: int | None = None, *, budget: int = BUDGET) -> Outcomes:
    """From just after event `at`. By default from the last action of the script, with its targets as they are."""
    if at is not None:
        return outcomes_from(played, place_at(played, at), budget=budget)
    steps = played.scenario.script[: played.steps_done + 1]
    last = max((n for n, step in enumerate(steps, 1) if step.verb not in ("resolve", "pass", "expect")), default=0)
    timeline = played.timeline
    if last and steps[last - 1].verb == "go_to":
        return outcomes_from(played, timeline.end_of(last), budget=budget)
    return outcomes_from(
        played, min(timeline.end_of(last - 1) + 1, timeline.end_of(last)) if last else 0, budget=budget
    )


def outcomes_from(played: Playthrough, place: int, *, budget: int = BUDGET) -> Outcomes:
    search = _Search(played, place)
    while search.waiting and budget > 0:
        budget -= 1
        search.step()
    if search.waiting:
        search.gaps.append("The search reached its limit before every choice was tried.")
    return Outcomes(tuple(search.told_apart()), tuple(dict.fromkeys(search.gaps)))


class _Search:
    def __init__(self, played: Playthrough, place: int) -> None:
        self.origin = _origin(played, place)
        self.found: dict[Hashable, Outcome] = {}
        self.gaps = [f"The engine cannot run {each}." for each in played.incomplete]
        self.waiting: list[tuple[Playthrough, Way, tuple[Any] | None]] = [(_with_choices_open(played, place), (), None)]
        self._seen: set[Hashable] = set()
        self._ends: dict[Hashable, State] = {}

    def told_apart(self) -> Iterator[Outcome]:
        """Outcomes with the same changes may differ in the order of their cards."""
        alike: dict[tuple[str, ...], list[State]] = {}
        for key, outcome in self.found.items():
            alike.setdefault(tuple(map(str, outcome.changes)), []).append(self._ends[key])
        for key, outcome in self.found.items():
            order = order_among(self._ends[key], alike[tuple(map(str, outcome.changes))])
            yield evolve(outcome, changes=(*outcome.changes, *order))

    def step(self) -> None:
        played, way, answer = self.waiting.pop()
        if answer:
            try:
                played = played.replay(with_answer(played, answer[0]))
            except InputError as error:
                self.gaps.append(f"One choice could not be tried: {error}.")
                return
        if stops := [each for each in played.problems if each.kind not in ("expectation", "unused")]:
            self.gaps += [f"One line of play stopped: {each.message}" for each in stops if each.kind != "refused"]
        elif played.open:
            self._branch(played, played.open, way)
        elif played.state.stack and not played.state.over:
            key = position_key(played.state)
            if key not in self._seen or len(self._seen) < MOST_ANSWERS:
                self._seen.add(key)
                script = (*played.scenario.script, _RESOLVE)
                self.waiting.append((played.replay(evolve(played.scenario, script=script)), way, None))
        else:
            self._record(played, way)

    def _branch(self, played: Playthrough, asked: Asked, way: Way) -> None:
        question, world = asked.question, world_of(asked.state)
        answers = [()] if isinstance(question, HandWork) else list(islice(question.answers(), MOST_ANSWERS + 1))
        endless = (isinstance(question, Number) and question.most is None) or (
            isinstance(question, Word) and question.free
        )
        if len(answers) > MOST_ANSWERS or endless:
            self.gaps.append(f"Only some answers were tried for: {question.prompt}")
        for answer in reversed(answers[:MOST_ANSWERS]):
            said = "nothing" if isinstance(question, HandWork) else spoken(question, answer, world)
            self.waiting.append(
                (played, (*way, f"{question.prompt} {question.asked_of(world.name)} answers {said}."), (answer,))
            )

    def _record(self, played: Playthrough, way: Way) -> None:
        key = position_key(played.state, ordered=False)
        if known := self.found.get(key):
            self.found[key] = evolve(known, ways=(*known.ways, way)[:_MOST_WAYS])
        else:
            self._ends[key] = played.state
            self.found[key] = Outcome(tuple(differences(self.origin, played.state)), (way,), played.scenario.script)
        if any(
            each.question.topic in ("coin", "die")
            for each in played.asked
            if each.state.event_count >= self.origin.event_count
        ):
            self.gaps.append("Coins and dice fell as the scenario's seed has them; their other results were not tried.")


def _origin(played: Playthrough, place: int) -> State:
    """A judge's effect is not announced, so its first event may already come of a choice."""
    frame = played.timeline[place]
    is_first = frame.step > 0 and place == played.timeline.end_of(frame.step - 1) + 1
    is_effect = is_first and played.scenario.script[frame.step - 1].verb == "effect"
    return frame.moment.before if is_effect else frame.state


def _with_choices_open(played: Playthrough, place: int) -> Playthrough:
    """The script up to the frame, with every choice before it written down, and none after it."""
    frame, scenario, count = played.timeline[place], played.scenario, _origin(played, place).event_count
    step = scenario.script[frame.step - 1] if frame.step else _RESOLVE
    made = [each for each in played.asked if each.step == frame.step and each.source in ("step", "player", "assumed")]
    made = [each for each in made if _is_announced(each, step) or each.state.event_count < count]
    if step.verb not in _PASSING:
        script = (*scenario.script[: frame.step - 1], evolve(step, choices=exact_answers(played, made), is_live=True))
    else:
        script = cut_at(played, place).script
        start = played.replay(evolve(scenario, script=script)).state
        if start.stack and (made := [each for each in made if each.state.event_count >= start.event_count]):
            since = played.timeline.place_of(start.event_count) + 1
            script += (evolve(_RESOLVE, choices=exact_answers(played, made, since)),)
    opened = play(evolve(scenario, script=script), played.library, ask=True)
    while opened.open and (
        (opened.open.step < len(script) and opened.open.state.event_count < count) or opened.open.spot
    ):
        answer = () if isinstance(opened.open.question, HandWork) else opened.open.question.default
        opened = opened.replay(with_answer(opened, answer))
    return _without_waiting_answers(opened, count)


def _is_announced(asked: Asked, step: Step) -> bool:
    """A judge's effect resolves within its action, and only its targets and X come before that."""
    return asked.acting and (step.verb != "effect" or asked.question.topic in ("targets", "x"))


def _without_waiting_answers(played: Playthrough, until: int) -> Playthrough:
    """Answers that players hold for later would hide the other options."""

    def course(each: Playthrough) -> object:
        return [(event.kind, event.touched) for _, event in islice(each.timeline.events(), until)]

    wanted = course(played)
    for seat in range(len(played.scenario.players)):
        for place in reversed(range(len(played.scenario.players[seat].choices))):
            if course(shorter := played.replay(_without(played.scenario, seat, place))) == wanted:
                played = shorter
    return played


def _without(scenario: Scenario, seat: int, place: int) -> Scenario:
    players, choices = list(scenario.players), scenario.players[seat].choices
    players[seat] = evolve(players[seat], choices=choices[:place] + choices[place + 1 :])
    return evolve(scenario, players=tuple(players))
