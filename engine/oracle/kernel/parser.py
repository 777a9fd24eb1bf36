"""A chart parser. It goes through the words once, carrying along every template that is partly read."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from engine.abilities.node import Node, stamped
from engine.oracle.kernel.lookahead import lookahead
from engine.oracle.kernel.templates import TRIES, Trie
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
        self._waiting: list[list[Partial]] = [[]]
        """At each place, what needs a slot to be filled from there."""
        self._wanted = [self._grammar.firsts.get(category, 0)]
        """At each place, the categories that could fill or start those slots."""
        self._taking: list[Partial] = []
        """What goes on with the present word."""
        self._lexical = defaultdict[int, list[tuple[str, int, Any]]](list)
        """By their ends."""
        for at in range(end):
            if not self._take(at):
                break

    def _take(self, at: int) -> bool:
        """Moves everything past one word. False if nothing is left."""
        word, wanted, taking = self._ahead[at], self._wanted[at], self._taking
        if wanted & word.starts:
            taking += [(trie, at, ()) for bit, trie in word.openings if bit & wanted]
            for bit, reader in word.readers:
                if bit & wanted:
                    for value, end in reader.read(self._words, at):
                        self._lexical[end].append((reader.category, at, value))
        self._taking = []
        self._waiting.append([])
        self._wanted.append(0)
        lexical = self._lexical.pop(at + 1, ())
        if not taking and not lexical:
            return bool(self._lexical)
        self.furthest = end = at + 1
        for category, start, value in lexical:
            self._complete(category, start, end, value)
        for trie, start, values in taking:
            self._reach(trie, start, end, values)
        return True

    def _reach(self, trie: Trie, start: int, at: int, values: tuple[Any, ...]) -> None:
        word = self._ahead[at]
        if at == self._end:
            self.unfinished.append(trie)
        elif trie.wants & word.starts:
            self._waiting[at].append((trie, start, values))
            self._wanted[at] |= trie.wants
        if word.lower in trie.words:
            self._taking.append((trie.words[word.lower], start, values))
        if trie.completes & word.follows:
            for each, used in trie.ends:
                if len(used) == each.slots:
                    value = each.build(*values)
                else:
                    value = each.build(*map(dict(zip(used, values, strict=True)).get, range(each.slots)))
                if value is None:
                    continue
                known = self.readings.get((trie.category, start, at))
                if known and value in known:
                    continue
                if isinstance(value, Node) and value.at < 0:
                    value = stamped(value, self._words.between(start, at), start)
                self._complete(trie.category, start, at, value)

    def _complete(self, category: str, start: int, end: int, value: Any) -> None:
        self.readings.setdefault((category, start, end), []).append(value)
        for trie, origin, values in self._waiting[start]:
            if category in trie.slots:
                self._reach(trie.slots[category], origin, end, (*values, value))
        word, wanted = self._ahead[end], self._wanted[start]
        if (openings := word.after.get(category)) is None:
            every = self._grammar.by_first_slot.get(category, ())
            openings = word.after[category] = [each for each in every if word.can_come_at(each[1])]
        for bit, trie in openings:
            if bit & wanted:
                self._reach(trie, start, end, (value,))
