"""Split cards and Rooms (709)."""

from collections.abc import Iterable

from engine.abilities.effects.costs import PayMana
from engine.abilities.filters import PERMANENT
from engine.abilities.layouts import TurnKey
from engine.model.actions import Special
from engine.model.context import Context
from engine.model.events.base import Cause, Event, Moment
from engine.model.events.layouts import DoorTurned
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.questions import Word
from engine.model.refusal import Illegal, Refusal
from engine.rules.casting import costs
from engine.rules.casting.occasions import special_cost
from engine.rules.casting.ways import castable_faces
from engine.rules.game import Game, Proc, observes
from engine.rules.moving import on_entering, with_mark
from engine.rules.run import Run, proposes
from engine.rules.scope import Scope, stat
from engine.rules.turns.actions import sorcery_timing, special_action
from engine.rules.world import World
from engine.terms.citations.game import LayoutRule
from engine.terms.zones import Zone

castable_faces("split")(lambda card: (0, 1))  # 709.3


def locked_doors(room: Snapshot) -> list[int]:
    is_room = room.values.has_doors and room.object.zone is Zone.BATTLEFIELD
    return [door for door in (0, 1) if is_room and door not in room.object.unlocked]


@stat("unlocked doors")
def _unlocked_doors(scope: Scope, id: int) -> int:
    return len(room.object.unlocked) if (room := scope.known(id)) and room.values.has_doors else 0


def _turned(room: Snapshot, door: int, player: int, rule: str) -> DoorTurned:
    unlocked = tuple(sorted({door}.symmetric_difference(room.object.unlocked)))
    name = room.values.parts[door].name
    return DoorTurned(rule=rule, subject=room.id, player=player, door=door, door_name=name, unlocked=unlocked)


@observes
def _door_that_was_cast(game: Game, moment: Moment) -> Proc[None]:
    """709.5d, h. The permanent has the designation as it enters, so this only announces it."""
    for event in moment.events:
        if isinstance(event, Move) and event.to is Zone.BATTLEFIELD and (doors := event.becomes.unlocked):
            new, rule = event.becomes, LayoutRule.UNLOCKED_ENTERING
            name = new.printed.parts[doors[0]].name
            yield from game.commit(
                [
                    DoorTurned(
                        rule=rule, subject=new.id, player=new.controller, door=doors[0], door_name=name, unlocked=doors
                    )
                ]
            )


@on_entering
def _enters_unlocked(event: Move, game: Game, world: World) -> Event:
    spell = game.state.objects.get(event.subject or 0)
    if spell is None or spell.zone is not Zone.STACK or not spell.base.has_doors:
        return event
    return with_mark(event, "unlocked", spell.base.showing)


def _choose_door(game: Game, player: int, room: Snapshot, doors: Iterable[int], rule: str) -> Proc[int]:
    names = {room.values.parts[door].name: door for door in doors}
    question = Word(player=player, prompt="Choose a door.", rule=rule, source=room.id, options=tuple(names))
    return names[(yield from game.ask(question))]


@special_action("unlock")
def _unlock(action: Special, game: Game) -> Proc[None]:
    player, room, rule = action.player, game.world[action.card], LayoutRule.UNLOCK_ACTION
    doors = [door for door in locked_doors(room) if action.face in (None, door)]
    if not doors or room.object.phased_out:
        which = "" if action.face is None else " of that name"
        raise Illegal(Refusal(rule, f"{room.object.printed.name} is not a permanent with a locked door{which}"))
    if room.controller != player:
        yield from game.require(Refusal(rule, f"{game.name(player)} does not control that Room"))
    yield from game.require(sorcery_timing(game, player, rule))
    door = yield from _choose_door(game, player, room, doors, rule)
    cost = room.values.parts[door].cost
    with game.caused_by(Cause("action", room.id, player)):
        run = Run(game, Context(room.id, player))
        yield from costs.pay(run, (yield from special_cost(run, [PayMana(cost)] if cost else [], "unlock")))
        yield from game.commit([_turned(game.world[room.id], door, player, rule)])


@proposes(TurnKey)
def _turn_key(effect: TurnKey, run: Run) -> Proc[list[Event]]:
    events: list[Event] = []
    for id in (yield from run.pick(effect.rooms, only=PERMANENT)):
        room = run.game.world[id]
        if doors := [0, 1] if effect.how == "either" and room.values.has_doors else locked_doors(room):
            door = yield from _choose_door(run.game, run.actor, room, doors, LayoutRule.UNLOCK)
            rule = LayoutRule.LOCK if door in room.object.unlocked else LayoutRule.UNLOCK
            events.append(_turned(room, door, run.actor, rule))
    return events
