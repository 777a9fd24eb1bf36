"""Phrase templates, and a parser that finds every reading of some words.

In a template `<category>` is a slot, `[words]` are optional, `(one|other)` is a choice and `card[s]` has an optional
ending. The builder gets each slot's value in order, or None for a slot that was not used. It refuses a reading by
returning None. A template may start with its own category, but not with one that leads back to it.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import count
from typing import Any, TypeVar

from attrs import define, field, frozen

from engine.abilities.node import Node, stamped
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
    open_slots: dict[frozenset[str], list[tuple[str, _Trie]]] = field(factory=dict)
    """Its slots among each set of categories that could start at a word."""


PHRASES: list[Phrase] = []
_TRIES: defaultdict[str, _Trie] = defaultdict(_Trie)
_LEXICAL: dict[str, list[Lexical]] = {}
_FEW = 12
_CHOICE = re.compile(r"\[([^\[\]()]*)\]|\(([^\[\]()]*)\)")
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
    """For words that no list holds, such as numbers and mana symbols."""

    def register(read: Lexical) -> Lexical:
        _LEXICAL.setdefault(category, []).append(read)
        _openings.cache_clear()
        return read

    return register


def _add(category: str, template: str, build: Callable[..., Any]) -> None:
    names, numbers = _SLOT.findall(template), count()
    new = Phrase(category, template, build, len(names))
    PHRASES.append(new)
    _openings.cache_clear()
    for spelling in _spellings(_SLOT.sub(lambda _: f"<{next(numbers)}>", template)):
        trie, used = _TRIES[category], []
        for place, part in enumerate(_SLOT.split(spelling)):
            if place % 2:
                used.append(int(part))
                trie = _child(trie.slots, names[int(part)])
            else:
                for word in _words_of(part):
                    trie = _child(trie.words, word)
        trie.ends.append((new, tuple(used)))


def _child(children: dict[str, _Trie], key: str) -> _Trie:
    return children.get(key) or children.setdefault(key, _Trie())


@cache
def _words_of(part: str) -> list[str]:
    return split(part).lower


def _spellings(template: str) -> list[str]:
    """Every way through the options and choices, innermost first."""
    found = _CHOICE.search(template)
    if not found:
        return [template]
    options = found[2].split("|") if found[1] is None else ["", *found[1].split("|")]
    before, after = template[: found.start()], template[found.end() :]
    return list(dict.fromkeys(each for option in options for each in _spellings(before + option + after)))


class _Openings:
    """Which categories are worth trying at a word."""

    def __init__(self) -> None:
        self._by_word, self._by_slot = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
        for category, trie in _TRIES.items():
            for word in trie.words:
                self._by_word[word].append(category)
            for slot in trie.slots:
                self._by_slot[slot].append(category)
        self.common = [category for category in _LEXICAL if len(self._leading_to([category])) > _FEW]
        """The lexical categories that so many others can start with that it pays to try them first, at every word."""
        self._rare = [category for category in _LEXICAL if category not in self.common]
        self._known: dict[tuple[str, ...], frozenset[str]] = {}

    def at(self, word: str, *lexical_categories: str) -> frozenset[str]:
        key = word if word in self._by_word else "", *lexical_categories
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._leading_to([*self._by_word.get(word, ()), *key[1:], *self._rare])
        return found

    def _leading_to(self, categories: list[str]) -> frozenset[str]:
        reached = set(categories)
        for category in categories:
            categories += [above for above in self._by_slot.get(category, ()) if above not in reached]
            reached.update(self._by_slot.get(category, ()))
        return frozenset(reached)


_openings = cache(_Openings)


class _Place:
    """What is known about the readings that start at one word."""

    __slots__ = ("lexical", "possible", "readings")

    def __init__(self, words: Words, at: int) -> None:
        openings = _openings()
        self.lexical = {category: _lexical(category, words, at) for category in openings.common}
        self.possible = openings.at(words.lower[at], *[category for category, found in self.lexical.items() if found])
        self.readings: dict[str, list[Reading] | None] = {}


def _lexical(category: str, words: Words, at: int) -> list[Reading]:
    found: list[Reading] = []
    for read in _LEXICAL.get(category, ()):
        found += read(words, at)
    return found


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
        found = place.lexical[category] if category in place.lexical else _lexical(category, self.words, start)
        if root:
            self._walk(root, start, start, (), found, category)
            if again := root.slots.get(category):
                for value, end in found:  # The list grows as longer readings are found.
                    if again.slots or end >= self.furthest or self.words.lower[end] in again.words:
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
        if not trie.slots:
            return
        place = self._places[at] or self._visit(at)
        if (slots := trie.open_slots.get(place.possible)) is None:
            slots = trie.open_slots[place.possible] = [each for each in trie.slots.items() if each[0] in place.possible]
        for category, child in slots:
            if category != skip:
                readings = place.readings.get(category)
                for value, end in self.read(category, at) if readings is None else readings:
                    if child.ends or child.slots or end >= self.furthest or self.words.lower[end] in child.words:
                        self._walk(child, start, end, (*values, value), found)

    def _keep(self, value: Any, start: int, end: int, found: list[Reading]) -> None:
        for other, other_end in found:
            if end == other_end and value == other:
                return
        if isinstance(value, Node) and value.at < 0:
            value = stamped(value, self.words.between(start, end), start)
        found.append((value, end))
