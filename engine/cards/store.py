"""The library's SQLite file.

Three shelves of JSON by key hold all that was imported. The other tables are indexes of the shelf of cards. A
change is one transaction, which also notes what it overwrote, so it is whole or absent and can be undone.
"""

import json
import math
import os
import re
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Literal

from engine.cards.entry import Entry, decode, decode_rulings, plain_words, strip_reminders
from engine.terms.errors import InputError
from engine.terms.names import fold
from engine.terms.printed import PrintedFace

Shelf = Literal["cards", "rulings", "books"]

RULEBOOK = "comprehensive rules"
DOWNLOADED = "downloaded versions"
VERSION = 1
_SCHEMA = (
    "CREATE TABLE cards(key TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "CREATE TABLE rulings(key TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "CREATE TABLE books(key TEXT PRIMARY KEY, data TEXT NOT NULL)",
    "CREATE TABLE undo(shelf TEXT, key TEXT, data TEXT)",
    "CREATE TABLE names(name TEXT, key TEXT, PRIMARY KEY(name, key)) WITHOUT ROWID",
    """CREATE TABLE facts(id INTEGER PRIMARY KEY, key TEXT UNIQUE, prominence INT, names TEXT, is_token INT,
       layout TEXT, colors INT, identity INT, mana_value REAL, power REAL, toughness REAL, back_power REAL,
       back_toughness REAL, loyalty REAL, keywords TEXT, types TEXT, text TEXT)""",
    "CREATE VIRTUAL TABLE name_words USING fts5(words, prefix='1 2', detail=none)",
    f"PRAGMA user_version = {VERSION}",
)
_SIGNS_OF_DAMAGE = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_ITSELF = re.compile(r"this (?:creature|spell|artifact|enchantment|land|aura|equipment|vehicle|card|token)\b")
_UNREADABLE = (ValueError, KeyError, TypeError, AttributeError)
_NEWER = "this library was written by a newer Stackwise; upgrade to use it"


class Store:
    """Reads the file. One that is missing or unreadable has no rows, and `problem` says why."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem = ""
        self._connections: dict[int, sqlite3.Connection] = {}  # By process: one must not be used across a fork.

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            connection = self._connections.get(os.getpid()) or self._connect()
            return connection.execute(sql, values).fetchall() if connection else []
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            self.report(str(error))
            return []

    def entries(self, sql: str, values: Sequence[object] = ()) -> list[Entry]:
        try:
            return [decode(data) for (data,) in self.rows(sql, values)]
        except _UNREADABLE:
            self.report("a card is damaged")
            return []

    def reopen(self) -> None:
        self._connections.pop(os.getpid(), None)
        self.problem = ""

    def report(self, cause: str) -> None:
        self.reopen()
        self.problem = f"{self.path}: the card library cannot be read ({cause}); import or download the cards again"

    def get(self, shelf: Shelf, key: str) -> str | None:
        rows = self.rows(f"SELECT data FROM {shelf} WHERE key = ?", (key,))
        return rows[0][0] if rows else None

    def revision(self) -> object:
        """A value that changes whenever any process changes the file."""
        return self.rows("PRAGMA data_version"), self._connections.get(os.getpid())

    def _connect(self) -> sqlite3.Connection | None:
        if not os.path.exists(self.path):
            return None
        # Not read-only, so that SQLite can roll back an import that was killed. It copes with a read-only file.
        address = f"{self.path.absolute().as_uri()}?mode=rw"
        connection = sqlite3.connect(address, uri=True, timeout=20, check_same_thread=False)
        version = _version(connection)
        if version > VERSION:
            self.problem = f"{self.path}: {_NEWER}"
        if version != VERSION:
            connection.close()
            return None
        connection.execute("PRAGMA cache_size = -24000")
        self._connections[os.getpid()] = connection
        return connection


class MemoryStore(Store):
    """A few cards, indexed as the file is, so that one search serves both."""

    def __init__(self) -> None:
        super().__init__(Path())
        self._cards: dict[str, str] = {}

    def add(self, key: str, data: str) -> None:
        Change(self._connections.get(os.getpid()) or self._connect()).put("cards", key, data)
        self._cards[key] = data

    def _connect(self) -> sqlite3.Connection:
        connection = self._connections[os.getpid()] = sqlite3.connect(":memory:", check_same_thread=False)
        change = Change(connection)
        for key, data in self._cards.items():
            change.put("cards", key, data)
        return connection


class Change:
    """Writes within one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute
        self.written = 0
        self.set_aside: Path | None = None
        """Where a damaged library was moved to make way for this one."""
        if _version(connection) == 0:
            for statement in _SCHEMA:
                self._run(statement)

    def get(self, shelf: Shelf, key: str) -> str | None:
        row = self._run(f"SELECT data FROM {shelf} WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None

    def put(self, shelf: Shelf, key: str, data: str) -> bool:
        """Returns whether that changed anything. The first real change forgets the import before this one."""
        if (old := self.get(shelf, key)) == data:
            return False
        if not self.written:
            self._run("DELETE FROM undo")
        self.written += 1
        self._run("INSERT INTO undo VALUES (?, ?, ?)", (shelf, key, old))
        self._replace(shelf, key, old, data)
        return True

    def note_versions(self, versions: Mapping[str, str]) -> None:
        """Which downloads the library holds. That is no import, so the last one can still be undone."""
        old = self.get("books", DOWNLOADED)
        if (new := json.dumps(versions, sort_keys=True) if versions else None) != old:
            self._replace("books", DOWNLOADED, old, new)

    def undo(self) -> bool:
        """Puts back what the last import overwrote. Returns whether there was one."""
        rows = self._run("SELECT shelf, key, data FROM undo ORDER BY rowid DESC").fetchall()
        for shelf, key, data in rows:
            if shelf in ("cards", "rulings", "books"):
                self._replace(shelf, key, self.get(shelf, key), data)
        self._run("DELETE FROM undo")
        if rows:
            self.note_versions({})
        return bool(rows)

    def _replace(self, shelf: Shelf, key: str, old: str | None, new: str | None) -> None:
        if old is not None:
            self._run(f"DELETE FROM {shelf} WHERE key = ?", (key,))
            if shelf == "cards":
                self._unindex(key, decode(old))
        if new is not None:
            self._run(f"INSERT INTO {shelf} VALUES (?, ?)", (key, new))
            if shelf == "cards":
                self._index(key, decode(new))

    def _index(self, key: str, entry: Entry) -> None:
        for name in entry.names:
            self._run("INSERT INTO names VALUES (?, ?)", (name, key))
        facts = _facts(entry)
        row = self._run(f"INSERT INTO facts VALUES (NULL, ?{', ?' * len(facts)})", (key, *facts)).lastrowid
        self._run("INSERT INTO name_words(rowid, words) VALUES (?, ?)", (row, plain_words(entry.card.name)))

    def _unindex(self, key: str, entry: Entry) -> None:
        for name in entry.names:
            self._run("DELETE FROM names WHERE name = ? AND key = ?", (name, key))
        self._run("DELETE FROM name_words WHERE rowid = (SELECT id FROM facts WHERE key = ?)", (key,))
        self._run("DELETE FROM facts WHERE key = ?", (key,))


@contextmanager
def changing(path: Path) -> Iterator[Change]:
    """A transaction on the file, which is made if need be. Any exception leaves the file as it was."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        set_aside = path.replace(_spare_name(path)) if is_damaged(path) else None
        with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as connection:
            connection.execute("PRAGMA cache_spill = OFF")  # Readers then wait only for the commit.
            connection.execute("BEGIN IMMEDIATE")
            change = Change(connection)
            change.set_aside = set_aside
            yield change
            connection.execute("COMMIT")
    except (sqlite3.Error, OSError) as error:
        cause = "another import is running" if "locked" in str(error) else getattr(error, "strerror", None) or error
        raise InputError(f"the library cannot be written ({cause}); it is unchanged", file=str(path)) from None


def _spare_name(path: Path) -> Path:
    names = (path.with_suffix(f".damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def color_bits(letters: str) -> int:
    return sum(1 << place for place, letter in enumerate("WUBRG") if letter in letters)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_damaged(path: Path) -> bool:
    """Reads the whole file. One that is only busy or read-only is not damaged."""
    try:
        with closing(sqlite3.connect(path, timeout=60)) as connection:
            if (version := _version(connection)) > VERSION:
                raise InputError(_NEWER, file=str(path))
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                return True
            if version:
                _check_contents(connection)
    except sqlite3.DatabaseError as error:
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in _SIGNS_OF_DAMAGE
    except _UNREADABLE:
        return True
    return False


def _check_contents(connection: sqlite3.Connection) -> None:
    """SQLite checks its own structure, not the text inside it. Raises if that is damaged."""
    for shelf, read in (("cards", decode), ("rulings", decode_rulings), ("books", json.loads)):
        kept = f"SELECT data FROM {shelf} UNION ALL SELECT data FROM undo WHERE shelf = ? AND data NOT NULL"
        for (data,) in connection.execute(kept, [shelf]):
            read(data)
    connection.execute("INSERT INTO name_words(name_words) VALUES ('integrity-check')")


def _facts(entry: Entry) -> tuple[object, ...]:
    """The columns of `facts` after the key."""
    faces = entry.card.faces
    front, back = faces[0], faces[-1]
    names = dict.fromkeys(plain_words(name) for name in entry.names)
    tier = entry.standing or (1 if entry.tournament is False else 0)
    return (
        tier * 1_000_000 + min(entry.rank or 900_000, 900_000) + min(len(entry.card.name), 99) * (not entry.rank),
        f"|{'|'.join(names)}|",
        entry.is_token,
        entry.card.layout,
        color_bits(entry.colors),
        color_bits(entry.identity),
        entry.mana_value,
        *map(_number, (front.power, front.toughness, back.power, back.toughness, front.loyalty or back.loyalty)),
        f"|{'|'.join(map(fold, entry.keywords))}|",
        fold(" // ".join(face.type_line for face in faces) + " token" * entry.is_token),
        "\n".join(line for face in faces for line in _searched_lines(face)),
    )


def _searched_lines(face: PrintedFace) -> Iterator[str]:
    """Each line, and again with Scryfall's "~" where it speaks of its own card."""
    for line in map(fold, strip_reminders(face.text).splitlines()):
        yield line
        if (general := _ITSELF.sub("~", line.replace(fold(face.name), "~"))) != line:
            yield general


def _number(printed: str | None) -> float | None:
    """A star counts as 0 (rule 208.2a), so "1+*" is 1."""
    if printed is None:
        return None
    try:
        number = float(printed.replace("*", "").strip("+") or 0)
    except ValueError:
        return 0
    return number if math.isfinite(number) else 0
