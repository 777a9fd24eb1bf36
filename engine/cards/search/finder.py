"""One search over the imported cards, the starter cards and the ready-made tokens."""

from collections.abc import Callable, Iterator
from itertools import chain

from attrs import evolve, frozen
from rapidfuzz import fuzz

from engine.cards.entry import Entry, encode, plain_words
from engine.cards.search.index import Index, Match
from engine.cards.search.query import MAX_LENGTH, Query, parse_query
from engine.cards.starter import starter_entries
from engine.cards.store import MemoryStore, Store
from engine.cards.tokens import description_of, ready_made_tokens, token_entry, token_in
from engine.terms.printed import PrintedCard

_BY_KEY = "SELECT data FROM cards WHERE key = ?"
_TOKEN_RANK = 300


@frozen
class Hit:
    entry: Entry
    face: int = 0
    """Which face's name matched."""

    @property
    def card(self) -> PrintedCard:
        return self.entry.card

    @property
    def name(self) -> str:
        return self.card.faces[self.face].name


class Finder:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._revision: object = None
        self._indexes: list[tuple[Store, Index]] = []
        self._unfinished: Iterator[Entry] | None = None

    def preparing(self) -> Iterator[None]:
        while self._index_more():
            yield
        for _, index in self._current():
            yield from index.preparing()

    def search(self, text: str, limit: int) -> list[Hit]:
        if token := token_in(text):
            return [Hit(token_entry(token))]
        query = parse_query(text)
        return self._hits(Index.matches, query, limit) or self._hits(Index.near_matches, query, limit)

    def suggest(self, name: str) -> list[str]:
        query = Query(plain_words(name[:MAX_LENGTH]))
        if not query.name:
            return []
        hits = self._hits(Index.matches, query, 3) + self._hits(Index.near_matches, query, 3)
        return list(dict.fromkeys(_name_to_type(hit) for hit in hits))[:3]

    def _hits(self, method: Callable[[Index, Query, int], list[Match]], query: Query, limit: int) -> list[Hit]:
        stores: dict[str, Store] = {}
        matches: list[Match] = []
        for store, index in self._current():
            found = method(index, query, limit)
            matches += found
            stores.update((key, store) for _, _, key in found)
        keys = list(dict.fromkeys(key for _, _, key in sorted(matches)))[:limit]
        entries = [entry for key in keys for entry in stores[key].entries(_BY_KEY, [key])]
        return [Hit(entry, _matching_face(entry.card, query.name)) for entry in entries]

    def _current(self) -> list[tuple[Store, Index]]:
        while self._index_more():
            pass
        return self._indexes

    def _index_more(self) -> bool:
        """Carries on from where anyone left off, and says whether there is more to do."""
        work, self._unfinished = self._unfinished or self._indexing(), None
        if next(work, None) is None:
            return False
        self._unfinished = work
        return True

    def _indexing(self) -> Iterator[Entry]:
        if (revision := self._store.revision()) == self._revision:
            return
        built_in = MemoryStore()
        for entry in chain(starter_entries(), ready_made_tokens()):
            built_in.add(entry.key, encode(self._prominent(entry)))
            yield entry
        self._indexes = [(store, Index(store)) for store in (built_in, self._store)]
        self._revision = revision

    def _prominent(self, built_in: Entry) -> Entry:
        """Starter cards are what judges are asked about, however little they are played."""
        entry = next(iter(self._store.entries(_BY_KEY, [built_in.key])), built_in)
        own = built_in.rank or _TOKEN_RANK
        return evolve(entry, rank=min(entry.rank or own, own))


def _matching_face(card: PrintedCard, typed: str) -> int:
    names = [plain_words(face.name) for face in card.faces] if typed and len(card.faces) > 1 else [""]
    if len(names) == 1 or typed.startswith(f"{names[0]} "):
        return 0
    return max(range(len(names)), key=lambda at: (names[at] == typed, fuzz.partial_ratio(typed, names[at])))


def _name_to_type(hit: Hit) -> str:
    """A creature token's name does not say which one is meant, so it is offered as a description."""
    face = hit.card.faces[hit.face]
    if hit.entry.is_token and face.power and face.name.endswith(" Token"):
        return description_of(face)
    return hit.card.name if hit.card.layout == "split" else face.name
