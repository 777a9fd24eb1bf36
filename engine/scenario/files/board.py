"""Reads a whole scenario from its tree: the board here, with the script and the cards by their own readers."""

from typing import Any, cast

from attrs import evolve

from engine.abilities.designations import MAX_SPEED
from engine.scenario.files import limits
from engine.scenario.files import values as v
from engine.scenario.files.cards import read_cards
from engine.scenario.files.naming import Pool, Scope
from engine.scenario.files.nodes import Node, Pairs, Text
from engine.scenario.files.script import ScriptReader, ability
from engine.scenario.files.values import Keys, fail, shown
from engine.scenario.format import (
    FORMAT,
    Annotation,
    Entry,
    Lesson,
    Ref,
    Scenario,
    Seat,
    StackEntry,
    StandIn,
    Stuck,
    ThisTurn,
    TurnSpec,
    Variation,
)
from engine.scenario.statuses import CHOSEN_KINDS, FACE_DOWN_WAYS, PLAYER_STATUSES, STATUSES, TIES
from engine.terms.english import listed
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.zones import Zone

SEAT_ZONES: tuple[Zone, ...] = tuple(zone for zone in Zone if zone is not Zone.STACK)
ANNOTATION_KINDS = ("arrow", "highlight", "badge", "note")
_DETAILS = ("goaded_by", "activated", "cast_using")
_count = v.number(1, limits.OBJECTS)


def read_scenario(node: Node, pool: Pool, file: str) -> Scenario:
    _check_format(node)
    return _Reader(Scope(pool)).scenario(node, file)


def _value_of(node: Node, key: str) -> Node | None:
    pairs = node.pairs if isinstance(node, Pairs) else []
    return next((value for name, value in pairs if isinstance(name, Text) and v.keyword(name.text) == key), None)


def _check_format(node: Node) -> None:
    """Comes before all else, because a newer format's keys would be reported as mistakes."""
    given = _value_of(node, "format")
    if given is None:
        return
    written = v.text(given).strip().removesuffix(".0")
    if written.replace(".", "", 1).isdecimal() and float(written) > FORMAT:
        fail(given, f"this file is in format {written[:20]}, and this Stackwise reads {FORMAT}; upgrade to open it")
    if written != str(FORMAT):
        fail(given, f"unknown format {shown(written)}; expected {FORMAT}")


