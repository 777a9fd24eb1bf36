"""Which steps of combat take place (506.1), and how permanents leave it (506.4, 511.3)."""

from collections.abc import Iterator

from attrs import evolve

from engine.model.events.base import Cause, Event, Moment
from engine.model.events.combat import DEFENDING, UNOPPOSED, DefenderLeft, LeftCombat, without
from engine.model.events.game import StepBegan, TurnBegan
from engine.model.objects import Snapshot, is_player
from engine.model.state import State
from engine.rules.combat.parties import attackers, blockers, can_fight, defending_player, guardian
from engine.rules.game import Game, Proc, observes
from engine.rules.permissions import heeds
from engine.rules.pipeline import prepares
from engine.rules.turns.steps import takes_place
from engine.rules.world import World, world_of
from engine.terms.citations.combat import CombatRule
from engine.terms.zones import TurnStep, Zone

heeds("first strike", "double strike")

ATTACKED = "attacked in this combat"
STRUCK_FIRST = "struck first"
"""The creatures that had first strike or double strike as the first combat damage step began (510.4)."""


def first_strikers(world: World) -> tuple[int, ...]:
    return tuple(
        it.id for it in attackers(world) + blockers(world) if it.has("first strike") or it.has("double strike")
    )


@takes_place(TurnStep.BLOCKERS, TurnStep.DAMAGE)
def _was_attacked(game: Game) -> bool:
    """508.8."""
    return ATTACKED in game.state.marks or bool(attackers(game.world))


takes_place(TurnStep.FIRST_STRIKE_DAMAGE)(lambda game: bool(first_strikers(game.world)))


def fighting(state: State) -> list[int]:
    objects = state.objects
    return [id for id in state.zone(Zone.BATTLEFIELD) if objects[id].attacking is not None or objects[id].blocking]


@observes
def _follow_combat(game: Game, moment: Moment) -> Proc[None]:
    before, after = moment.before.turn, moment.after.turn
    if not (before.step.is_combat and after.step.is_combat):
        return
    if after.step is TurnStep.BEGIN_COMBAT and not fighting(moment.after):
        return
    if any(event.rule == CombatRule.COMBAT_ENDS for event in moment.events):
        return
    with game.caused_by(Cause("turn-based", event=moment.events[0].index)):
        if ATTACKED not in game.state.marks and (fighting(moment.before) or fighting(moment.after)):
            game.mark(ATTACKED, True)
        if TurnStep.FIRST_STRIKE_DAMAGE in (before.step, after.step) and STRUCK_FIRST not in game.state.marks:
            game.mark(STRUCK_FIRST, first_strikers(world_of(moment.before)))
        yield from game.commit(list(_removals(game, moment)))


@prepares
def _before_another_phase(events: list[Event], game: Game) -> Proc[list[Event]]:
    """However the combat phase ends, everything leaves combat first."""
    first = events[0] if events else None
    coming = first.turn.step if isinstance(first, StepBegan | TurnBegan) else None
    if coming and game.state.turn.step.is_combat and (not coming.is_combat or coming is TurnStep.BEGIN_COMBAT):
        yield from _end_combat(game)
    return events


def _end_combat(game: Game) -> Proc[None]:
    leaving, objects = fighting(game.state), game.state.objects
    for id in game.state.zone(Zone.BATTLEFIELD):
        if DEFENDING in objects[id].marks:
            objects = objects.set(id, evolve(objects[id], marks=without(objects[id].marks, DEFENDING)))
    game.set(objects=objects, marks=without(game.state.marks, ATTACKED, STRUCK_FIRST))
    yield from game.commit(LeftCombat(rule=CombatRule.COMBAT_ENDS, subject=id) for id in leaving)


def _removals(game: Game, moment: Moment) -> Iterator[Event]:
    for id in fighting(game.state):
        world, earlier = game.world, world_of(moment.before)
        it = world[id]
        if because := _why_removed(it, earlier.get(id)):
            yield LeftCombat(rule=CombatRule.REMOVED, subject=id, because=because)
        elif (defender := it.object.attacking) is not None and not is_player(defender):
            stays = world.exists(defender) and guardian(world, defender) == defending_player(earlier, it)
            if not stays and UNOPPOSED not in it.object.marks:
                yield DefenderLeft(rule=CombatRule.DEFENDER_REMOVED, subject=id, other=defender)


def _why_removed(it: Snapshot, earlier: Snapshot | None) -> str:
    if it.object.phased_out:
        return "it has phased out"
    if not can_fight(it):
        return "it is a battle" if it.is_a("Battle") else "it is not a creature"
    return "its controller has changed" if earlier and earlier.controller != it.controller else ""
