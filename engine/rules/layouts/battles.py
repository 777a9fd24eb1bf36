"""Battles (310)."""

from engine.model.events.base import Event
from engine.model.events.designations import Designated
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.questions import Pick
from engine.model.state import State
from engine.rules.game import Game, Proc
from engine.rules.moving import on_entering, with_counters, with_mark
from engine.rules.scope import marked_with, relation
from engine.rules.triggers.watcher import pending_from
from engine.rules.turns.state_based import bury, for_type
from engine.rules.world import World
from engine.terms.citations.game import LayoutRule


def _may_protect(state: State, battle: Snapshot) -> tuple[int, ...]:
    """310.9a, 310.12a."""
    return state.opponents(battle.controller) if battle.is_a("Siege") else (battle.controller,)


def _choose_protector(game: Game, battle: Snapshot, rule: str, source: int | None) -> Proc[int | None]:
    if not (options := _may_protect(game.state, battle)):
        return None
    prompt = f"Choose who protects {battle.values.name}."
    return (
        yield from game.ask(Pick(player=battle.controller, prompt=prompt, rule=rule, source=source, options=options))
    )[0]


@on_entering
def _defense_and_protector(event: Move, game: Game, world: World) -> Proc[Event]:
    """310.4b, 310.9a."""
    battle = world[event.result]
    if not battle.is_a("Battle"):
        return event
    protector = yield from _choose_protector(game, battle, LayoutRule.PROTECTOR, event.subject)
    if not battle.values.lacks_starting_counters:
        event = with_counters(event, "defense", battle.values.defense or 0)
    return event if protector is None else with_mark(event, "protector", protector)


@for_type("Battle")
def _battles(game: Game, battles: list[Snapshot]) -> Proc[list[Event]]:
    events: list[Event] = []
    for it in battles:
        is_siege, protector = it.is_a("Siege"), it.object.marks.get("protector")
        if not it.object.counters.get("defense") and not (is_siege and pending_from(game.state, it.id)):
            rule = LayoutRule.SIEGE_DEFEATED if is_siege else LayoutRule.BATTLE_DEFEATED
            events.append(bury(game, it.id, rule, "its defense is 0"))
        elif protector in game.state.apnap_order:
            if protector not in _may_protect(game.state, it):
                events.append((yield from _new_protector(game, it, LayoutRule.WRONG_PROTECTOR)))
        elif not any(each.object.attacking == it.id for each in game.world.permanents()):
            events.append((yield from _new_protector(game, it, LayoutRule.NO_PROTECTOR)))
    return events


def _new_protector(game: Game, battle: Snapshot, rule: str) -> Proc[Event]:
    if (player := (yield from _choose_protector(game, battle, rule, battle.id))) is None:
        return bury(game, battle.id, rule, "nobody can protect it")
    predicate = f"is now protected by {game.name(player)}"
    return Designated(rule=rule, subject=battle.id, mark="protector", value=player, predicate=predicate)


relation("protector")(marked_with("protector"))
