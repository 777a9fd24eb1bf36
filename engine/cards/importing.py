"""Merging files into the library: every file is read first, then all is written in one transaction."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from attrs import astuple, define, evolve, field

from engine.cards.entry import (
    Entry,
    Ruling,
    compact_json,
    decode,
    decode_rulings,
    distinct_rulings,
    encode,
    name_key,
    same_wording,
)
from engine.cards.library import Library
from engine.cards.rulebook import Rulebook
from engine.cards.sources.detect import Item, read_file
from engine.cards.sources.fields import CardRuling, Skipped
from engine.cards.starter import starter_named
from engine.cards.store import RULEBOOK, Change, changing, is_damaged
from engine.terms.english import counted
from engine.terms.errors import InputError
from engine.terms.printed import PrintedCard

Progress = Callable[[str, int, int], None]
"""Told what is being done, how much is done, and the total (0 if unknown). It may raise to cancel."""

MAX_CARDS = 200_000
MAX_RULINGS = 500_000
MAX_CHARACTERS = 150_000_000
"""Of card and ruling text in one import. Today's whole pool has about a fifth of that."""
_HIDDEN = "joke card with a real card's name"


@define
class Report:
    cards: int = 0
    """How many different cards the files hold, tokens aside."""
    tokens: int = 0
    rulings: int = 0
    added: int = 0
    added_rulings: int = 0
    reworded: list[str] = field(factory=list)
    no_longer_read: list[str] = field(factory=list)
    skipped: Counter[str] = field(factory=Counter)
    rulebook: Rulebook | None = None
    changed: bool = False
    set_aside: Path | None = None

    def lines(self) -> list[str]:
        """What happened, for the person who asked."""
        lines = [f"The old library was damaged. It is kept as {self.set_aside}."] if self.set_aside else []
        if self.cards or self.tokens:
            read = counted(self.cards, "card") + (f" and {counted(self.tokens, 'token')}" if self.tokens else "")
            lines.append(f"Read {read}: {self.added:,} new, {len(self.reworded):,} with changed wording.")
        if self.reworded:
            more = f"; and {len(self.reworded) - 10:,} more" if len(self.reworded) > 10 else ""
            lines.append(f"Changed wording: {'; '.join(self.reworded[:10])}{more}")
        if self.no_longer_read:
            lines.append(f"No longer read in full: {'; '.join(self.no_longer_read)}")
        if self.rulings:
            lines.append(f"Read {counted(self.rulings, 'ruling')}: {self.added_rulings:,} new.")
        if book := self.rulebook:
            sizes = f"{counted(len(book.rules), 'rule')}, {counted(len(book.glossary), 'glossary term')}"
            lines.append(f"Read the Comprehensive Rules of {book.date}: {sizes}.")
            if not book.is_played_edition:
                lines.append("That is not the edition that Stackwise plays. Rules that differ are flagged where cited.")
        lines += [f"Skipped {count:,}: {reason}." for reason, count in self.skipped.most_common(20)]
        return lines if self.changed else [*lines, "Nothing changed."]


def import_files(
    library: Library,
    paths: Iterable[Path],
    progress: Progress | None = None,
    *,
    downloaded: Mapping[str, str] | None = None,
) -> Report:
    """Merges the files in, later ones over earlier. On any exception the library is as it was.

    `downloaded` gives the versions of files fresh from their publisher. Those hold every current ruling of the
    cards that they mention, so withdrawn rulings are dropped.
    """
    batch = _Batch(progress or (lambda doing, done, total: None))
    for path in paths:
        batch.read(path)
    with changing(library.path) as change:
        batch.write(change, downloaded)
    library.refresh()
    return batch.report


def undo_import(library: Library) -> None:
    """Takes back the last import that changed anything."""
    if not library.can_undo:
        raise InputError(library.problem or "there is no import to undo")
    if is_damaged(library.path):
        raise InputError("the card library is damaged; import or download the cards again", file=str(library.path))
    with changing(library.path) as change:
        change.undo()


