"""A puzzle as a scenario. Whatever a scenario cannot say is listed in its `left_out`."""

import re
from collections import Counter
from itertools import groupby
from typing import Any

from attrs import evolve

from engine.scenario.files import limits, values
from engine.scenario.files.naming import Names, Pool
from engine.scenario.files.nodes import Text
from engine.scenario.files.values import fail, shown
from engine.scenario.format import Scenario, Seat, StackEntry, Step, ThisTurn, TurnSpec
from engine.scenario.importers.forge.cards import Cards, counters, seat_of
from engine.terms.errors import InputError
from engine.terms.zones import GAME_ZONES, TurnStep, Zone

_PLAYER_KEY = re.compile(r"(p[0-9])(.+)")
_ZONES = {zone.value: zone for zone in GAME_ZONES if zone is not Zone.STACK} | {"play": Zone.BATTLEFIELD}
_step = values.one_of(
    "phase",
    {
        **values.STEP_WORDS,
        "combat_begin": TurnStep.BEGIN_COMBAT,
        "combat_declare_attackers": TurnStep.ATTACKERS,
        "combat_declare_blockers": TurnStep.BLOCKERS,
        "combat_first_strike_damage": TurnStep.FIRST_STRIKE_DAMAGE,
        "combat_end": TurnStep.END_COMBAT,
        "end_of_turn": TurnStep.END,
    },
)


def read_puzzle(text: str, file: str = "", names: Names | None = None) -> Scenario:
    """`text` is clean. Without `names`, no card is checked and none can be turned to its back face."""
    about, state = _sections(text)
    return evolve(_Reader(state, Pool(names)).scenario(about), file=file)


def _sections(text: str) -> tuple[dict[str, str], dict[str, Text]]:
    about: dict[str, str] = {}
    state: dict[str, Text] = {}
    section = "state"
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if heading := re.fullmatch(r"\[(\w+)\]", line):
            section = heading[1].lower()
        elif section == "metadata":
            if found := re.fullmatch(r"(\w+) *[:=] *(.*)", line):
                about[found[1].lower()] = found[2].replace("\\n", "\n")
            else:
                about["description"] = f"{about.get('description', '')}\n{line}".strip()
        else:
            key, equals, value = (part.strip() for part in line.partition("="))
            key = re.sub(r"^human", "p0", re.sub(r"^ai", "p1", key.lower()))
            # Forge passes over a line that it cannot read, and lets a repeated key replace the first.
            if not equals or (key in state and state[key].text not in ("", value)):
                ignored = state.pop(key) if equals else Text(number, line)
                state[f"line {ignored.line}"] = ignored
            if equals:
                state[key] = Text(number, value)
        if len(state) > limits.LIST_LINES:
            raise InputError(f"the puzzle is over the limit of {limits.LIST_LINES:,} lines", line=number)
    return about, state


