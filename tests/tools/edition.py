"""Rebuild resources/edition.txt from the rules that the engine plays: `python -m tests.tools.edition [RULES.txt]`."""

import sys
from pathlib import Path

from engine.cards.edition import EDITION_FILE
from engine.cards.sources.rules import read_rulebook
from tests.shared import SHARED

RULES = SHARED / "data" / "comprehensive-rules.txt"


def main(rules=RULES):
    edition = read_rulebook(Path(rules).read_text(encoding="utf-8-sig")).edition
    EDITION_FILE.write_text(edition.as_text(), encoding="utf-8", newline="\n")
    print(f"{len(edition.fingerprints)} rules of {edition.date}")


if __name__ == "__main__":
    main(*sys.argv[1:])
