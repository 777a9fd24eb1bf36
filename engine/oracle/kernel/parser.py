"""A chart parser. It goes through the words once, carrying along every template that is partly read."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from engine.abilities.node import Node, stamped
from engine.oracle.kernel.lookahead import Wanted, lookahead
from engine.oracle.kernel.templates import TRIES, Trie, as_it_is
from engine.oracle.words import Words, split

Partial = tuple[Trie, int, tuple[Any, ...]]
"""How far some templates are read, the place where they started, and the values of their slots so far."""


class Parser:
    def __init__(self, text: str) -> None:
        self.words = split(text)
        self.furthest = 0
        """The place of the first word that no phrase could take."""
        self._tried: list[str] = []

    def whole(self, category: str) -> list[Any]:
        """The different readings that use every word."""
        return self.until(len(self.words.lower), category)

    def until(self, end: int, category: str) -> list[Any]:
        """The different readings of the words before this place."""
        chart = Chart(self.words, end, category)
        self._tried.append(category)
        self.furthest = max(self.furthest, chart.furthest)
        return chart.readings.get((category, 0, end), [])

    @property
    def stopped_at(self) -> str:
        return self.words.written[min(self.furthest, len(self.words.written) - 1)] if self.words.written else ""

    def next_words(self) -> list[str]:
        """Those that some phrase could have taken at the furthest place."""
        tries = [trie for category in self._tried for trie in Chart(self.words, self.furthest, category).unfinished]
        for trie in tries:
            tries += [TRIES[slot] for slot in trie.slots if slot in TRIES and TRIES[slot] not in tries]
        return sorted({word for trie in tries for word in trie.words})


class Chart:
    """One reading of the words before `end` as a category. Whatever the next word rules out is never built."""

    def __init__(self, words: Words, end: int, category: str) -> None:
        self.readings: dict[tuple[str, int, int], list[Any]] = {}
        """By category, start and end."""
        self.furthest = 0
        self.unfinished = [TRIES[category]] if end == 0 and category in TRIES else []
        """The points that were reached at the end."""
        self._words, self._end, self._grammar = words, end, lookahead()
        self._ahead = [*map(self._grammar.word, words.written[:end]), self._grammar.anything]
        self._places: list[tuple[list[Partial], Wanted]] = []
        """For each word passed, what needs a slot to be filled from it, and what could fill or start those slots."""
        self._at, self._next = 0, self._ahead[0]
        self._waiting: list[Partial] = []
        self._wanted = self._grammar.firsts.get(category, 0)
        self._taking: list[Partial] = []
        """What goes on with the next word."""
        self._lexical = defaultdict[int, list[tuple[str, int, Any]]](list)
        """By their ends."""
        while self._at < end and (self._taking or self._wanted or self._lexical):
            self._take()

    def _take(self) -> None:
        """Moves everything past one word."""
        at, wanted, taking = self._at, self._grammar.wanted(self._wanted), self._taking
        openings, readers = wanted.starting(self._next)
        for reader in readers:
            for value, end in reader.read(self._words, at):
                self._lexical[end].append((reader.category, at, value))
        self._places.append((self._waiting, wanted))
        self._at, self._next, self._waiting, self._wanted, self._taking = at + 1, self._ahead[at + 1], [], 0, []
        lexical = self._lexical.pop(at + 1, ())
        if taking or openings or lexical:
            self.furthest = at + 1
        for category, start, value in lexical:
            self.readings.setdefault((category, start, at + 1), []).append(value)
            self._pass_up(category, start, value)
        for trie, start, values in taking:
            self._reach(trie, start, values)
        for trie in openings:
            self._reach(trie, at, ())

    def _reach(self, trie: Trie, start: int, values: tuple[Any, ...]) -> None:
        word = self._next
        if self._at == self._end:
            self.unfinished.append(trie)
        elif trie.wants & word.starts:
            self._waiting.append((trie, start, values))
            self._wanted |= trie.wants
        if word.lower in trie.words:
            self._taking.append((trie.words[word.lower], start, values))
        if not trie.completes & word.follows:
            return
        for each, used in trie.ends:
            if each.build is as_it_is:
                value = values[0]
            elif len(used) == each.slots:
                value = each.build(*values)
            else:
                value = each.build(*map(dict(zip(used, values, strict=True)).get, range(each.slots)))
            if value is None or value in (known := self.readings.setdefault((trie.category, start, self._at), [])):
                continue
            if isinstance(value, Node) and value.at < 0:
                value = stamped(value, self._words.between(start, self._at), start)
            known.append(value)
            self._pass_up(trie.category, start, value)

    def _pass_up(self, category: str, start: int, value: Any) -> None:
        """Fills every slot that a new reading fits."""
        waiting, wanted = self._places[start]
        for trie, origin, values in waiting:
            if category in trie.slots:
                self._reach(trie.slots[category], origin, (*values, value))
        for trie in wanted[category]:
            self._reach(trie, start, (value,))
