"""The names that a scenario may use: cards, players and ids. They settle what an unquoted comma means."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from engine.scenario.files import limits, values
from engine.scenario.files.nodes import FileLimitError, Items, Node, Text
from engine.scenario.files.values import fail, shown
from engine.scenario.format import Ref
from engine.terms.names import fold
from engine.terms.printed import PrintedCard

_COUNTED = re.compile(r"([0-9]{1,12})(?: ?[x×])? +(.+)", re.I)
_COUNT_LAST = re.compile(r"(.+) [x×] ?([0-9]{1,12})", re.I)
_TOKEN_DESCRIPTION = re.compile(r"[\dX*]/[\dX*]|\b(?:artifact|creature|enchantment|land)\b", re.I)
_MOST_PARTS = 5
_MOST_SUGGESTIONS = 20


def looks_counted(words: str) -> bool:
    return bool(_COUNTED.fullmatch(words) or _COUNT_LAST.fullmatch(words))


class Names(Protocol):
    """A card library, as far as reading a file needs one."""

    def find(self, name: str) -> PrintedCard | None: ...

    def suggest(self, name: str) -> Iterable[str]: ...


class Pool:
    """The library's answers while one file is read."""

    def __init__(self, names: Names | None) -> None:
        self.names = names
        self._found: dict[str, bool] = {}
        self._suggestions = 0

    def has(self, name: str) -> bool:
        if self.names is not None and name not in self._found:
            if len(self._found) >= limits.CARD_LOOKUPS:
                raise FileLimitError(f"the file is over the limit of {limits.CARD_LOOKUPS:,} different names")
            self._found[name] = self.names.find(name) is not None
        return self._found.get(name, False)

    def suggest(self, name: str) -> list[str]:
        self._suggestions += 1
        return list(self.names.suggest(name))[:3] if self.names and self._suggestions <= _MOST_SUGGESTIONS else []


class Scope:
    """What one scenario has named so far, and the readers that depend on it."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.players: dict[str, str] = {}
        self.own_cards: dict[str, str] = {}
        self.present: set[str] = set()
        """The folded names of the players, ids and cards of the board."""

    def define(self, cards: Iterable[PrintedCard]) -> None:
        for card in cards:
            self.own_cards |= {fold(name): name for name in (card.name, *(face.name for face in card.faces))}

    def is_card(self, name: str) -> bool:
        return fold(name) in self.own_cards or self.pool.has(name)

    def player(self, node: Node) -> str:
        name = values.name(node)
        if fold(name) not in self.players:
            fail(node, values.unknown("player", name, self.players.values()))
        return self.players[fold(name)]

    def card(self, node: Node, name: str | None = None, *, token: bool = False) -> str:
        """A card's name, checked if there is a library. A token may be described instead."""
        name = name or values.name(node)
        if self.pool.names is not None and not self.is_card(name) and not (token and _TOKEN_DESCRIPTION.search(name)):
            from difflib import get_close_matches

            own = [self.own_cards[match] for match in get_close_matches(fold(name), list(self.own_cards)[:500], 2, 0.8)]
            hint = values.did_you_mean(list(dict.fromkeys(own + self.pool.suggest(name)))[:3])
            fail(node, f"unknown card {shown(name)}{hint}")
        self.present.add(fold(name))
        return name

    def counted(self, words: str) -> tuple[int, str]:
        """`3 Island`, `3x Island` or `Island x3`, unless the number is part of a card's name."""
        if (first := _COUNTED.fullmatch(words)) and not self.is_card(words):
            return int(first[1]), first[2]
        if (last := _COUNT_LAST.fullmatch(words)) and not self.is_card(words):
            return int(last[2]), last[1]
        return 1, words

    def ref(self, node: Node) -> Ref:
        if "ref" not in values.keys_of(node):
            return Ref(values.name(node))
        given = values.record(node, "a reference", {"ref": values.name, "nth": values.ordinal}, "ref")
        return Ref(given["ref"], given.get("nth"))

    def refs(self, node: Node) -> tuple[Ref, ...]:
        return tuple(self.ref(item) for item in self.named_items(node))

    def card_items(self, node: Node) -> Iterator[Node]:
        """The items of a list of cards, with names that were cut at a comma made whole."""

        def is_card(words: str) -> bool:
            return self.is_card(self.counted(words)[1])

        def is_one(whole: str, parts: list[str]) -> bool | None:
            if len(parts) > 2 and all(map(is_card, parts)):  # No long name is a row of other names.
                return False
            if is_card(whole):
                return None if all(map(is_card, parts)) else True
            # With no library to ask, "the Wizened" still cannot start a name.
            return self.pool.names is None and len(parts) == 2 and parts[1].startswith("the ") and parts[0][0].isupper()

        if isinstance(node, Text) and not node.quoted and ", " in node.text and self.pool.names is not None:
            node = Items(node.line, True, [Text(node.line, part.strip()) for part in node.text.split(", ")])
        return _rejoin(node, is_one)

    def named_items(self, node: Node) -> Iterator[Node]:
        """Likewise for a list of references or answers."""

        def is_present(words: str) -> bool:
            return fold(words).removesuffix(" ability") in self.present

        def is_one(whole: str, parts: list[str]) -> bool | None:
            if all(map(is_present, parts)):
                return None if is_present(whole) else False
            return is_present(whole) or self.is_card(whole.removesuffix(" ability").removesuffix(" Token"))

        return _rejoin(node, is_one)


def _rejoin(node: Node, is_one: Callable[[str, list[str]], bool | None]) -> Iterator[Node]:
    """`is_one` says whether some neighbours are one name, or None if they read both ways."""
    items = values.items(node)
    if not (isinstance(node, Items) and node.inline):
        yield from items
        return
    at = 0
    while at < len(items):
        item, size = items[at], 1
        parts = _parts(items[at : at + _MOST_PARTS])
        for length in range(len(parts), 1, -1):
            whole = ", ".join(parts[:length])
            verdict = is_one(whole, parts[:length])
            if verdict is None:
                apart = ", ".join(f'"{part}"' for part in parts[:length])
                fail(item, f'this reads as one card or as {length}; write "{whole}" or {apart}, with the quotes')
            if verdict:
                item, size = Text(item.line, whole), length
                break
        yield item
        at += size


def _parts(items: list[Node]) -> list[str]:
    """The leading items that could be pieces of one unquoted name."""
    parts: list[str] = []
    for item in items:
        words = values.loose_text(item)
        quoted = isinstance(item, Text) and item.quoted
        if not words or len(words) > limits.NAME_LENGTH or (quoted and not parts):
            break
        parts.append(f'"{words}"' if quoted else words)
    return parts
