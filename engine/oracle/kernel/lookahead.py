"""What each word can start and follow, so that the parser tries only what the next word allows.

A set of categories is an int, with one bit for each.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial, reduce
from operator import or_

from attrs import field, frozen

from engine.oracle.kernel.templates import PHRASES, READERS, TRIES, Reader, Trie

_EVERY = -1
Openings = list[tuple[int, Trie]]
"""Points that are one step into a template, each with the bit of its category."""


@frozen(eq=False)
class Word:
    lower: str
    starts: int
    """The categories that can have it as their own first word."""
    follows: int
    """The categories that it can come after."""
    openings: Openings = field(factory=list)
    readers: list[tuple[int, Reader]] = field(factory=list)


class Wanted(dict[str, list[Trie]]):
    """Some categories. Given another, it gives the points after it in those of their templates that start with it."""

    def __init__(self, by_first_slot: Mapping[str, Openings], categories: int) -> None:
        self._by_first_slot, self._categories = by_first_slot, categories
        self.starting = lru_cache(maxsize=1024)(self._starting)

    def __missing__(self, slot: str) -> list[Trie]:
        found = self[slot] = [trie for bit, trie in self._by_first_slot.get(slot, ()) if bit & self._categories]
        return found

    def _starting(self, word: Word) -> tuple[list[Trie], list[Reader]]:
        """The points after the word in their templates that start with it, and their readers that may take it."""
        tries = [trie for bit, trie in word.openings if bit & self._categories]
        return tries, [reader for bit, reader in word.readers if bit & self._categories]


class Lookahead:
    def __init__(self) -> None:
        tries = _below(TRIES.values())
        slots = [(trie.category, slot, child) for trie in tries for slot, child in trie.slots.items()]
        categories = {*TRIES, *(each.category for each in READERS), *(slot for _, slot, _ in slots)}
        self._bits = {category: 1 << place for place, category in enumerate(categories)}
        self.firsts = self._reachable({category: root.slots for category, root in TRIES.items()})
        """For each category, itself and those that it can start with."""
        self.wanted = lru_cache(maxsize=4096)(partial(Wanted, self._openings(lambda root: root.slots)))
        self._by_first_word = self._openings(lambda root: root.words)
        self._before_word, self._before_slot = defaultdict[str, int](int), defaultdict[str, int](int)
        self._note_what_follows(slots)
        for trie in tries:
            trie.completes, trie.wants = self._bits[trie.category] if trie.ends else 0, 0
            for slot in trie.slots:
                trie.wants |= self.firsts[slot]
        self.anything = Word("", _EVERY, _EVERY)
        """Stands after the last word."""
        self._before_any = cache(self._before_starting)
        self.word = lru_cache(maxsize=8192)(self._word)

    def _openings(self, steps: Callable[[Trie], dict[str, Trie]]) -> dict[str, Openings]:
        found = defaultdict[str, Openings](list)
        for category, root in TRIES.items():
            for step, child in steps(root).items():
                found[step].append((self._bits[category], child))
        return found

    def _note_what_follows(self, slots: list[tuple[str, str, Trie]]) -> None:
        """What comes after a slot comes after every category that the slot's own can end with."""
        last_slots = defaultdict[str, set[str]](set)
        for category, slot, child in slots:
            if child.ends:
                last_slots[category].add(slot)
        lasts = self._reachable(last_slots)
        for _, slot, child in slots:
            for word in child.words:
                self._before_word[word] |= lasts[slot]
            for later in child.slots:
                self._before_slot[later] |= lasts[slot]

    def _reachable(self, links: Mapping[str, Iterable[str]]) -> dict[str, int]:
        reached, before = dict(self._bits), None
        while reached != before:
            before = dict(reached)
            for category, others in links.items():
                for other in others:
                    reached[category] |= reached[other]
        return reached

    def _word(self, written: str) -> Word:
        lower = written.lower()
        openings = self._by_first_word.get(lower, [])
        readers = [(self._bits[each.category], each) for each in READERS if each.first_word.fullmatch(written)]
        starts = _union(bit for bit, _ in (*openings, *readers))
        return Word(lower, starts, self._before_word.get(lower, 0) | self._before_any(starts), openings, readers)

    def _before_starting(self, categories: int) -> int:
        return _union(earlier for slot, earlier in self._before_slot.items() if self.firsts[slot] & categories)


def _union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def _below(roots: Iterable[Trie]) -> list[Trie]:
    tries = list(roots)
    for trie in tries:
        tries += trie.words.values()
        tries += trie.slots.values()
    return tries


def lookahead() -> Lookahead:
    """That of the grammar as it now stands."""
    return _lookahead(len(PHRASES) + len(READERS))


@lru_cache(maxsize=1)
def _lookahead(_size: int) -> Lookahead:
    return Lookahead()
