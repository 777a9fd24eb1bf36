"""One edition of the Comprehensive Rules: its rules, its glossary, and search."""

import json
import re
import sqlite3
from collections.abc import Iterable
from functools import cached_property

from attrs import astuple, frozen

from engine.cards.edition import Citation, Edition, Fingerprint, by_parent, played_edition
from engine.cards.entry import compact_json

REFERENCE = re.compile(
    r"(?=[1-9])(?:(?<![\w.,])\d{3}\.\d+[a-z]{0,2}|(?<=[Rr]ule )\d{3}|(?<=[Rr]ules )\d{3}|(?<=[Ss]ection )\d)\b"
)
"""A rule's or a section's number in running text."""
_NUMBER = re.compile(r"(?:cr|rule|section)? ?(\d(?:\d\d(?:\.\d+[a-z]{0,2})?)?)\.?")


@frozen
class Rule:
    number: str
    """7 for a section, 704 for a chapter, then 704.5 and 704.5f."""
    text: str
    examples: tuple[str, ...] = ()

    @property
    def is_heading(self) -> bool:
        return "." not in self.number or (len(self.text) < 60 and not self.text.endswith((".", ":", "”", '"', ")")))


@frozen
class Term:
    """An entry of the glossary."""

    name: str
    text: str


class Rulebook:
    def __init__(self, date: str, rules: Iterable[Rule], glossary: Iterable[Term]) -> None:
        self.date = date
        """When it took effect, as "August 7, 2026"."""
        self.rules = {rule.number: rule for rule in rules}
        self.glossary = tuple(glossary)

    def rule(self, number: str) -> Rule | None:
        """The rule that has this number in this edition. For a number that the engine gave, see `locate`."""
        match = _NUMBER.fullmatch(number.strip().lower())
        return self.rules.get(match[1]) if match else None

    def under(self, number: str) -> list[Rule]:
        """The rules one level below this one; the sections for ""."""
        return [self.rules[child] for child in self._children.get(number, [])]

    def locate(self, cited: str) -> Citation:
        """Where a rule that the engine cites is in this edition, and whether it still says the same."""
        return self._citations.get(cited) or Citation(cited, cited if cited in self.rules else None)

    @cached_property
    def edition(self) -> Edition:
        """Cross-references are left out of the fingerprints: a rule is not reworded because another one moved."""
        marks = {number: Fingerprint.of(REFERENCE.sub("#", rule.text)) for number, rule in self.rules.items()}
        return Edition(self.date, marks)

    @property
    def is_played_edition(self) -> bool:
        return self.edition == played_edition()

    def search(self, query: str, limit: int = 60) -> list[Rule | Term]:
        """A number finds that rule and those under it; words find the best matches, headings and terms first."""
        if rule := self.rule(query):
            return [rule, *self.under(rule.number)[: limit - 1]]
        words = re.findall(r"[^\W_]+", query)[:20]
        if not words:
            return []
        phrase = " ".join(words)
        # Stemming would spoil a prefix, so the word that is still being typed is tried in both ways.
        every_word = " AND ".join([*(f'"{word}"' for word in words[:-1]), f'("{words[-1]}" OR "{words[-1]}"*)'])
        sql = "SELECT rowid FROM book WHERE book MATCH ? ORDER BY title LIKE ? DESC, bm25(book, 8, 1) LIMIT ?"
        matches = [f'"{phrase}"'] if query.strip().startswith(('"', "“")) else [f'"{phrase}"', every_word]
        rows = [row for match in matches for (row,) in self._index.execute(sql, (match, phrase, limit))]
        return [self._passages[row] for row in dict.fromkeys(rows)][:limit]

    def encode(self) -> str:
        return compact_json([self.date, [*map(astuple, self.rules.values())], [*map(astuple, self.glossary)]])

    @classmethod
    def decode(cls, text: str) -> "Rulebook":
        date, rules, glossary = json.loads(text)
        return cls(date, (Rule(n, words, tuple(more)) for n, words, more in rules), (Term(*term) for term in glossary))

    @cached_property
    def _children(self) -> dict[str, list[str]]:
        return by_parent(self.rules)

    @cached_property
    def _citations(self) -> dict[str, Citation]:
        return played_edition().locate_in(self.edition)

    @cached_property
    def _passages(self) -> list[Rule | Term]:
        return [*self.rules.values(), *self.glossary]

    @cached_property
    def _index(self) -> sqlite3.Connection:
        index = sqlite3.connect(":memory:", check_same_thread=False)
        index.execute("CREATE VIRTUAL TABLE book USING fts5(title, body, tokenize='porter unicode61')")
        rows = ((row, *_title_and_body(passage)) for row, passage in enumerate(self._passages))
        index.executemany("INSERT INTO book(rowid, title, body) VALUES (?, ?, ?)", rows)
        return index


def _title_and_body(passage: Rule | Term) -> tuple[str, str]:
    if isinstance(passage, Term):
        return passage.name, passage.text
    return (passage.text, "") if passage.is_heading else ("", " ".join([passage.text, *passage.examples]))
