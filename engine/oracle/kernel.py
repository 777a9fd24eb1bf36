"""Phrase templates, and a parser that finds every reading of some words.

In a template `<category>` is a slot, `[words]` are optional, `(one|other)` is a choice and `card[s]` has an optional
ending. The builder gets each slot's value in order, or None for a slot that was not used. It refuses a reading by
returning None. A template may start with its own category, but not with one that leads back to it.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import count
from typing import Any, TypeVar

from attrs import define, evolve, field, frozen

from engine.abilities.node import Node
from engine.oracle.words import Words, split

F = TypeVar("F", bound=Callable[..., Any])
Reading = tuple[Any, int]
"""A value, and the place just after its last word."""
Lexical = Callable[[Words, int], Iterable[Reading]]


@frozen
class Phrase:
    category: str
    template: str
    build: Callable[..., Any]
    slots: int


@define(eq=False)
class _Trie:
    words: dict[str, _Trie] = field(factory=dict)
    slots: dict[str, _Trie] = field(factory=dict)
    ends: list[tuple[Phrase, tuple[int, ...]]] = field(factory=list)


PHRASES: list[Phrase] = []
_TRIES: defaultdict[str, _Trie] = defaultdict(_Trie)
_LEXICAL: list[tuple[str, Lexical]] = []
_SLOT = re.compile(r"<([^>]+)>")


def phrase(category: str, *templates: str) -> Callable[[F], F]:
    def register(build: F) -> F:
        for template in templates:
            _add(category, template, build)
        return build

    return register


def vocabulary(category: str, meanings: Mapping[str, object]) -> None:
    """Templates without slots, and the value of each."""
    for template, value in meanings.items():
        _add(category, template, lambda value=value: value)


def includes(category: str, *templates: str) -> None:
    """Templates with one slot, whose value is passed on."""
    phrase(category, *templates)(lambda value: value)


def series(category: str, of: str, joint: str) -> None:
    """Two or more, as in "A and B" or "A, B, and C". The value is a tuple."""
    lead = f"{category} so far"
    phrase(lead, f"<{of}> , <{of}> ,")(lambda first, second: (first, second))
    phrase(lead, f"<{lead}> <{of}> ,")(lambda earlier, last: (*earlier, last))
    phrase(category, f"<{of}> {joint} <{of}>")(lambda first, second: (first, second))
    phrase(category, f"<{lead}> {joint} <{of}>")(lambda earlier, last: (*earlier, last))


def lexical(category: str) -> Callable[[Lexical], Lexical]:
    """For words that no list holds, such as numbers and mana symbols. It is tried at every word."""

    def register(read: Lexical) -> Lexical:
        _LEXICAL.append((category, read))
        return read

    return register


def _add(category: str, template: str, build: Callable[..., Any]) -> None:
    names, numbers = _SLOT.findall(template), count()
    new = Phrase(category, template, build, len(names))
    PHRASES.append(new)
    _openers.cache_clear()
    _can_start.cache_clear()
    for spelling in _spellings(_SLOT.sub(lambda _: f"<{next(numbers)}>", template)):
        trie, used = _TRIES[category], []
        for place, part in enumerate(_SLOT.split(spelling)):
            if place % 2:
                used.append(int(part))
                trie = trie.slots.setdefault(names[int(part)], _Trie())
            else:
                for word in split(part).lower:
                    trie = trie.words.setdefault(word, _Trie())
        trie.ends.append((new, tuple(used)))


def _spellings(template: str) -> list[str]:
    """Every way through the options and choices, innermost first."""
    found = re.search(r"\[([^\[\]()]*)\]|\(([^\[\]()]*)\)", template)
    if not found:
        return [template]
    options = found[2].split("|") if found[1] is None else ["", *found[1].split("|")]
    before, after = template[: found.start()], template[found.end() :]
    return list(dict.fromkeys(each for option in options for each in _spellings(before + option + after)))


@cache
def _openers() -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """The categories with a template that starts with each word, and with each category."""
    by_word, by_slot = defaultdict(list), defaultdict(list)
    for category, trie in _TRIES.items():
        for word in trie.words:
            by_word[word].append(category)
        for slot in trie.slots:
            by_slot[slot].append(category)
    return by_word, by_slot


@lru_cache(maxsize=8192)
def _can_start(word: str, lexical_categories: tuple[str, ...]) -> frozenset[str]:
    """The only categories that are worth trying at a word."""
    by_word, by_slot = _openers()
    reached = [*by_word.get(word, ()), *lexical_categories]
    for category in reached:
        reached += [above for above in by_slot.get(category, ()) if above not in reached]
    return frozenset(reached)


class _Place:
    """What is known about the readings that start at one word."""

    __slots__ = ("lexical", "possible", "readings")

    def __init__(self, words: Words, at: int) -> None:
        self.lexical: dict[str, list[Reading]] = {}
        for category, read in _LEXICAL:
            for reading in read(words, at):
                self.lexical.setdefault(category, []).append(reading)
        self.possible = _can_start(words.lower[at], tuple(self.lexical))
        self.readings: dict[str, list[Reading] | None] = {}


class Parser:
    def __init__(self, text: str) -> None:
        self.words = split(text)
        self.furthest = 0
        """The place of the first word that no phrase could take."""
        self._stuck: list[_Trie] = []
        self._places: list[_Place | None] = [None] * len(self.words.lower)

    def whole(self, category: str) -> list[Any]:
        """The different readings that use every word."""
        return [value for value, end in self.read(category, 0) if end == len(self.words.lower)]

    @property
    def stopped_at(self) -> str:
        return self.words.written[min(self.furthest, len(self.words.written) - 1)] if self.words.written else ""

    def next_words(self) -> list[str]:
        """Those that some phrase could have taken at the furthest place."""
        tries = list(self._stuck)
        for trie in tries:
            tries += [_TRIES[slot] for slot in trie.slots if slot in _TRIES and _TRIES[slot] not in tries]
        return sorted({word for trie in tries for word in trie.words})

    def read(self, category: str, start: int) -> list[Reading]:
        root = _TRIES.get(category)
        if root and self.furthest == 0:
            self._stuck.append(root)
        if start >= len(self._places):
            return []
        place = self._places[start] or self._visit(start)
        if category in place.readings:
            if (known := place.readings[category]) is None:
                raise RecursionError(f"<{category}> can start with itself through another category")
            return known
        place.readings[category] = None
        found = place.lexical.get(category, [])
        if root:
            self._walk(root, start, start, (), found, category)
            if again := root.slots.get(category):
                for value, end in found:  # The list grows as longer readings are found.
                    self._walk(again, start, end, (value,), found)
        place.readings[category] = found
        return found

    def _visit(self, at: int) -> _Place:
        place = self._places[at] = _Place(self.words, at)
        return place

    def _walk(
        self, trie: _Trie, start: int, at: int, values: tuple[Any, ...], found: list[Reading], skip: str = ""
    ) -> None:
        if at > self.furthest:
            self.furthest, self._stuck = at, [trie]
        elif at == self.furthest:
            self._stuck.append(trie)
        for each, used in trie.ends:
            if len(used) == each.slots:
                value = each.build(*values)
            else:
                value = each.build(*map(dict(zip(used, values, strict=True)).get, range(each.slots)))
            if value is not None:
                self._keep(value, start, at, found)
        if at == len(self._places):
            return
        if child := trie.words.get(self.words.lower[at]):
            self._walk(child, start, at + 1, values, found)
        if trie.slots:
            place = self._places[at] or self._visit(at)
            for category, child in trie.slots.items():
                if category in place.possible and category != skip:
                    for value, end in place.readings.get(category) or self.read(category, at):
                        self._walk(child, start, end, (*values, value), found)

    def _keep(self, value: Any, start: int, end: int, found: list[Reading]) -> None:
        for other, other_end in found:
            if end == other_end and value == other:
                return
        if isinstance(value, Node) and value.at < 0:
            value = evolve(value, words=self.words.between(start, end), at=start)
        found.append((value, end))
