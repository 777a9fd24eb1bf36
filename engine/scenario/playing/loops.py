"""Finding the loops that play falls into while everybody passes (104.4b, 732)."""

from collections.abc import Hashable

from attrs import evolve

from engine.model.position import position_key
from engine.model.questions import Order
from engine.model.state import State
from engine.rules.world import world_of
from engine.scenario.playing.outcome import Asked
from engine.scenario.playing.runner import Runner
from engine.terms.citations.game import GameRule
from engine.terms.errors import LimitError
from engine.terms.zones import Zone

MAX_CHAIN = 600
"""How many resolutions in one step of a turn may each put something new on the stack."""
_USUAL_SIZE = 60
"""With more permanents and effects than this, a resolution counts for more."""
_SUSPECTED = 12
"""After this many, positions are compared."""


class LoopWatch:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._begin_step()

    def _begin_step(self) -> None:
        state = self._runner.state
        self._turn, self._stack, self._chain = state.turn, state.stack, 0
        self._outlines: set[Hashable] = set()
        self._seen: dict[Hashable, int] = {}
        """Each position, and how many questions had been answered by then."""

    def is_a_draw(self) -> bool:
        """Call it after each pass. Raises LimitError for a loop that is optional, or that never repeats itself."""
        runner, state = self._runner, self._runner.state
        if state.turn != self._turn:
            self._begin_step()
        has_grown = bool(state.stack) and state.stack[-1] not in self._stack[-2:]
        self._stack = state.stack
        if state.over or not has_grown:
            return False
        self._chain += max(1, (len(state.zone(Zone.BATTLEFIELD)) + len(state.effects)) // (_USUAL_SIZE // 2))
        if self._chain > MAX_CHAIN:
            raise LimitError(
                f"Play is over the limit of {MAX_CHAIN} resolutions in one step that each set off another (fewer on a "
                "large board). It may be in a loop that keeps changing the game; if nobody can stop that, the game is "
                f"a draw ({GameRule.LOOP})."
            )
        if self._chain < _SUSPECTED or not self._looks_familiar(state):
            return False
        key = position_key(_without_spare_damage(state)), runner.choices, runner.queues
        if key not in self._seen:
            self._seen[key] = len(runner.asked)
            return False
        if choice := next(filter(_could_end_a_loop, runner.asked[self._seen[key] :]), None):
            name = state.players[choice.question.player].name
            raise LimitError(
                f"Play is in a loop that {name} could end, so it is no draw ({GameRule.LOOP}). Give another answer to: "
                f"{choice.question.prompt}"
            )
        return True

    def _looks_familiar(self, state: State) -> bool:
        """A whole position is worked out only if these few numbers have come round again."""
        counters = sum(sum(each.counters.values()) for each in state.objects.values() if each.counters)
        outline = (
            len(state.objects),
            len(state.stack),
            len(state.effects),
            counters,
            tuple(each.life for each in state.players),
        )
        is_familiar = outline in self._outlines
        self._outlines.add(outline)
        return is_familiar


def _without_spare_damage(state: State) -> State:
    """More damage makes no difference to a creature that has outlived lethal damage."""
    objects = state.objects
    for it in world_of(state).permanents():
        if it.values.toughness is not None and it.object.damage > it.values.toughness:
            objects = objects.set(it.id, evolve(objects[it.id], damage=it.values.toughness))
    return evolve(state, objects=objects)


def _could_end_a_loop(asked: Asked) -> bool:
    return not asked.question.is_forced and not isinstance(asked.question, Order)
