"""Splitting Oracle text into the words that phrases are made of."""

import re

from attrs import frozen

SELF = "~"
"""Stands for the card's own name."""
CAPITALIZED = r"(?-i:[^\Wa-z\d]).*"
_NUMBER = r"[+-]?(?:\d+(?:,\d{3})*|X|\*)"
_WORD = re.compile(
    rf"""
    "[^"]*" | \{{[^}}]*\}} | {_NUMBER}/{_NUMBER} | and/or | 's\b
    | \w+(?:-\w+|'(?!s\b)\w+)* | \n | \S
    """,
    re.VERBOSE,
)
_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "-", "\u00a0": " "})


@frozen
class Words:
    text: str
    written: list[str]
    lower: list[str]
    spans: list[tuple[int, int]]

    def between(self, start: int, end: int) -> str:
        return self.text[self.spans[start][0] : self.spans[end - 1][1]] if end > start else ""


def plain(text: str) -> str:
    return text if text.isascii() else text.translate(_PLAIN)


def split(text: str) -> Words:
    """A quoted ability is one word. A stop or comma inside its closing quote also serves the sentence around it."""
    written, spans = [], []
    for found in _WORD.finditer(text):
        written.append(word := found[0])
        spans.append(found.span())
        if word[-1] != '"':
            continue
        if word.endswith(',"') or (word.endswith(('."', ".'\"")) and re.match(r"$|\n| [A-Z~]", text[found.end() :])):
            written.append("," if word.endswith(',"') else ".")
            spans.append((found.end(), found.end()))
    return Words(text, written, [word.lower() for word in written], spans)
