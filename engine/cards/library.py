"""Every card that the program knows by name."""

from pathlib import Path

from engine.cards.entry import name_key
from engine.cards.starter import starter_entries, starter_named
from engine.terms.printed import PrintedCard


class Library:
    @classmethod
    def open(cls, home: Path | None = None) -> "Library":
        return cls()

    def find(self, name: str) -> PrintedCard | None:
        key = name_key(name)
        entry = min(starter_named(key), key=lambda entry: entry.names[0] != key, default=None)
        return entry.card if entry else None

    def suggest(self, name: str) -> list[str]:
        from rapidfuzz import process

        names = [entry.card.name for entry in starter_entries()]
        return [match[0] for match in process.extract(name, names, processor=name_key, limit=3, score_cutoff=70)]
