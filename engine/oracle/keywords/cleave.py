"""Cleave (702.148): an instruction with square brackets is read both with and without what they hold."""

import re
from collections.abc import Iterator
from typing import TypeVar

from attrs import evolve

from engine.abilities.casting import Way, castable
from engine.abilities.conditions import Paid
from engine.abilities.effects.flow import If
from engine.abilities.node import Node, rewrite_children
from engine.oracle.kernel import Parser, Reading, lexical, phrase
from engine.oracle.keywords.defining import keyword
from engine.oracle.words import Words

N = TypeVar("N", bound=Node)
_BRACKETS = re.compile(r" ?\[[^][]*\]")

phrase("keyword", "cleave <keyword cost>")(lambda costs: keyword("cleave", castable(Way("cleave", costs))))


@lexical("instructions")
def _cleavable(words: Words, at: int) -> Iterator[Reading]:
    if at == 0 and _BRACKETS.search(words.text):
        texts = (re.sub(r"[][]", "", _BRACKETS.sub("", words.text)), re.sub(r"[][]", "", words.text))
        cleaved, whole = (Parser(text).whole("instructions") for text in texts)
        if len(cleaved) == len(whole) == 1:
            yield If(Paid("cleave"), cleaved[0], _later(whole[0], len(words.lower))), len(words.lower)


def _later(node: N, by: int) -> N:
    """As if it were written after the other reading, so that each one's pronouns find its own targets."""
    moved = rewrite_children(node, lambda child: _later(child, by))
    return evolve(moved, at=moved.at + by) if moved.at >= 0 else moved
