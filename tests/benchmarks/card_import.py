"""Time and peak memory of importing 200 MB of cards: `python -m tests.benchmarks.card_import`.

The file is the whole pool, each card padded to its real size with the other fields of a saved Scryfall object.
"""

import gzip
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engine.cards import Library
from engine.cards.importing import import_files

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
SIZE = 200_000_000
PADDING = ("image_uris", "artist", "prices", "related_uris", "purchase_uris", "uri", "scryfall_uri", "games")


def records():
    with (DATA / "formats" / "scryfall" / "cards-2026-07.jsonl").open(encoding="utf-8") as samples:
        sample = json.loads(next(samples))
    with gzip.open(DATA / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as pool:
        count = sum(1 for _ in pool)
        pool.seek(0)
        for line in pool:
            record = {key: sample[key] for key in PADDING if key in sample} | json.loads(line)
            record["x_padding"] = "x" * (SIZE // count - len(json.dumps(record)))
            yield json.dumps(record)


def measure(path):
    """Runs in a fresh process, so that the peak is the import's own."""
    with tempfile.TemporaryDirectory() as home:
        start = time.perf_counter()
        report = import_files(Library(Path(home)), [path])
        seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    times = f"{seconds:.1f} s ({time.process_time():.1f} s of CPU)"
    print(
        f"{path.name}: {path.stat().st_size / 1e6:.0f} MB, {report.cards:,} cards, {times}, {peak:.0f} MB at the peak"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        for name, opening, between, closing in (("lines.jsonl", "", "\n", "\n"), ("array.json", "[", ",", "]")):
            path = Path(folder) / name
            with path.open("w", encoding="utf-8") as file:
                file.writelines((between if at else opening) + record for at, record in enumerate(records()))
                file.write(closing)
            subprocess.run([sys.executable, "-m", __spec__.name, path], check=True)
            path.unlink()


if __name__ == "__main__":
    measure(Path(sys.argv[1])) if sys.argv[1:] else main()
