"""Sagas (714), Classes (716) and Cases (719). Level symbols and station symbols need no rule of their own."""

from engine.abilities.filters import PERMANENT
from engine.abilities.layouts import Chapter, Reaches, SetLevel, Solve
from engine.abilities.selectors import THIS
from engine.model.events.base import Event
from engine.model.events.designations import Designated
from engine.model.events.permanents import CountersAdded
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.questions import Number
from engine.rules.game import Game, Proc
from engine.rules.moving import on_entering, with_counters
from engine.rules.permissions import heeds
from engine.rules.pipeline import perform
from engine.rules.run import Run, proposes
from engine.rules.scope import Scope, stat, status, tests
from engine.rules.triggers.watcher import pending_from
from engine.rules.turns.state_based import bury, for_type
from engine.rules.world import World
from engine.terms.citations.game import LayoutRule

heeds("read ahead")


def final_chapter(saga: Snapshot) -> int:
    """714.2d."""
    return max((chapter.number for chapter in saga.values.all(Chapter)), default=0)


@on_entering
def _first_lore(event: Move, game: Game, world: World) -> Proc[Event]:
    saga = world[event.result]
    if not saga.is_a("Saga") or saga.values.lacks_starting_counters:
        return event
    if not saga.has("read ahead"):
        return with_counters(event, "lore", 1)
    question = Number(
        player=saga.controller,
        prompt=f"Choose the chapter that {world.name(saga.id)} starts at.",
        rule=LayoutRule.READ_AHEAD,
        source=event.subject,
        least=1,
        most=final_chapter(saga),
    )
    return with_counters(event, "lore", (yield from game.ask(question)))


def add_lore(game: Game) -> Proc[None]:
    own = (it for player in game.state.active_players for it in game.world.permanents(player))
    sagas = [it for it in own if it.is_a("Saga") and final_chapter(it)]
    rule = LayoutRule.LORE
    yield from perform(
        game, [CountersAdded(rule=rule, subject=it.id, player=it.controller, counter="lore", amount=1) for it in sagas]
    )


@tests(Reaches)
def _reaches(node: Reaches, scope: Scope) -> bool:
    event, saga = scope.context.event, scope.source
    if not isinstance(event, CountersAdded) or saga is None:
        return False
    now = saga.object.counters.get("lore", 0)
    if saga.has("read ahead") and any(past.event.result == saga.id for past in scope.state.this_turn("enters")):
        return now == node.number  # 702.155a
    return now - event.amount < node.number <= now


@for_type("Saga")
def _sagas_end(game: Game, sagas: list[Snapshot]) -> list[Event]:
    return [
        bury(game, it.id, LayoutRule.SAGA_ENDS, "its last chapter is over", "sacrifice")
        for it in sagas
        if 0 < final_chapter(it) <= it.object.counters.get("lore", 0)
        and not any(isinstance(ability, Chapter) for ability in pending_from(game.state, it.id))
    ]


@stat("level")
def _level(scope: Scope, id: int) -> int:
    """716.2d."""
    level = it.object.marks.get("level", 1) if (it := scope.known(id)) else 1
    assert isinstance(level, int)
    return level


@proposes(SetLevel)
def _set_level(effect: SetLevel, run: Run) -> Proc[list[Event]]:
    level, rule = effect.level, LayoutRule.CLASS_LEVEL
    return [
        Designated(rule=rule, subject=id, mark="level", value=level, amount=level, predicate=f"becomes level {level}")
        for id in (yield from run.pick(THIS, only=PERMANENT))
        if _level(run.scope, id) != level
    ]


status("solved")(lambda scope, it: "solved" in it.object.marks)


@proposes(Solve)
def _solve(effect: Solve, run: Run) -> Proc[list[Event]]:
    ids = yield from run.pick(THIS, only=PERMANENT)
    return [
        Designated(rule=LayoutRule.SOLVED, subject=id, player=run.you, mark="solved", predicate="becomes solved")
        for id in ids
    ]
