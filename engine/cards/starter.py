"""The cards that come with the program.

The file has one card a line. Each line starts with the card's folded names between bars, the whole card's first,
so a look-up is one scan for bytes and parses only the line that it finds.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import resources
from engine.cards.entry import Entry, compact_json, decode, to_record, without_reminders

STARTER_FILE = Path(resources.__file__).with_name("starter.jsonl")


@cache
def _contents() -> bytes:
    return STARTER_FILE.read_bytes()


def starter_named(key: str) -> Iterator[Entry]:
    """The starter cards that answer to a folded name."""
    contents = _contents()
    wanted = f"|{compact_json(key)[1:-1]}|".encode(errors="replace")
    end = 0
    while (found := contents.find(wanted, end)) >= 0:
        end = contents.index(b"\n", found)
        entry = decode(contents[contents.rfind(b"\n", 0, found) + 1 : end])
        if key in entry.names:
            yield entry


def starter_entries() -> Iterator[Entry]:
    return map(decode, _contents().splitlines())


def starter_text(entries: Iterable[Entry]) -> str:
    """The contents of a starter file with these cards: their game facts, and a rank for search."""
    lines = []
    for entry in sorted(entries, key=lambda entry: entry.key):
        facts = Entry(
            without_reminders(entry.card),
            tournament=entry.tournament,
            mana_value=entry.mana_value,
            colors=entry.colors,
            identity=entry.identity,
            keywords=entry.keywords,
            meld=entry.meld,
            rank=entry.rank,
        )
        lines.append(compact_json({"names": f"|{'|'.join(entry.names)}|", **to_record(facts)}) + "\n")
    return "".join(lines)
