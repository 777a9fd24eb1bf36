"""Lists the phrases that only one tournament card uses, or none. They are card scripts in disguise, or dead.

python -m tests.tools.phrases [--list]
"""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from engine.oracle import compile_card, kernel, lines
from tests.tools.pool import listed_cards

_PLACES = {id(each): place for place, each in enumerate(kernel.PHRASES)}
_used = set()


class _Tracing(kernel.Parser):
    def whole(self, category):
        readings = super().whole(category)
        if len(readings) == 1:
            _used.update(self._derivation(category, 0, len(self.words.lower), readings[0]))
        return readings

    def _derivation(self, category, start, end, value):
        """The phrases that build this reading. A word that was read lexically has none."""
        for each, parts in self._ways(kernel._TRIES.get(category), start, end, ()):
            phrase, used = each
            values = dict(zip(used, (part[3] for part in parts), strict=True))
            built = phrase.build(*map(values.get, range(phrase.slots)))
            if built == value or (callable(built) and callable(value)):
                return [_PLACES[id(phrase)], *(below for part in parts for below in self._derivation(*part))]
        return []

    def _ways(self, trie, at, end, parts):
        if trie is None or at == end:
            yield from ((each, parts) for each in (trie.ends if trie else ()))
            return
        yield from self._ways(trie.words.get(self.words.lower[at]), at + 1, end, parts)
        known = self._places[at].readings if self._places[at] else {}
        for category, child in trie.slots.items():
            for value, after in known.get(category) or ():
                if after <= end:
                    yield from self._ways(child, after, end, (*parts, (category, at, after, value)))


@cache
def _start_tracing():
    lines.Parser = _Tracing


def phrases_of(card):
    _start_tracing()
    _used.clear()
    lines.read_abilities.cache_clear()
    return frozenset(_used) if compile_card.__wrapped__(card).supported else frozenset()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--list", action="store_true")
    listing, cards = parser.parse_args().list, listed_cards()
    with ProcessPoolExecutor() as pool:
        uses = Counter(place for found in pool.map(phrases_of, cards, chunksize=500) for place in found)
    for place, each in enumerate(kernel.PHRASES) if listing else ():
        if uses[place] < 2:
            print(f"{uses[place]} <{each.category}> {each.template!r}")
    single = sum(number == 1 for number in uses.values())
    print(f"{len(kernel.PHRASES):,} phrases: {single} used by one card, {len(kernel.PHRASES) - len(uses)} by none")


if __name__ == "__main__":
    main()