class _Reader:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.script = script = ScriptReader(scope)
        self.ids: set[str] = set()
        self.objects = self.kicks = self.details = 0
        self.next_opponent = ""
        self.entry_keys: Keys = {
            "card": v.name,
            "count": _count,
            "id": self.id,
            **dict.fromkeys(("tapped", "face_down", "summoning_sick", "token", "commander", "phased_out"), v.flag),
            "counters": v.counters,
            **dict.fromkeys(("damage", "x", "commander_casts"), v.amount),
            **dict.fromkeys(("attached_to", "exiled_with"), scope.ref),
            "owner": scope.player,
            "timestamp": v.signed,
            "choices": script.answers,
            "attacking": self.defender,
            "blocking": scope.refs,
            "companion": v.flag,
            "lights": v.list_of(v.number(1, 6)),
            "stickers": v.list_of(self.sticker),
            "kicked": lambda node: int(v.flag(node)) if v.is_flag(node) else v.number(0, limits.KICKS)(node),
            **{each.key: v.flag for each in STATUSES},
            **{each.key: scope.ref for each in TIES},
            "level": v.ordinal,
            "unlocked": v.list_of(v.name),
            "face_down_by": v.word_of("way", *FACE_DOWN_WAYS),
            "goaded_by": v.list_of(scope.player),
            "chosen": lambda node: v.record(node, '"chosen"', dict.fromkeys(CHOSEN_KINDS, v.name)),
            "cast_from": v.zone,
            "cast_using": script.step_keys["using"],
            "activated": v.list_of(ability),
        }
        self.seat_keys: Keys = {
            "name": v.name,
            "life": v.signed,
            "counters": v.counters,
            "mana": v.mana,
            **{zone.value: self.entries for zone in SEAT_ZONES},
            "team": v.name,
            "monarch": v.flag,
            "controlled_by": scope.player,
            "emblems": v.list_of(v.text),
            "commander_damage": script.shares,
            "this_turn": self.this_turn,
            "speed": v.number(0, MAX_SPEED),
            **dict.fromkeys(("tempted", "spells_last_turn"), v.amount),
            **dict.fromkeys((*PLAYER_STATUSES, "lost_life_last_turn"), v.flag),
            "choices": script.answers,
        }
        # In the order of reading: cards before the board that uses them, and the board before the script.
        self.scenario_keys: Keys = {
            "format": v.text,
            **dict.fromkeys(("title", "notes", "source"), v.text),
            "rules": v.words,
            **dict.fromkeys(("free_mana", "manual_mana"), v.flag),
            **dict.fromkeys(("cards", "card_text"), self.cards),
            "players": self.players,
            "turn": self.turn,
            "stack": v.list_of(self.stack_entry),
            "day_night": v.word_of("time", "day", "night"),
            "effects": lambda node: script.steps(node, ("effect",)),
            "seed": v.number(-(2**64), 2**64),
            "stand_ins": v.list_of(self.stand_in),
            "script": script.steps,
            "variations": self.variations,
            "annotations": v.list_of(self.annotation),
            "lesson": self.lesson,
            "left_out": v.list_of(v.text),
        }

    def scenario(self, node: Node, file: str) -> Scenario:
        if _value_of(node, "players") is None:
            v.keyed(node, "a scenario", self.scenario_keys)
            fail(node, 'a scenario needs "players"')
        given = v.record(node, "a scenario", self.scenario_keys, "players")
        given.pop("format", None)
        return Scenario(**given, file=file, line=node.line)

    def cards(self, node: Node) -> object:
        cards = read_cards(node)
        self.scope.define(cards)
        return cards

    def players(self, node: Node) -> tuple[Seat, ...]:
        nodes = v.items(node)
        if not limits.MIN_PLAYERS <= len(nodes) <= limits.MAX_PLAYERS:
            fail(node, f"a scenario has {limits.MIN_PLAYERS} to {limits.MAX_PLAYERS} players, not {len(nodes)}")
        given = [
            {"name": item} if isinstance(item, Text) else v.keyed(item, "a player", self.seat_keys) for item in nodes
        ]
        sides: list[tuple[str, str | int]] = []
        for item, keys in zip(nodes, given, strict=True):
            if "name" not in keys:
                fail(item, 'a player needs "name"')
            name = v.name(keys["name"])
            if fold(name) in self.scope.players:
                fail(item, f"two players are called {shown(name)}")
            self.scope.players[fold(name)] = name
            self.scope.present.add(fold(name))
            sides.append((name, fold(v.text(keys["team"])) if "team" in keys else len(sides)))
        seats = []
        for place, (item, keys) in enumerate(zip(nodes, given, strict=True)):
            others = (name for name, side in sides[place:] + sides[:place] if side != sides[place][1])
            self.next_opponent = next(others, "")
            if not self.next_opponent:
                fail(item, "all the players are on one team")
            seats.append(self.seat(item, {key: value for key, value in keys.items() if key != "choices"}))
        if sum(seat.monarch for seat in seats) > 1:
            fail(node, "only one player can be the monarch")
        if sum(seat.initiative for seat in seats) > 1:
            fail(node, "only one player can have the initiative")
        # A player's answers may name anything on the board, so they are read last.
        return tuple(
            evolve(seat, choices=self.script.answers(keys["choices"])) if "choices" in keys else seat
            for seat, keys in zip(seats, given, strict=True)
        )

    def seat(self, node: Node, keys: dict[str, Node]) -> Seat:
        given: dict[str, Any] = v.read_keys(keys, self.seat_keys) | {"name": v.name(keys["name"])}
        zones = {zone: given.pop(zone.value) for zone in SEAT_ZONES if zone.value in given}
        return Seat(**given, zones=zones, line=node.line)

    def entries(self, node: Node) -> tuple[Entry, ...]:
        return tuple(map(self.entry, self.scope.card_items(node)))

    def entry(self, node: Node) -> Entry:
        given: dict[str, Any]
        if v.loose_text(node) is not None and not self.entry_keys.keys() & v.keys_of(node):
            given = {"card": v.name(node)}
        else:
            given = v.record(node, "a card entry", self.entry_keys, "card")
        if "count" not in given:
            count, given["card"] = self.scope.counted(given["card"])
            given["count"] = _count(Text(node.line, str(count)))
        self.scope.card(_value_of(node, "card") or node, given["card"], token=given.get("token", False))
        if "id" in given and given["count"] > 1:
            fail(node, "an id labels one card, so it cannot go with a count")
        self.add_objects(given, node)
        return Entry(**given, line=node.line)

    def sticker(self, node: Node) -> Stuck:
        keys: Keys = {"sticker": v.name, "after": v.amount}
        given = {"sticker": v.name(node)} if isinstance(node, Text) else v.record(node, "a sticker", keys, "sticker")
        return Stuck(**given, line=node.line)

    def add_objects(self, given: dict[str, Any], node: Node) -> None:
        count = given.get("count", 1)
        self.objects += count
        self.kicks += count * given.get("kicked", 0)
        self.details += count * sum(len(given.get(key, ())) for key in _DETAILS)
        for total, most, what in (
            (self.objects, limits.OBJECTS, "objects"),
            (self.kicks, limits.ALL_KICKS, "kicks"),
            (self.details, limits.DETAILS, f"items under {listed(_DETAILS)}"),
        ):
            if total > most:
                fail(node, f"the board is over the limit of {most:,} {what}")

    def id(self, node: Node) -> str:
        label = v.name(node)
        if fold(label) in self.ids or fold(label) in self.scope.players:
            fail(node, f"the id {shown(label)} already names a card or a player")
        self.ids.add(fold(label))
        self.scope.present.add(fold(label))
        return label

    def defender(self, node: Node) -> Ref | None:
        if isinstance(node, Text) and not node.quoted and v.is_flag(node) and fold(node.text) not in self.scope.players:
            return Ref(self.next_opponent) if v.flag(node) else None
        return self.scope.ref(node)

    def this_turn(self, node: Node) -> ThisTurn:
        keys: Keys = {
            "spells": lambda spells: tuple(map(self.scope.card, self.scope.card_items(spells))),
            **dict.fromkeys(("lands", "life_gained", "life_lost", "died", "drawn"), v.amount),
            "attacked": v.flag,
        }
        return ThisTurn(**v.record(node, '"this_turn"', keys), line=node.line)

    def turn(self, node: Node) -> TurnSpec:
        keys: Keys = {"number": v.ordinal, "player": self.scope.player, "step": v.turn_step}
        return TurnSpec(**v.record(node, '"turn"', keys), line=node.line)

    def stack_entry(self, node: Node) -> StackEntry:
        keys: Keys = {
            "card": v.name,
            "id": self.id,
            "ability": ability,
            **{key: self.script.step_keys[key] for key in ("by", "targets", "modes", "x", "about", "amount")},
            **{key: self.entry_keys[key] for key in ("kicked", "cast_from", "cast_using")},
        }
        given = {"card": v.name(node)} if isinstance(node, Text) else v.record(node, "a stack entry", keys, "card")
        if "ability" not in given:
            self.scope.card(node, given["card"])
        self.add_objects(given, node)
        return StackEntry(**given, line=node.line)

    def stand_in(self, node: Node) -> StandIn:
        given = v.record(
            node, "a stand-in", {"card": v.name, "line": v.text, "wording": v.text}, "card", "line", "wording"
        )
        return StandIn(given["card"], given["line"], given["wording"], line=node.line)

    def variations(self, node: Node) -> tuple[Variation, ...]:
        found: dict[str, Variation] = {}
        for item in v.items(node):
            given = v.record(item, "a variation", {"name": v.name, "script": self.script.steps}, "name")
            if given["name"] in found:
                raise InputError(f"two variations are called {shown(given['name'])}", line=item.line)
            found[given["name"]] = Variation(**given, line=item.line)
        return tuple(found.values())

    def annotation(self, node: Node) -> Annotation:
        kinds = [key for key in v.keys_of(node) if key in ANNOTATION_KINDS]
        keys: Keys = {
            "step": v.amount,
            "event": v.name,
            "about": self.scope.refs,
            "nth": v.ordinal,
            "variation": v.name,
        }
        if len(kinds) != 1:
            v.keyed(node, "an annotation", [*ANNOTATION_KINDS, *keys, "at", "text"])
            fail(node, f"an annotation needs exactly one of {', '.join(ANNOTATION_KINDS)}")
        kind = kinds[0]
        refs, text = (kind, "text") if kind in ("arrow", "highlight") else ("at", kind)
        given = v.record(node, f"the annotation {shown(kind)}", {**keys, refs: self.scope.refs, text: v.text}, kind)
        marked, words = given.pop(refs, ()), given.pop(text, "")
        if kind == "arrow" and len(marked) != 2:
            fail(node, "an arrow needs two ends: [FROM, TO]")
        return Annotation(cast(Any, kind), marked, words, **given, line=node.line)

    def lesson(self, node: Node) -> Lesson:
        keys: Keys = {"question": v.text, "topics": v.words, "difficulty": v.number(1, 3)}
        return Lesson(**v.record(node, '"lesson"', keys), line=node.line)