class _Reader:
    def __init__(self, state: dict[str, Text], pool: Pool) -> None:
        self.state = {key: value for key, value in state.items() if value.text}
        self.left_out: list[str] = []
        seats = {int(key[1]): value for key, value in state.items() if re.match(r"p[0-9].", key)}
        if not seats:
            raise InputError("this puzzle has no [state] with its players", line=1)
        if max(seats) >= limits.MAX_PLAYERS:
            fail(seats[max(seats)], f"a scenario has at most {limits.MAX_PLAYERS} players")
        self.players = ["Player", "Opponent", *(f"Opponent {seat}" for seat in range(2, max(seats) + 1))]
        abilities = {key[7:]: self.state.pop(key).text for key in list(self.state) if key.startswith("ability")}
        self.cards = Cards(pool, self.players, abilities, self.left_out)

    def scenario(self, about: dict[str, str]) -> Scenario:
        for key in list(self.state):
            if (found := _PLAYER_KEY.fullmatch(key)) and found[2] in _ZONES:
                node = self.state.pop(key)
                self.cards.read(node.text, int(key[1]), _ZONES[found[2]], node.line)
        self.cards.apply_marks()
        if values.flag(self.state.pop("removesummoningsickness", Text(0, "false"))):
            for card in self.cards.all:
                card.entry = evolve(card.entry, summoning_sick=False)
        seats = range(len(self.players))
        players, turn = tuple(map(self.seat, seats)), self.turn()
        stack = tuple(entry for seat in seats for entry in self.stack(seat))
        advance = self.state.pop("activephaseadvance", None)
        for key, node in self.state.items():
            self.left_out.append(f"{self.spoken(key)}: {shown(node.text)} was not carried over.")
        if about.get("goal", "win").lower() != "win":
            self.left_out.append(f"The goal, {shown(about['goal'])}, is in the notes, and the game does not end on it.")
        if about.get("humancontrol", "").lower() == "true":
            about["description"] = f"{about.get('description', '')}\nYou also choose for the opponent.".strip()
        repeated = Counter(self.left_out).items()
        return Scenario(
            players,
            title=about.get("name", ""),
            notes=_notes(about),
            source=about.get("url", ""),
            turn=turn,
            stack=stack,
            script=(Step("go_to", step=_step(advance), line=advance.line),) if advance else (),
            left_out=tuple(text if times == 1 else f"{text} ({times} times)" for text, times in repeated),
            line=1,
        )

    def spoken(self, key: str) -> str:
        found = _PLAYER_KEY.fullmatch(key)
        if found is None:
            return key[:80].capitalize()
        what = "spells that have already resolved" if found[2] == "precast" else found[2][:80]
        return f"{self.players[int(key[1])]}'s {what}"

    def seat(self, seat: int) -> Seat:
        given: dict[str, Any] = {}
        if node := self.state.pop(f"p{seat}life", None):
            given["life"] = values.signed(node)
        if node := self.state.pop(f"p{seat}counters", None):
            given["counters"] = counters(node.text, node.line)
        if node := self.state.pop(f"p{seat}landsplayed", None):
            given["this_turn"] = ThisTurn(lands=values.amount(node))
        for key in ("manapool", "persistentmana"):
            if node := self.state.pop(f"p{seat}{key}", None):
                given["mana"] = given.get("mana", "") + values.mana(node)
                if key == "persistentmana":
                    self.left_out.append(f"{self.players[seat]}'s mana empties as usual; in Forge it would stay.")
        zones = {}
        for zone in _ZONES.values():
            runs = groupby(card.entry for card in self.cards.all if (card.seat, card.zone) == (seat, zone))
            entries = tuple(evolve(entry, count=len(list(run))) for entry, run in runs)
            if entries or zone is Zone.LIBRARY:  # In Forge, a library that is left out is empty.
                zones[zone] = entries
        return Seat(self.players[seat], zones=zones, **given)

    def turn(self) -> TurnSpec:
        turn = TurnSpec(max(values.amount(self.state.pop("turn", Text(0, "1"))), 1))
        if node := self.state.pop("activeplayer", None):
            seat = seat_of(node.text)
            if seat is None or seat >= len(self.players):
                fail(node, f"unknown player {shown(node.text)}; expected human, ai, or p0 and so on")
            turn = evolve(turn, player=self.players[seat])
        node = self.state.pop("activephase", None)
        return evolve(turn, step=_step(node)) if node else turn

    def stack(self, seat: int) -> list[StackEntry]:
        """As in `Shock->12;Opt`."""
        node = self.state.pop(f"p{seat}putonstack", Text(0, ""))
        items = [item.strip() for item in node.text.split(";") if item.strip()]
        if len(items) > limits.LIST_LINES:
            fail(node, f"the stack is over the limit of {limits.LIST_LINES:,} spells")
        spells = []
        for item in items:
            name, _, aimed_at = (part.strip() for part in item.partition("->"))
            found = [self.cards.ref(word) for word in aimed_at.split(",") if word]
            targets = tuple(ref for ref in found if ref)
            if len(targets) < len(found):
                self.left_out.append(f"The stack: the target of {shown(item)} was not found.")
            if self.cards.is_known(name := values.name(Text(node.line, name)), "The stack"):
                spells.append(StackEntry(name, by=self.players[seat], targets=targets or None, line=node.line))
        return spells


def _notes(about: dict[str, str]) -> str:
    facts = [
        f"{key.capitalize()}: {about[key]}" for key in ("goal", "targets", "turns", "difficulty") if about.get(key)
    ]
    return "\n".join(filter(None, [about.get("description", "").strip(), *facts]))
