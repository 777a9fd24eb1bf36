"""CPU time of each keystroke of a search over the whole pool: `python -m tests.benchmarks.card_search [HOME]`."""

import random
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from engine.cards import Library
from engine.cards.importing import import_files
from engine.terms.errors import InputError
from tests.benchmarks.card_import import DATA

FILTERS = (
    "t:goblin mv<=2",
    'o:"draw a card" c:u t:instant',
    "kw:flying pow>=6 c:rg",
    'o:"~ deals 3" -t:creature',
    "dragon c:b mv>5",
    "o:nothingatall or t:elf",
)


def with_a_slip(name, chance):
    at = chance.randrange(len(name) - 1)
    return name[:at] + chance.choice([name[at + 1] + name[at], name[at], "e" + name[at + 1]]) + name[at + 2 :]


def keystrokes(library, queries):
    for query in queries:
        for end in range(1, len(query) + 1):
            start = time.process_time()
            with suppress(InputError):
                library.search(query[:end])
            yield (time.process_time() - start) * 1000


def measure(library):
    chance = random.Random(1)
    names = chance.sample((DATA / "popular-cards.txt").read_text(encoding="utf-8").splitlines(), 60)
    slips = [with_a_slip(name, chance) for name in names]
    start = time.process_time()
    library.prepare_search()
    print(f"{library.imported_count:,} cards, prepared in {time.process_time() - start:.2f} s")
    for kind, queries in (("names", names), ("names with a typo", slips), ("filters", FILTERS)):
        times = sorted(keystrokes(library, queries))
        figures = f"median {statistics.median(times):.1f}, 99th percentile {times[len(times) * 99 // 100]:.1f}"
        print(f"{kind}: {len(times):,} keystrokes, {figures}, worst {times[-1]:.1f} ms")
    found = sum(
        name in [hit.card.name for hit in library.search(slip, 3)] for name, slip in zip(names, slips, strict=True)
    )
    print(f"the mistyped card is among the first three hits for {found} of {len(names)} names")


def main(home=None):
    with tempfile.TemporaryDirectory() as folder:
        library = Library(Path(home or folder))
        if not home:
            import_files(library, [DATA / "oracle-cards.jsonl.gz"])
        measure(library)


if __name__ == "__main__":
    main(*sys.argv[1:])
