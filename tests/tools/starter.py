"""Rebuild resources/starter.jsonl: `python -m tests.tools.starter [ORACLE-CARDS.jsonl.gz]`.

It holds every card that a scenario or a lesson names, the basic lands, and the cards in starter_extras.txt.
A card that it holds stays, because a user's scenario may name it.
"""

import gzip
import json
import os
import re
import sys
from collections import Counter
from pathlib import Path

import yaml
from attrs import evolve

from engine.cards.entry import name_key
from engine.cards.sources.scryfall import read_card
from engine.cards.starter import STARTER_FILE, starter_text

ROOT = Path(__file__).resolve().parents[2]
POOL = ROOT.parent / "shared" / "data" / "oracle-cards.jsonl.gz"
FOLDERS = (ROOT / "tests" / "scenarios", ROOT / "resources" / "lessons")
EXTRAS = Path(__file__).with_name("starter_extras.txt")
RANKS = ((20, 20), (8, 100), (3, 300), (0, 3000))
COUNT = re.compile(r"^\d+ ?[x×]? | [x×] ?\d+$")
NAME = re.compile(r'"name": ?("(?:[^"\\]|\\.)*")')


def scalars(path):
    """Every scalar in a YAML file, and each pair of neighbours, since a comma splits an unquoted name."""
    previous = ""
    try:
        for token in yaml.scan(path.read_text(encoding="utf-8"), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if isinstance(token, yaml.ScalarToken):
                yield token.value
                yield f"{previous}, {token.value}"
                previous = token.value
    except yaml.YAMLError as error:
        print(f"{path}: read only as far as a mistake: {error}", file=sys.stderr)


def mentions(folders):
    """How many files name each thing."""
    files = (
        {value for value in scalars(path) if len(value) < 160} for each in folders for path in each.rglob("*.y*ml")
    )
    return Counter(
        key
        for values in files
        for key in {name_key(form) for value in values for form in (value, COUNT.sub("", value))}
    )


def ranked(entry, uses):
    """Search puts first the cards that our own lessons and scenarios use most."""
    times = max(uses[name] for name in entry.names)
    return evolve(entry, rank=next(rank for least, rank in RANKS if times >= least))


def extra_keys():
    lines = EXTRAS.read_text(encoding="utf-8").splitlines()
    return {name_key(line) for line in lines if line.strip() and not line.startswith("#")}


def shipped_keys():
    return {name_key(json.loads(line)["name"]) for line in STARTER_FILE.read_text(encoding="utf-8").splitlines()}


def choose(pool, keys):
    """The entries for these names, with the basic lands and whatever a chosen card melds with."""
    whole, faces = {}, {}
    with gzip.open(pool, "rt", encoding="utf-8") as lines:
        for line in lines:
            key = name_key(json.loads(NAME.search(line)[1]))
            whole[key] = line
            if '"Basic ' in line:
                keys = keys | {key}
            for face in key.split(" // "):
                if face not in faces or "x_tournament" not in faces[face]:
                    faces[face] = line
    lines = {line for key in keys if (line := whole.get(key) or faces.get(key))}
    entries = {entry for line in lines for entry in read_card(json.loads(line))}
    melds = {name for entry in entries if entry.meld for name in (*entry.meld.parts, entry.meld.result)}
    return entries | {entry for name in melds for entry in read_card(json.loads(whole[name_key(name)]))}


def main(pool=POOL):
    extras = extra_keys()
    uses = mentions(FOLDERS) + Counter(dict.fromkeys(extras, 3))
    entries = [ranked(entry, uses) for entry in choose(pool, set(uses) | shipped_keys())]
    for key in sorted(extras - {name for entry in entries for name in entry.names}):
        print(f"{EXTRAS.name}: no card is named {key}", file=sys.stderr)
    draft = STARTER_FILE.with_suffix(f".{os.getpid()}.tmp")
    draft.write_text(starter_text(entries), encoding="utf-8", newline="\n")
    draft.replace(STARTER_FILE)
    print(f"{len(entries)} starter cards")


if __name__ == "__main__":
    main(*sys.argv[1:])
