"""What each word can start and follow, so that the parser tries only what the next word allows.

A set of categories is an int, with one bit for each.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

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
    after: dict[str, Openings] = field(factory=dict)
    """For each category met so far, the templates that start with it and can go on with this word."""

    def can_come_at(self, trie: Trie) -> bool:
        is_possible = trie.completes & self.follows or trie.wants & self.starts or self.lower in trie.words
        return bool(is_possible) or self.starts == _EVERY


class Lookahead:
    def __init__(self) -> None:
        tries = _below(TRIES.values())
        slots = [(trie.category, slot, child) for trie in tries for slot, child in trie.slots.items()]
        categories = {*TRIES, *(each.category for each in READERS), *(slot for _, slot, _ in slots)}
        self._bits = {category: 1 << place for place, category in enumerate(categories)}
        self.firsts = self._reachable({category: root.slots for category, root in TRIES.items()})
        """For each category, itself and those that it can start with."""
        self.by_first_slot = self._openings(lambda root: root.slots)
        self._by_first_word = self._openings(lambda root: root.words)
        self._before_word, self._before_slot = defaultdict[str, int](int), defaultdict[str, int](int)
        self._note_what_follows(slots)
        for trie in tries:
            trie.completes, trie.wants = self._bits[trie.category] if trie.ends else 0, 0
            for slot in trie.slots:
                trie.wants |= self.firsts[slot]
        self.anything = Word("", _EVERY, _EVERY)
        """Stands after the last word."""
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
        starts, follows = 0, self._before_word.get(lower, 0)
        for bit, _ in (*openings, *readers):
            starts |= bit
        for slot, earlier in self._before_slot.items():
            if self.firsts[slot] & starts:
                follows |= earlier
        return Word(lower, starts, follows, openings, readers)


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
