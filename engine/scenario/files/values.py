"""Readers for the plain values of the format: text, numbers, words, lists and mappings with known keys."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NoReturn, TypeVar

from engine.scenario.files import limits
from engine.scenario.files.mending import SYMBOL
from engine.scenario.files.nodes import Items, Node, Pairs, Text
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.zones import TurnStep, Zone

T = TypeVar("T")
Read = Callable[[Node], T]
Keys = Mapping[str, Read[Any]]

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(r"[-+]?(?:[0-9]{1,30}|[0-9]{1,3}(?:,[0-9]{3}){1,9})")
_FREE_TEXT = frozenset({"title", "notes", "note", "source", "text", "effect", "question", "wording", "line", "ability"})
_COLORS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G", "colorless": "C", "colourless": "C"}
STEP_WORDS = {
    **{step.value: step for step in TurnStep},
    **{re.sub(r"\W", "_", step.spoken).removesuffix("_step").removesuffix("_phase"): step for step in TurnStep},
    "main_1": TurnStep.MAIN1,
    "main_2": TurnStep.MAIN2,
}


def fail(node: Node, cause: str) -> NoReturn:
    raise InputError(cause, line=node.line)


def shown(words: str) -> str:
    return f'"{words}"' if len(words) <= 80 else f'"{words[:77]}…"'


def did_you_mean(matches: Iterable[str]) -> str:
    listed = " or ".join(shown(match) for match in matches)
    return f"; did you mean {listed}?" if listed else ""


def unknown(kind: str, word: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    by_folded = {fold(option): option for option in known}
    matches = [by_folded[match] for match in get_close_matches(fold(word[:80]), by_folded, n=2, cutoff=0.7)]
    return f"unknown {kind} {shown(word)}{did_you_mean(matches) or '; expected one of ' + ', '.join(known)}"


def is_empty(node: Node) -> bool:
    return isinstance(node, Text) and node.is_empty


def loose_text(node: Node) -> str | None:
    """The words of a scalar, or of text that YAML took for a mapping: an unquoted `{G}`, or a name with a colon."""
    if isinstance(node, Text):
        return node.text
    if isinstance(node, Pairs) and len(node.items) == 2:
        key, value = node.items
        if isinstance(key, Text) and isinstance(value, Text):
            if value.text:
                return f"{key.text}: {value.text}"
            if re.fullmatch(SYMBOL, symbol := f"{{{key.text}}}"):
                return symbol
    return None


def text(node: Node) -> str:
    words = loose_text(node)
    if words is None:
        found = "a list" if isinstance(node, Items) else "a mapping"
        fail(node, f"expected text but found {found}; if it is text, put it in quotes")
    return words


def name(node: Node) -> str:
    words = text(node).strip()
    if not words:
        fail(node, "a name is missing here")
    if len(words) > limits.NAME_LENGTH:
        fail(node, f"the name {shown(words)} is over the limit of {limits.NAME_LENGTH} characters")
    return words


def keyword(words: str) -> str:
    """A key or a fixed word in its standard spelling: `Face Down` is `face_down`."""
    return fold(words).replace(" ", "_").replace("-", "_")


def is_number(node: Node) -> bool:
    return isinstance(node, Text) and bool(_NUMBER.fullmatch(fold(node.text)))


def number(least: int = 0, most: int = limits.NUMBER) -> Read[int]:
    def read(node: Node) -> int:
        if not is_number(node):
            fail(node, f"expected a whole number but found {shown(text(node))}")
        value = int(fold(text(node)).replace(",", ""))
        if not least <= value <= most:
            fail(node, f"{value:,} is outside the limits here, {least:,} to {most:,}")
        return value

    return read


amount = number()
ordinal = number(1)
signed = number(-limits.NUMBER)


def is_flag(node: Node) -> bool:
    return isinstance(node, Text) and fold(node.text) in _FLAGS


def flag(node: Node) -> bool:
    if not is_flag(node):
        fail(node, f"expected true or false but found {shown(text(node))}")
    return _FLAGS[fold(text(node))]


def one_of(kind: str, options: Mapping[str, T]) -> Read[T]:
    def read(node: Node) -> T:
        word = keyword(text(node))
        if word not in options:
            fail(node, unknown(kind, text(node), list(dict.fromkeys(map(str, options.values())))))
        return options[word]

    return read


def word_of(kind: str, *words: str) -> Read[str]:
    return one_of(kind, {word: word for word in words})


zone = one_of("zone", {zone.value: zone for zone in Zone})
turn_step = one_of("step", STEP_WORDS)


def items(node: Node) -> list[Node]:
    """A list's items. One value on its own is a list of one."""
    if isinstance(node, Items):
        if len(node.items) > limits.ITEMS:
            fail(node, f"this list is over the limit of {limits.ITEMS:,} items")
        return node.items
    return [] if is_empty(node) else [node]


