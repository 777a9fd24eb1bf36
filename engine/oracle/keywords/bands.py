"""Bands with other (702.22b)."""

from collections.abc import Iterator

from engine.oracle.kernel import Reading, includes, lexical, phrase
from engine.oracle.keywords.defining import keyword
from engine.oracle.words import Words

_NAME = "bands with other"

phrase("keyword", f"{_NAME} <noun>")(lambda noun: keyword(_NAME, argument=noun.filter))


@lexical("bands in quotes", f'"{_NAME}"')
def _quoted(words: Words, at: int) -> Iterator[Reading]:
    yield _NAME, at + 1


includes("keyword name", "all <bands in quotes> abilities")
