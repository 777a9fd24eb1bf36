"""Scenarios as compact YAML that reads back equal."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import attrs
import yaml

from engine.scenario.files.cards import card_data
from engine.scenario.files.mending import OPENING_CURLS
from engine.scenario.files.naming import looks_counted
from engine.scenario.files.text import CHANGED_ON_READING
from engine.scenario.format import (
    FORMAT,
    Annotation,
    Answer,
    Entry,
    Expectation,
    Ref,
    Scenario,
    Seat,
    StandIn,
    Step,
    Stuck,
)
from engine.terms.names import fold
from engine.terms.printed import PrintedCard
from engine.terms.zones import Zone

WIDTH = 100
_TAG = "tag:yaml.org,2002:"
_ORDER = (
    *("title", "notes", "source", "rules", "lesson", "left_out", "free_mana", "manual_mana", "seed", "cards"),
    *("stand_ins", "players", "turn", "day_night", "effects", "stack", "script", "variations", "annotations"),
    "card_text",
)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def choose_scalar_style(self) -> Any:
        style = super().choose_scalar_style()
        return '"' if style == "'" else style


def dumps(scenarios: Scenario | Iterable[Scenario]) -> str:
    return "---\n".join(map(_dump, [scenarios] if isinstance(scenarios, Scenario) else scenarios))


def _dump(scenario: Scenario) -> str:
    given = _given(scenario)
    root = _Writer(scenario).mapping({"format": FORMAT} | {key: given[key] for key in _ORDER if key in given})
    root.flow_style = False
    text: str = yaml.serialize(root, Dumper=_Dumper, allow_unicode=True, width=2**30)
    return CHANGED_ON_READING.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _given(value: Any, *skipped: str) -> dict[str, Any]:
    """The fields that differ from their defaults."""
    given = {}
    for field in attrs.fields(type(value)):
        default = field.default.factory() if hasattr(field.default, "factory") else field.default
        if field.eq and field.name not in skipped and getattr(value, field.name) != default:
            given[field.name] = getattr(value, field.name)
    return given


def _width(node: yaml.Node) -> int:
    """Its length on one line. What cannot go on one line counts as too long."""
    if isinstance(node, yaml.ScalarNode):
        return WIDTH + 1 if "\n" in node.value else len(node.value) + 2
    if isinstance(node, yaml.MappingNode):
        return sum(_width(key) + _width(value) for key, value in node.value) if node.flow_style else WIDTH + 1
    return sum(map(_width, node.value)) + 2 if isinstance(node, yaml.SequenceNode) and node.flow_style else WIDTH + 1


class _Writer:
    def __init__(self, scenario: Scenario) -> None:
        cards = (entry.card for seat in scenario.players for zone in seat.zones.values() for entry in zone)
        self.before_commas = {fold(card.split(",")[0]) for card in cards if "," in card}

    def node(self, value: Any) -> yaml.Node:
        match value:
            case yaml.Node():
                return value
            case bool():
                return yaml.ScalarNode(f"{_TAG}bool", str(value).lower())
            case int():
                return yaml.ScalarNode(f"{_TAG}int", str(value))
            case str():
                return self.text(str(value))
            case Mapping():
                return self.mapping(value)
            case tuple() | list():
                return self.sequence(value)
        return self.node(self.data(value))

    def text(self, text: str) -> yaml.Node:
        awkward = text.startswith(tuple(OPENING_CURLS)) or re.search(r"[\t\x85\u2028\u2029]|```|~~~|\n$", text)
        if awkward or CHANGED_ON_READING.search(text) or fold(text) in self.before_commas:
            return yaml.ScalarNode(f"{_TAG}str", text, style='"')
        return yaml.ScalarNode(f"{_TAG}str", text, style="|" if "\n" in text else None)

    def mapping(self, data: Mapping[str, Any]) -> yaml.MappingNode:
        return self.pairs(data.items())

    def pairs(self, pairs: Iterable[tuple[Any, Any]]) -> yaml.MappingNode:
        nodes = [(self.node(key), self.node(value)) for key, value in pairs]
        node = yaml.MappingNode(f"{_TAG}map", nodes, flow_style=True)
        node.flow_style = _width(node) <= WIDTH
        return node

    def sequence(self, values: Iterable[Any], *, lines: bool = False) -> yaml.SequenceNode:
        node = yaml.SequenceNode(f"{_TAG}seq", [self.node(value) for value in values], flow_style=True)
        mappings = sum(isinstance(item, yaml.MappingNode) for item in node.value)
        node.flow_style = _width(node) <= WIDTH and not (len(node.value) > 1 and (lines or mappings > 1))
        return node

    def data(self, value: Any) -> Any:
        match value:
            case Ref(name, nth):
                return name if nth is None else {"ref": name, "nth": nth}
            case Entry():
                return self.entry(value)
            case Seat():
                return self.seat(value)
            case Step():
                return self.step(value)
            case Answer():
                return self.answer(value)
            case Expectation():
                return value.values
            case PrintedCard():
                return card_data(value)
            case Stuck(sticker, 0):
                return sticker
            case StandIn():
                return {"card": value.card, "line": value.text, "wording": value.wording}
            case Annotation(kind="arrow" | "highlight"):
                return {value.kind: value.refs} | _given(value, "kind", "refs")
            case Annotation():
                at = {"at": value.refs} if value.refs else {}
                return {value.kind: value.text} | at | _given(value, "kind", "refs", "text")
        given = _given(value)
        # One card a line: side by side, two names could be read as one with a comma in it.
        return given | {"spells": self.sequence(given["spells"], lines=True)} if "spells" in given else given

    def entry(self, entry: Entry) -> Any:
        given = _given(entry)
        if looks_counted(entry.card):
            return given | {"count": entry.count}
        if given.keys() <= {"card", "count"}:
            return entry.card if entry.count == 1 else f"{entry.count} {entry.card}"
        return given

    def seat(self, seat: Seat) -> yaml.Node:
        data = _given(seat, "zones", "choices")
        if seat.commander_damage:
            data["commander_damage"] = self.pairs(seat.commander_damage)
        data |= {zone.value: self.sequence(seat.zones[zone], lines=True) for zone in Zone if zone in seat.zones}
        node = self.mapping(data | ({"choices": seat.choices} if seat.choices else {}))
        node.flow_style = False
        return node

    def step(self, step: Step) -> yaml.Node:
        rest = _given(step, "verb", "subject", "times", "turn", "step", "pairs", "text", "expectations")
        value: Any
        match step.verb:
            case "pass" | "concede":
                value = rest.pop("by", "")
            case "resolve":
                value = "all" if step.times is None else step.times
            case "go_to":
                value = (step.step or "") if step.turn is None else {"turn": step.turn, "step": step.step or ""}
            case "attack":
                value = [{"attacker": one, "defender": other} if other else one for one, other in step.pairs]
            case "block":
                value = [{"blocker": one, "attacker": other or ""} for one, other in step.pairs]
            case "effect":
                value = step.text
            case "expect":
                value = step.expectations
            case _:
                value = step.subject or "any"
        node = self.mapping({step.verb: value} | rest)
        node.flow_style = node.flow_style and bool(rest)
        return node

    def answer(self, answer: Answer) -> Any:
        value: Any
        match answer.form:
            case "value" | "apply" | "chooser" | "coin":
                value = self.word(answer.refs[0])
            case "list" | "order" | "arrange":
                value = answer.refs
            case "modes":
                value = answer.numbers
            case "die":
                value = answer.numbers[0]
            case "divide":
                value = self.pairs(zip(answer.refs, answer.numbers, strict=True))
            case "by_hand" | "override":
                value = answer.steps
        by = {"by": answer.by} if answer.by else {}
        if answer.form in ("value", "list"):
            return by | {"answer": value} if by else value
        further = {
            "line": answer.text,
            "unfinished": answer.unfinished,
            "event": answer.event,
            "about": answer.form == "override" and answer.refs,
            "nth": answer.nth > 1 and answer.nth,
        }
        return by | {answer.form: value} | {key: each for key, each in further.items() if each}

    def word(self, ref: Ref) -> Any:
        """Yes, no and numbers go without quotes, as people write them."""
        if ref.nth is None and ref.name in ("yes", "no"):
            return yaml.ScalarNode(f"{_TAG}bool", ref.name)
        return int(ref.name) if ref.nth is None and re.fullmatch(r"0|[1-9][0-9]{0,17}", ref.name) else ref
