"""A board as plain data and as lines of text."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from engine.explain.badges import card_badges, game_badges, player_badges
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.world import World, world_of
from engine.terms.english import counted, listed
from engine.terms.mana import written
from engine.terms.zones import GAME_ZONES, Zone

_ZONES = tuple(zone for zone in Zone if zone is not Zone.STACK)


def board_data(state: State) -> dict[str, Any]:
    """The stack and decks are top first."""
    world, turn = world_of(state), state.turn
    zones = [zone for zone in _ZONES if zone in GAME_ZONES or state.zone(zone)]
    players = [
        {"name": each.name, "life": each.life, "lost": each.lost, "won": each.won, "counters": dict(each.counters)}
        | {"mana": written(mana.type for mana in each.pool), "badges": list(player_badges(each, world))}
        | {zone.value: [_object_data(it, world) for it in _held(world, zone, each.id)] for zone in zones}
        for each in state.players
    ]
    return {
        "turn": {"number": turn.number, "player": world.name(turn.active), "step": turn.step.value},
        "priority": None if state.priority is None else world.name(state.priority),
        "over": state.over,
        "badges": list(game_badges(state)),
        "stack": [_object_data(world[id], world) for id in reversed(state.stack)],
        "players": players,
    }


def board_lines(state: State) -> Iterator[str]:
    board = board_data(state)
    priority = f" {board['priority']} has priority." if board["priority"] else ""
    yield f"Final board: turn {state.turn.number}, {board['turn']['player']}'s {state.turn.step.spoken}.{priority}"
    yield from (f"  {badge}" for badge in board["badges"])
    if state.over:
        winners = [player.name for player in state.players if player.won]
        yield f"  The game is over, won by {listed(winners)}." if winners else "  The game is a draw."
    if board["stack"]:
        yield "  Stack, top first"
        yield from (f"    {_described(each)}, controlled by {each['controller']}" for each in board["stack"])
    for player in board["players"]:
        facts = [f"{player['life']} life", *_counters(player), player["mana"] and f"{player['mana']} unspent"]
        facts += player["badges"]
        yield f"  {player['name']}: {', '.join(filter(None, facts))}{', has lost' * player['lost']}"
        for zone in (zone for zone in _ZONES if player.get(zone)):
            piles = Counter(map(_described, player[zone]))
            cards = "; ".join(text if number == 1 else f"{number} {text}" for text, number in piles.items())
            yield f"    {zone + ':':<12} {counted(len(player[zone]), 'card') if zone is Zone.LIBRARY else cards}"


def _held(world: World, zone: Zone, player: int) -> list[Snapshot]:
    found = [it for it in map(world.__getitem__, world.state.zone(zone)) if it.controller == player]
    return found[::-1] if zone.is_deck else found


def _object_data(it: Snapshot, world: World) -> dict[str, Any]:
    """Only what is so: no key holds false, 0 or nothing."""
    plain, values, in_play = it.object, it.values, it.object.zone in (Zone.BATTLEFIELD, Zone.STACK)
    data = {
        "name": world.name(it.id),
        "controller": plain.zone is Zone.STACK and world.name(it.controller),
        "owner": plain.owner != it.controller and world.name(plain.owner),
        "pt": in_play and values.power is not None and f"{values.power}/{values.toughness}",
        "token": plain.kind == "token",
        "tapped": plain.tapped,
        "phased_out": plain.phased_out,
        "counters": dict(sorted(plain.counters.items())),
        "damage": plain.damage,
        "attached_to": plain.attached_to is not None and world.name(plain.attached_to),
        "attacking": plain.attacking is not None and world.name(plain.attacking),
        "blocking": [world.name(id) for id in plain.blocking],
        "targets": plain.zone is Zone.STACK and plain.context and [world.name(id) for id in plain.context.all_targets],
        "badges": list(card_badges(it, world)),
    }
    return {key: value for key, value in data.items() if value}


def _counters(data: dict[str, Any]) -> list[str]:
    return [counted(number, f"{kind} counter") for kind, number in data.get("counters", {}).items()]


def _described(data: dict[str, Any]) -> str:
    facts = [key.replace("_", " ") for key in ("tapped", "phased_out") if key in data] + _counters(data)
    wordings = {"damage": "{} damage", "owner": "owned by {}", "attached_to": "attached to {}"}
    wordings |= {"attacking": "attacking {}", "blocking": "blocking {}", "targets": "targeting {}"}
    for key in (key for key in wordings if key in data):
        facts.append(wordings[key].format(listed(data[key]) if isinstance(data[key], list) else data[key]))
    facts += data.get("badges", [])
    return " ".join(filter(None, (data["name"], data.get("pt"), f"({', '.join(facts)})" if facts else "")))
