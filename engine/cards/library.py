"""Every card that the program knows by name: the imported ones, and behind them the starter cards."""

import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from engine.cards.entry import Entry, Ruling, decode_rulings, distinct_rulings, name_key
from engine.cards.home import default_home
from engine.cards.starter import starter_entries, starter_named
from engine.cards.store import DOWNLOADED, RULEBOOK, Store, is_damaged
from engine.terms.errors import InputError
from engine.terms.printed import PrintedCard

if TYPE_CHECKING:
    from engine.cards.rulebook import Rulebook
    from engine.cards.search.finder import Finder, Hit


class Library:
    """Opening one reads nothing. It sees later imports, and can be used from any thread and after a fork."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.path = home / "library.sqlite"
        self._store = Store(self.path)
        self._rulebook: tuple[object, Rulebook | None] | None = None

    @classmethod
    def open(cls, home: Path | None = None) -> "Library":
        return cls(Path(home) if home else default_home())

    def __reduce__(self) -> tuple[type["Library"], tuple[Path]]:
        return Library, (self.home,)

    def refresh(self) -> None:
        """Opens the file anew, in case it was replaced."""
        self._store.reopen()

    @property
    def problem(self) -> str:
        """Why the imported cards cannot be read, or "". The starter cards work all the same."""
        self._store.rows("SELECT 1 FROM cards LIMIT 1")
        return self._store.problem

    @property
    def imported_count(self) -> int:
        """How many cards were imported. While there are none, the window offers the download."""
        return sum(count for (count,) in self._store.rows("SELECT count(*) FROM facts WHERE NOT is_token"))

    @property
    def can_undo(self) -> bool:
        return bool(self._store.rows("SELECT 1 FROM undo LIMIT 1"))

    def downloaded_versions(self) -> dict[str, str]:
        """The dates of the downloads that the library holds, so that they need not be fetched again."""
        stored = self._store.get("books", DOWNLOADED)
        return dict(json.loads(stored)) if stored and not is_damaged(self.path) else {}

    def find(self, name: str) -> PrintedCard | None:
        """The card with this name or this face, else the token that it names or describes."""
        entry = self.entry(name)
        return entry.card if entry else None

    def entry(self, name: str) -> Entry | None:
        """As `find`, with the card's other facts."""
        key = name_key(name.encode(errors="replace").decode())
        imported = self._store.entries("SELECT data FROM names JOIN cards USING (key) WHERE name = ?", [key])
        known = {entry.key: entry for entry in (*starter_named(key), *imported)}.values()
        if cards := [entry for entry in known if not entry.is_token]:
            # A whole card's name beats another card's face, unless that would let a joke hide a real card.
            return min(cards, key=lambda entry: (entry.joke, entry.names[0] != key, not entry.tournament, entry.key))
        from engine.cards.tokens import predefined_token, token_entry, token_in

        if predefined := predefined_token(key):
            return predefined
        if len(imported) == 1:  # Where different tokens share the name, to pick one would be a guess.
            return imported[0]
        return token_entry(token) if (token := token_in(name)) else None

    def cards(self) -> Iterator[PrintedCard]:
        """Every card once, tokens aside, in the order of their names."""
        entries = {entry.key: entry for entry in (*starter_entries(), *self._store.entries("SELECT data FROM cards"))}
        return (entry.card for _, entry in sorted(entries.items()) if not entry.is_token)

    def search(self, query: str, limit: int = 50) -> "list[Hit]":
        """The best matches for part of a name and any filters. Raises InputError for a filter it cannot read."""
        return self._finder.search(query, limit)

    def prepare_search(self) -> None:
        """Does ahead of time what would slow the first search."""
        for _ in self.preparing_search():
            pass

    def preparing_search(self) -> Iterator[None]:
        """The same in short steps, between which the library can be used."""
        yield from self._finder.preparing()

    def suggest(self, name: str) -> list[str]:
        """The names nearest to one that was not found."""
        return self._finder.suggest(name)

    def unknown(self, name: str) -> InputError:
        """The error for a name that was not found, with the nearest names and what to do about it."""
        nearest = " or ".join(f'"{match}"' for match in self.suggest(name))
        cause = f'no card is named "{name:.200}".' + (f" Did you mean {nearest}?" if nearest else "")
        if self.problem:
            cause += f" {self.problem}."
        elif not self.imported_count:
            cause += " Only the starter cards are here; `stackwise cards update` downloads the rest."
        return InputError(cause)

    def rulings(self, name: str) -> list[Ruling]:
        """A card's rulings, oldest first."""
        if (entry := self.entry(name)) is None:
            return []
        keys = [*entry.oracle_ids, entry.key]
        # Some sources file rulings under one face, whose name may be another card's too.
        keys += [face for face in entry.names[1:] if self.entry(face) == entry and not entry.is_token]
        try:
            return distinct_rulings(each for key in keys for each in decode_rulings(self._store.get("rulings", key)))
        except (ValueError, TypeError):
            self._store.report("a ruling is damaged")
            return []

    def rulebook(self) -> "Rulebook | None":
        """The imported Comprehensive Rules."""
        from engine.cards.rulebook import Rulebook

        revision = self._store.revision()
        if self._rulebook is None or self._rulebook[0] != revision:
            text = self._store.get("books", RULEBOOK)
            try:
                self._rulebook = revision, Rulebook.decode(text) if text else None
            except (ValueError, TypeError):
                self._store.report("the rulebook is damaged")
                return None
        return self._rulebook[1]

    def rule_flag(self, cited: str) -> str:
        """The warning for an event that cites this rule, if the imported edition words it otherwise; else ""."""
        book = self.rulebook()
        return citation.note if book and (citation := book.locate(cited)).differs else ""

    @cached_property
    def _finder(self) -> "Finder":
        from engine.cards.search.finder import Finder

        return Finder(self._store)
