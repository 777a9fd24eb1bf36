"""The tournament cards, straight from the shared data."""

import os
import tempfile
from functools import cache
from pathlib import Path

from engine.cards import Library
from engine.cards.importing import import_files
from tests.shared import SHARED


@cache
def all_cards():
    """From the library in STACKWISE_HOME if it has them, which is quicker than importing them again."""
    if "STACKWISE_HOME" in os.environ and (library := Library.open()).imported_count > 30_000:
        return list(library.cards())
    with tempfile.TemporaryDirectory() as home:
        library = Library.open(Path(home))
        import_files(library, [SHARED / "data" / "oracle-cards.jsonl.gz"])
        return list(library.cards())


@cache
def listed_cards(popular=False):
    path = SHARED / "data" / ("popular-cards.txt" if popular else "tournament-cards.txt")
    names = set(path.read_text(encoding="utf-8").splitlines())
    return [card for card in all_cards() if card.name in names]
