"""Trying every way through a procedure, by replaying it with other answers."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

from attrs import frozen

from engine.model.events.base import Moment
from engine.model.questions import MAX_NUMBER_TRIED, Number, Question
from engine.model.refusal import Illegal
from engine.model.state import State
from engine.rules.game import Game, Proc
from engine.rules.world import world_of
from engine.terms.errors import LimitError
from engine.terms.pulse import pulse
from engine.terms.zones import Zone

T = TypeVar("T")
BUDGET = 2_000
_NO_MORE = object()

Given = Callable[[Question[Any]], tuple[Any] | None]
"""Gives the answer that is already settled for a question, in a tuple of one, or None to have them all tried."""


@frozen
class Ending(Generic[T]):
    state: State
    moments: tuple[Moment, ...]
    answers: tuple[tuple[Question[Any], Any], ...]
    illegal: Illegal | None = None
    value: T | None = None


def explore(
    state: State,
    procedure: Callable[[Game], Proc[T]],
    *,
    given: Callable[[], Given] | None = None,
    observed: bool = True,
    budget: int = BUDGET,
) -> Iterator[Ending[T]]:
    """Each way that the procedure can end, the assumed answers first. Raises LimitError past `budget` ways.

    `given` is called once for each replay.
    """
    path: list[tuple[str, Iterator[Any], Any]] = []
    for _ in range(budget):
        pulse()
        ending = _replay(Game(state, observed=observed), procedure, given() if given else None, path)
        yield ending
        despite = ending.illegal.despite if ending.illegal else frozenset()
        while path:
            topic, others, _ = path.pop()
            if topic not in despite and (answer := next(others, _NO_MORE)) is not _NO_MORE:
                path.append((topic, others, answer))
                break
        else:
            return
    raise LimitError(f"There are more than {budget:,} ways to try, so the engine cannot tell.")


def _replay(
    game: Game, procedure: Callable[[Game], Proc[T]], given: Given | None, path: list[tuple[str, Iterator[Any], Any]]
) -> Ending[T]:
    moments, answers, depth, answer = [], [], 0, None
    running = procedure(game)
    try:
        while True:
            yielded = running.send(answer)
            if isinstance(yielded, Moment):
                moments.append(yielded)
                answer = None
                continue
            if settled := given and given(yielded):
                answer = settled[0]
            else:
                if depth == len(path):
                    others = iter([yielded.default]) if yielded.is_minor else _answers(yielded, game.state)
                    path.append((yielded.topic, others, next(others)))
                answer, depth = path[depth][2], depth + 1
            answers.append((yielded, answer))
    except StopIteration as done:
        return Ending(game.state, tuple(moments), tuple(answers), value=done.value)
    except Illegal as illegal:
        return Ending(game.state, tuple(moments), tuple(answers), illegal)


def _answers(question: Question[Any], state: State) -> Iterator[Any]:
    """A number with no upper limit is tried until it is past all that it could be compared with."""
    yield from question.answers()
    if isinstance(question, Number) and question.most is None:
        yield from range(question.least + MAX_NUMBER_TRIED + 1, _greatest_number(state) + 2)


def _greatest_number(state: State) -> int:
    """No count of objects, total of their numbers, or number that a player has is greater."""
    world = world_of(state)
    found = [world[id] for id, plain in state.objects.items() if plain.zone is not Zone.LIBRARY and world.get(id)]
    numbers = [
        (1, it.values.mana_value, it.values.power, it.values.toughness, sum(it.object.counters.values()))
        for it in found
    ]
    totals = [sum(abs(number or 0) for number in kind) for kind in zip(*numbers, strict=True)]
    return max(0, *totals, *(number for each in state.players for number in (each.life, *each.counters.values())))


def answering(running: Proc[T], answers: list[Any]) -> Proc[T]:
    """Run a procedure with the answers that a search found for it."""
    waiting, answer = answers[::-1], None
    try:
        while True:
            yielded = running.send(answer)
            answer = waiting.pop() if waiting and isinstance(yielded, Question) else (yield yielded)
    except StopIteration as done:
        return done.value  # type: ignore[no-any-return]