class _Batch:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.report = Report()
        self.entries: dict[str, Entry] = {}
        self.rulings: dict[str, list[Ruling]] = {}
        self.characters = 0

    def read(self, path: Path) -> None:
        entries: dict[str, Entry] = {}
        count = 0
        try:
            with path.open("rb") as raw:
                size = os.fstat(raw.fileno()).st_size
                for count, item in enumerate(read_file(raw), 1):
                    self._take(item, entries)
                    if count % 256 == 1:
                        self.progress(f"Reading {path.name}", raw.tell() if raw.seekable() else 0, size)
        except InputError as error:
            raise InputError(error.cause, file=str(path), line=error.line) from None
        except OSError as error:
            raise InputError(f"cannot be read ({error.strerror or error})", file=str(path)) from None
        if not count:
            raise InputError("the file holds no cards and no rulings", file=str(path))
        for key, entry in entries.items():
            self.entries[key] = self._merged(self.entries.get(key), entry)

    def _take(self, item: Item, entries: dict[str, Entry]) -> None:
        match item:
            case Entry():
                # Of several printings the first stands, unless a later one is more surely the real card.
                if first := entries.get(key := item.key):
                    better = item.standing < first.standing or (bool(item.tournament) and not first.tournament)
                    entries[key] = self._merged(first, item) if better else self._merged(item, first)
                else:
                    entries[key] = item
                    self.characters += len(repr(item))
            case CardRuling():
                self.rulings.setdefault(item.oracle_id or name_key(item.name), []).append(item.ruling)
                self.report.rulings += 1
                self.characters += len(item.ruling.text)
            case Rulebook():
                self.report.rulebook = item
            case Skipped():
                self.report.skipped[item.reason[:80]] += 1
        if len(entries) > MAX_CARDS or self.report.rulings > MAX_RULINGS or self.characters > MAX_CHARACTERS:
            limits = f"{MAX_CARDS:,} cards, {MAX_RULINGS:,} rulings and {MAX_CHARACTERS:,} characters of text"
            raise InputError(f"too much for one import; the limits are {limits}")

    def _merged(self, old: Entry | None, new: Entry) -> Entry:
        """The new entry, with what only the old one knew. A joke never takes a real card's place."""
        if old is None:
            return new
        if _is_namesake(new, of=old):
            self.report.skipped[_HIDDEN] += 1
            return old
        if _is_namesake(old, of=new):
            return new
        return evolve(
            new,
            oracle_ids=tuple(sorted({*old.oracle_ids, *new.oracle_ids}))[:50],
            tournament=old.tournament if new.tournament is None else new.tournament,
            keywords=new.keywords or (old.keywords if same_wording(old.card, new.card) else ()),
            rank=new.rank or old.rank,
            meld=new.meld or old.meld,
            art=new.art or old.art,
        )

    def write(self, change: Change, downloaded: Mapping[str, str] | None) -> None:
        total = len(self.entries) + len(self.rulings)
        for done, (key, entry) in enumerate(self.entries.items()):
            if done % 64 == 0:
                self.progress("Saving", done, total)
            self._write_card(change, key, entry)
        for done, (key, rulings) in enumerate(self.rulings.items(), len(self.entries)):
            if done % 256 == 0:
                self.progress("Saving", done, total)
            old = decode_rulings(change.get("rulings", key))
            merged = distinct_rulings(old + rulings if downloaded is None else rulings)
            self.report.added_rulings += len(set(merged) - set(old))
            change.put("rulings", key, compact_json([astuple(ruling) for ruling in merged]))
        if self.report.rulebook:
            change.put("books", RULEBOOK, self.report.rulebook.encode())
        self.report.changed, self.report.set_aside = change.written > 0, change.set_aside
        if downloaded or (change.written and self.entries):  # Cards from elsewhere may be older than the download.
            change.note_versions(downloaded or {})
        self.progress("Saving", total, total)

    def _write_card(self, change: Change, key: str, entry: Entry) -> None:
        report = self.report
        report.tokens += entry.is_token
        report.cards += not entry.is_token
        stored = change.get("cards", key)
        old = decode(stored) if stored else next((e for e in starter_named(key) if e.key == key), None)
        if (new := self._merged(old, entry)) is old:
            return
        change.put("cards", key, encode(new))
        report.added += stored is None
        if old and not same_wording(old.card, new.card):
            report.reworded.append(new.card.name)
            if _is_read(old.card) and not _is_read(new.card):
                report.no_longer_read.append(new.card.name)


def _is_namesake(entry: Entry, *, of: Entry) -> bool:
    """Whether it is a lesser card that only shares the other's name."""
    if entry.is_token or set(entry.oracle_ids) & set(of.oracle_ids):
        return False
    known_apart = bool(entry.oracle_ids and of.oracle_ids)
    if entry.joke:
        return not of.joke and (known_apart or bool(of.tournament))
    return known_apart and entry.tournament is False and bool(of.tournament)


def _is_read(card: PrintedCard) -> bool:
    from engine.oracle import compile_card

    return compile_card(card).supported
