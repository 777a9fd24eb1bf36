"""Runs the peer cases in ../shared/cases/peer against the library in STACKWISE_HOME.

A quarter of them, picked by a hash of the title, is held out: only its totals are ever shown. Cases listed in
tests/scenarios/disputed.yaml are counted apart.
"""

import re
import zlib
from argparse import ArgumentParser
from collections import Counter

import yaml

from app.cli.check import check_all
from engine.cards import Library
from engine.scenario.files import loads_each
from engine.scenario.files.text import documents
from tests.shared import ROOT, SHARED

STATUSES = ("pass", "fail", "unsupported", "error", "disputed")
DISPUTED = ROOT / "tests/scenarios/disputed.yaml"


def is_held_out(title):
    return zlib.crc32(title.encode()) % 4 == 0


def disputed_titles():
    entries = yaml.safe_load(DISPUTED.read_text(encoding="utf-8")) if DISPUTED.exists() else None
    return {entry["title"] for entry in entries or ()}


def chosen(held_out, pattern):
    for file in sorted((SHARED / "cases/peer").glob("*.yaml")):
        for document in documents(file.read_text(encoding="utf-8")):
            title = re.search(r"^title: *(.*)", document.text, re.M)
            if title and is_held_out(title[1]) == held_out and re.search(pattern, document.text, re.I):
                yield file, document


def cases(library, held_out, pattern):
    """Only the chosen documents are parsed."""
    for file, document in chosen(held_out, pattern):
        yield from loads_each("\n" * (document.first_line - 1) + document.text, str(file), library)


def ranked_lines(verdicts):
    """Each unread line with the cases that it blocks, where a case is shared among all its lines."""
    shares, blocked = Counter(), Counter()
    for verdict in verdicts:
        for line in verdict.unread:
            shares[line] += 1 / len(verdict.unread)
            blocked[line] += 1
    return [(share, blocked[line], line) for line, share in shares.most_common()]


def main():
    parser = ArgumentParser(prog="python -m tests.tools.peer", description=__doc__)
    parser.add_argument("pattern", nargs="?", default="", help="a regular expression to find in a case's title or text")
    parser.add_argument("--held-out", action="store_true", help="print the totals of the held-out quarter")
    parser.add_argument("--show", action="append", default=[], choices=STATUSES, help="list these; fail includes error")
    parser.add_argument("--rank", type=int, nargs="?", const=40, metavar="N", help="the unread lines that block most")
    parser.add_argument("--text", action="store_true", help="print the cases instead of playing them")
    args = parser.parse_args()
    if args.held_out and (args.pattern or args.show or args.rank or args.text):
        parser.error("only the totals of the held-out cases are shown")
    if args.text:
        print("---\n".join(document.text for _, document in chosen(False, args.pattern)))
        return
    library, disputed = Library.open(), disputed_titles()
    shown = {*args.show, *(["error"] if "fail" in args.show else [])}
    verdicts, totals = list(check_all(list(cases(library, args.held_out, args.pattern)), library)), Counter()
    for verdict in verdicts:
        status = "disputed" if verdict.title in disputed else verdict.status
        totals[status] += 1
        if status in shown:
            print(f"{status:<12} {verdict.title}: {verdict.message}", *verdict.detail.splitlines()[-4:-1], sep="\n")
    for share, blocked, line in ranked_lines(verdicts)[: args.rank or 0]:
        print(f"{share:6.1f} {blocked:4}  {line}")
    counts = ", ".join(f"{totals[status]} {status}" for status in STATUSES)
    print(f"{'Held out' if args.held_out else 'Working set'}: {counts}, of {len(verdicts)}")


if __name__ == "__main__":
    main()