def list_of(read: Read[T]) -> Read[tuple[T, ...]]:
    return lambda node: tuple(read(item) for item in items(node))


def words(node: Node) -> tuple[str, ...]:
    """A list of short words, whose brackets may be left out."""
    if isinstance(node, Text) and not node.quoted:
        return tuple(word.strip() for word in node.text.split(",") if word.strip() and not node.is_empty)
    return list_of(name)(node)


def mana(node: Node) -> str:
    symbols = "".join(text(node).upper().split())
    if re.fullmatch(r"[WUBRGC]*", symbols):
        return "".join(f"{{{letter}}}" for letter in symbols)
    if not re.fullmatch(r"(?:\{[WUBRGC]\})+", symbols):
        fail(node, f'{shown(text(node))} is not mana; write a symbol for each, such as "{{G}}{{G}}{{C}}"')
    return symbols


def letters(allowed: str) -> Read[tuple[str, ...]]:
    """Colours or kinds of mana, by letter, symbol or word."""

    def read(node: Node) -> tuple[str, ...]:
        found = "".join(_COLORS.get(fold(word), re.sub(r"[{}\s]", "", word.upper())) for word in words(node) if word)
        if "C" not in allowed and found == "C":
            return ()
        if not set(found) <= set(allowed):
            fail(node, f"expected letters of {allowed} but found {shown(', '.join(words(node)))}")
        return tuple(found)

    return lambda node: () if loose_text(node) == "" else read(node)


def tally(node: Node) -> list[tuple[Node, int]]:
    """A mapping from names to amounts. A name that was cut at an unquoted comma is put together again."""
    if not isinstance(node, Pairs):
        fail(node, "expected names with numbers, such as {+1/+1: 2}")
    found: list[tuple[Node, int]] = []
    start = ""
    for key, value in node.pairs:
        if is_empty(value):
            start += f"{text(key)}, "
        else:
            found.append((Text(key.line, start + text(key)) if start else key, amount(value)))
            start = ""
    if start:
        fail(node, f"{shown(start[:-2])} needs a colon, a space and a number")
    return found


def counters(node: Node) -> dict[str, int]:
    found: dict[str, int] = {}
    for key, count in tally(node):
        kind = fold(name(key))
        if "," in kind:
            fail(key, f"{shown(kind.split(',')[0])} needs a colon, a space and a number")
        if kind in found:
            fail(key, f"{shown(kind)} is given twice")
        found[kind] = count
    return found


def keys_of(node: Node) -> list[str]:
    return [keyword(key.text) for key in node.items[::2] if isinstance(key, Text)] if isinstance(node, Pairs) else []


def keyed(node: Node, what: str, known: Collection[str]) -> dict[str, Node]:
    """A mapping's values by key, with each key known and given once."""
    if not isinstance(node, Pairs):
        found = "a list" if isinstance(node, Items) else shown(node.text)
        fail(node, f"expected {what}, written as keys with values, but found {found}")
    values: dict[str, Node] = {}
    merged: dict[str, Node] = {}
    last = ""
    for key_node, value in node.pairs:
        written = text(key_node)
        key = keyword(written)
        before = values.get(last)
        if key == "<<":
            for source in items(value):
                merged = keyed(source, what, known) | merged
        elif key in values:
            fail(key_node, f"{shown(key)} is given twice, first on line {values[key].line}")
        elif key in known:
            if node.inline and isinstance(value, Text) and not value.text and not value.quoted:
                fail(key_node, f"{shown(key)} needs a value")
            values[last := key] = value
        elif node.inline and is_empty(value) and isinstance(before, Text) and _runs_on(last, before, written, known):
            values[last] = Text(before.line, f"{before.text}, {_as_typed(key_node)}")
        elif ":" in written and keyword(written.split(":")[0]) in known:
            fail(key_node, f"{shown(written)} needs a space after its colon")
        else:
            fail(key_node, f"in {what}, {unknown('key', written, known)}")
    return merged | values


def _runs_on(key: str, value: Text, more: str, known: Collection[str]) -> bool:
    """Whether `more` is the rest of a value that YAML cut at an unquoted comma, rather than a mistyped key."""
    if value.quoted or is_number(value) or is_flag(value) or len(value.text) > 2000:
        return False
    return key in _FREE_TEXT or re.split(r"[\s:=]", more)[0] not in known


def _as_typed(node: Node) -> str:
    return f'"{node.text}"' if isinstance(node, Text) and node.quoted else text(node)


def read_keys(given: Mapping[str, Node], keys: Keys) -> dict[str, Any]:
    """Reads the given values in the order of the table. A key with nothing after it counts as left out."""
    return {key: read(given[key]) for key, read in keys.items() if key in given and not is_empty(given[key])}


def record(node: Node, what: str, keys: Keys, *required: str) -> dict[str, Any]:
    values = read_keys(keyed(node, what, keys), keys)
    for key in required:
        if key not in values:
            fail(node, f"{what} needs {shown(key)}")
    return values
