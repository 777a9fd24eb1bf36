"""Search over one store. An exact name comes first, then the most played cards."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from engine.cards.search.query import Query
from engine.cards.store import Store

Match = tuple[float, int, str]
"""How far it is from what was typed, the card's prominence, and its key. The least is the best."""

_WHOLE_NAME, _FACE_NAME, _PART, _TYPO = range(4)
# A card must be this many times more played to come before one whose name starts with what was typed.
_LATER_WORD, _INSIDE_WORD = 4, 60
_LONGEST = 14
"""Letters of a word that count when looking for slips."""


class Index:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._beginnings: dict[int, list[str]] = {}

    def matches(self, query: Query, limit: int) -> list[Match]:
        """The cards whose names hold the words as they were typed."""
        if not query.name:
            sql = f"SELECT 0, prominence, key FROM facts WHERE {query.condition} ORDER BY 2, 3 LIMIT ?"
            return self._store.rows(sql, (*query.values, limit))
        found: list[Match] = self._store.rows(
            f"""SELECT CASE instr(names, ?) WHEN 0 THEN {_PART} WHEN 1 THEN {_WHOLE_NAME} ELSE {_FACE_NAME} END,
                prominence * CASE instr(names, ?) WHEN 0 THEN {_LATER_WORD} ELSE 1 END, key
                FROM name_words CROSS JOIN facts ON id = name_words.rowid
                WHERE name_words MATCH ? AND {query.condition} ORDER BY 1, 2, 3 LIMIT ?""",
            (f"|{query.name}|", f"|{query.name}", _prefixes(query.name.split(), "AND"), *query.values, limit),
        )
        if len(found) < limit and len(joined := query.name.replace(" ", "")) > 2:
            names, ids = self._names
            inside = {row: name == joined for name, row in zip(names, ids, strict=True) if joined in name}
            rows = self._rows(inside, query, limit)
            found += [(_FACE_NAME if inside[row] else _PART, rank * _INSIDE_WORD, key) for row, rank, key, _ in rows]
        return found

    def near_matches(self, query: Query, limit: int) -> list[Match]:
        """The cards whose names are a slip or two away, word by word or as a whole."""
        words, joined = query.name.split(), query.name.replace(" ", "")
        if len(joined) < 3:
            return []
        names, ids = self._names
        near = [ids[at] for _, _, at in process.extract(joined, names, scorer=fuzz.ratio, score_cutoff=76, limit=limit)]
        any_spelling = " AND ".join(f"({_prefixes(self._spellings(word), 'OR')})" for word in words[:6])
        spelt = [row for (row,) in self._store.rows("SELECT rowid FROM name_words(?) LIMIT 2000", [any_spelling])]
        rows = {*self._rows(near, query, limit), *self._rows(spelt, query, 100)}
        return [
            (_TYPO + min(_distance(query.name, name) for name in known.strip("|").split("|")), prominence, key)
            for _, prominence, key, known in rows
        ]

    def preparing(self) -> Iterator[None]:
        """Loads what the first search would have to, in steps."""
        for length in range(3, _LONGEST + 1):
            self._spellings("w" * length)
            yield
        self.near_matches(Query("word"), 1)

    def _rows(self, ids: Iterable[int], query: Query, limit: int) -> list[tuple[int, int, str, str]]:
        return self._store.rows(
            f"""SELECT id, prominence, key, names FROM facts
                WHERE id IN ({",".join(map(str, ids))}) AND {query.condition} ORDER BY 2, 3 LIMIT ?""",
            (*query.values, limit),
        )

    def _spellings(self, word: str) -> list[str]:
        """The word, and the beginnings of words in names that it may be a slip for."""
        if len(word) < 3:
            return [word]
        slips = 1 if len(word) < 7 else 2
        length = min(len(word), _LONGEST)
        if length not in self._beginnings:
            # One letter more and one fewer allow for a letter left out or doubled.
            sizes = (length - 1, length, length + 1) if length > 4 else (length, length + 1)
            beginnings = (known[:size] for known in self._words if len(known) >= length - 2 for size in sizes)
            self._beginnings[length] = list(dict.fromkeys(beginnings))
        near = process.extract(
            word[:length], self._beginnings[length], scorer=OSA.distance, score_cutoff=slips, limit=40
        )
        return [word, *(spelling for spelling, _, _ in near)]

    @cached_property
    def _rows_of_names(self) -> list[tuple[int, str]]:
        return self._store.rows("SELECT id, names FROM facts WHERE typeof(names) = 'text'")

    @cached_property
    def _names(self) -> tuple[list[str], list[int]]:
        """Every name with no spaces, and the id of its card."""
        pairs = [(name, row) for row, names in self._rows_of_names for name in names.replace(" ", "")[1:-1].split("|")]
        return [name for name, _ in pairs], [row for _, row in pairs]

    @cached_property
    def _words(self) -> list[str]:
        return sorted(set(" ".join(names for _, names in self._rows_of_names).replace("|", " ").split()))


def _prefixes(words: Iterable[str], joiner: str) -> str:
    return f" {joiner} ".join(f'"{word}"*' for word in words)


def _distance(typed: str, name: str) -> float:
    """Slips between what was typed and the whole name, or at a small cost its beginning or its words."""
    words = name.split() or [""]
    by_word = sum(min(OSA.distance(word, known) for known in words) for word in typed.split())
    beginning = min(OSA.distance(typed, name[: len(typed) + more]) for more in (-1, 0, 1))
    return min(OSA.distance(typed.replace(" ", ""), name.replace(" ", "")), beginning + 0.5, by_word + 0.5)
