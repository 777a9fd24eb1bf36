"""How each line of a card was read, as an outline in plain words."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import Any

from attrs import Factory, fields, frozen

from engine.abilities import amounts, conditions, filters, selectors
from engine.abilities.ability import Unread, flattened
from engine.abilities.node import Ability, Amount, Condition, Filter, Node, Selector
from engine.cards.stopping import Stop, find_stop
from engine.model.characteristics import Characteristics
from engine.terms.english import listed
from engine.terms.mana import COLOR_NAMES
from engine.terms.printed import PrintedFace

Row = tuple[int, str]
"""How deep it is in the outline, and its words."""

_LONGEST_LIST = 12
_PHRASES = (Filter, Selector, Amount, Condition)
_PLACES = {"battlefield": "on the battlefield", "stack": "on the stack"}

_PLAIN_NAMES = {
    "this": "this object",
    "x": "X",
    "candidate": "that one",
    "host": "what this is attached to",
    "host then": "what this was attached to",
}


@frozen
class Reading:
    text: str
    kind: str
    """Such as "triggered", "keyword" or "unread"."""
    stopped_at: str = ""
    stop: Stop | None = None
    outline: tuple[Row, ...] = ()

    @property
    def is_read(self) -> bool:
        return self.kind != Unread.kind

    @property
    def verdict(self) -> str:
        if self.is_read:
            return f"{self.kind.capitalize()} ability"
        if self.stop and self.stop.start == len(self.text):
            return f"Not read: stopped after “{self.stopped_at}”, where more must follow"
        return f"Not read: stopped at “{self.stopped_at}”" if self.stopped_at else "Not read"


def readings(face: Characteristics) -> list[Reading]:
    """One for each ability. One with an unread part counts as unread."""
    printed = PrintedFace(face.name, type_line=face.type_line)
    return [_reading(ability, printed) for ability in face.abilities]


def stats(face: PrintedFace) -> str:
    """What is printed in the corner."""
    size = f"{face.power}/{face.toughness}" if face.power is not None else ""
    parts = (size, face.loyalty and f"Loyalty {face.loyalty}", face.defense and f"Defense {face.defense}")
    return ", ".join(filter(None, parts))


def _reading(ability: Ability, face: PrintedFace) -> Reading:
    if unread := next((part for part in flattened(ability) if isinstance(part, Unread)), None):
        text = ability.text or unread.line
        return Reading(text, unread.kind, unread.stopped_at, find_stop(text, unread.stopped_at, face))
    return Reading(ability.text or ability.keyword.capitalize(), ability.kind, outline=tuple(_details(ability, 0)))


def _details(node: Node, depth: int) -> Iterator[Row]:
    for label, value in _settings(node):
        if not _has_outline(value):
            yield depth, label if value is True else f"{label}: {_phrase(value)}"
            continue
        for item in value if isinstance(value, tuple) else (value,):
            yield from _rows("" if label == "parts" else f"{label}: ", item, depth)


def _rows(label: str, item: object, depth: int) -> Iterator[Row]:
    if not isinstance(item, Node) or not _has_outline(item):
        yield depth, label + _phrase(item)
        return
    title = f"{item.keyword or item.kind} ability" if isinstance(item, Ability) else _title(item)
    yield depth, label.strip() if label == f"{title}: " else label + title
    yield from _details(item, depth + 1)


def _has_outline(value: object) -> bool:
    if isinstance(value, tuple):
        return any(map(_has_outline, value))
    return isinstance(value, Node) and not isinstance(value, _PHRASES)


def _settings(node: Any) -> Iterator[tuple[str, object]]:
    """The fields that say something: those that are not at their default."""
    for attribute in fields(node.__class__):
        value = getattr(node, attribute.name)
        default = attribute.default
        if isinstance(default, Factory):  # type: ignore[arg-type]
            default = default.factory(node) if default.takes_self else default.factory()
        if attribute.eq and value != default and attribute.name not in ("slot", "keyword"):
            yield attribute.name.replace("_", " ").strip(), value


def _title(node: object) -> str:
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z][a-z]*", node.__class__.__name__)
    return " ".join("power and toughness" if word == "PT" else word.lower() for word in words)


def _phrase(value: object) -> str:
    match value:
        case Node():
            return _node_phrase(value)
        case bool() | None:
            return {True: "yes", False: "no", None: "any"}[value]
        case Enum():
            return value.name.lower().replace("_", " ")
        case frozenset() | tuple():
            words = list(map(_phrase, value))
            words = sorted(words) if isinstance(value, frozenset) else words
            more = f" and {len(words) - _LONGEST_LIST} more" if len(words) > _LONGEST_LIST else ""
            return (", ".join(words[:_LONGEST_LIST]) or "none") + more
        case object(__attrs_attrs__=_) if value.__class__.__str__ is object.__str__:
            return _spelt_out(value)
    return str(value)


def _node_phrase(node: Node) -> str:
    match node:
        case filters.And(parts):
            return ", ".join(map(_grouped, parts)).replace(", on the ", " on the ")
        case filters.Or(parts):
            return listed((f"({words})" if "," in words else words for words in map(_phrase, parts)), "or")
        case filters.Not(part):
            return f"not {_grouped(part)}"
        case filters.HasType(word) | filters.Status(word) | selectors.Role(word) | amounts.Variable(word):
            return _PLAIN_NAMES.get(word, word)
        case filters.HasColor(color):
            return COLOR_NAMES.get(color, color)
        case filters.HasKeyword(keyword):
            return f"with {keyword}"
        case filters.InZone(zone):
            return _PLACES.get(_phrase(zone), f"in {_phrase(zone)}")
        case filters.Is(one_of):
            return _phrase(one_of)
        case filters.IsPlayer(opponent_of):
            return f"opponent of {_phrase(opponent_of)}" if opponent_of else "player"
        case filters.Relation(relation, to):
            return f"whose {relation} is {_phrase(to)}"
        case selectors.Related(relation, to) | amounts.Stat(relation, to):
            return f"the {relation} of {_phrase(to)}"
        case selectors.Remembered(slot):
            return f"“{node.words}”" if node.words else f"the {slot}" if slot.startswith("event") else "the same"
        case amounts.Arithmetic(left, operator, right) | conditions.Compare(left, operator, right):
            return f"{_phrase(left)} {operator} {_phrase(right)}"
    return _spelt_out(node)


def _grouped(part: Filter) -> str:
    return f"({_phrase(part)})" if isinstance(part, filters.And | filters.Or) else _phrase(part)


def _spelt_out(value: object) -> str:
    """Any kind of node, by its name and its settings."""
    parts = [
        _phrase(one) if label in ("filter", "of") else f"{label}: {_phrase(one)}" for label, one in _settings(value)
    ]
    keyword = getattr(value, "keyword", "")
    return " ".join(filter(None, (_title(value), keyword, f"({'; '.join(parts)})" if parts else "")))
