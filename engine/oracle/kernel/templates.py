"""Phrase templates, kept as one trie of words and slots for each category.

In a template `<category>` is a slot, `[words]` are optional, `(one|other)` is a choice and `card[s]` has an optional
ending. The builder gets each slot's value in order, or None for a slot that was not used. It refuses a reading by
returning None.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from itertools import count
from typing import Any, TypeVar

from attrs import define, field, frozen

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
class Trie:
    """A point that is reached partway through some templates of one category."""

    category: str
    words: dict[str, Trie] = field(factory=dict)
    slots: dict[str, Trie] = field(factory=dict)
    ends: list[tuple[Phrase, tuple[int, ...]]] = field(factory=list)
    """The phrases that are complete here, each with the slots that were used."""
    completes: int = 0
    wants: int = 0
    """Two sets of categories, which `Lookahead` fills in."""


@frozen
class Reader:
    category: str
    read: Lexical
    first_word: re.Pattern[str]


PHRASES: list[Phrase] = []
READERS: list[Reader] = []
TRIES: dict[str, Trie] = {}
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
    phrase(category, *templates)(as_it_is)


def as_it_is(value: object) -> object:
    return value


def series(category: str, of: str, joint: str) -> None:
    """Two or more, as in "A and B" or "A, B, and C". The value is a tuple."""
    lead = f"{category} so far"
    phrase(lead, f"<{of}> , <{of}> ,")(lambda first, second: (first, second))
    phrase(lead, f"<{lead}> <{of}> ,")(lambda earlier, last: (*earlier, last))
    phrase(category, f"<{of}> {joint} <{of}>")(lambda first, second: (first, second))
    phrase(category, f"<{lead}> {joint} <{of}>")(lambda earlier, last: (*earlier, last))


def lexical(category: str, first_word: str = ".*") -> Callable[[Lexical], Lexical]:
    """For words that no list holds, such as numbers. It is tried only where `first_word` matches, in any case."""

    def register(read: Lexical) -> Lexical:
        READERS.append(Reader(category, read, re.compile(first_word, re.IGNORECASE | re.DOTALL)))
        return read

    return register


def _add(category: str, template: str, build: Callable[..., Any]) -> None:
    names, numbers = _SLOT.findall(template), count()
    new = Phrase(category, template, build, len(names))
    PHRASES.append(new)
    for spelling in _spellings(_SLOT.sub(lambda _: f"<{next(numbers)}>", template)):
        trie, used = _child(TRIES, category, category), []
        for place, part in enumerate(_SLOT.split(spelling)):
            if place % 2:
                used.append(int(part))
                trie = _child(trie.slots, names[int(part)], category)
            else:
                for word in _words_of(part):
                    trie = _child(trie.words, word, category)
        if trie is TRIES[category]:
            raise ValueError(f"“{template}” can be no words at all")
        trie.ends.append((new, tuple(used)))


def _child(children: dict[str, Trie], key: str, category: str) -> Trie:
    return children.get(key) or children.setdefault(key, Trie(category))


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
