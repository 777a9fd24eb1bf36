"""Shows how Oracle text is read, and ranks what the grammar does not read yet.

python -m tests.tools.grammar read "Lightning Bolt" "When this creature dies, draw a card."
python -m tests.tools.grammar scan [REGEX] [--show unread|ambiguous|read|stops|phrases] [--popular] [--top N]
"""

import argparse
import random
import re
import time
from collections import Counter

from attrs import NOTHING, fields

from engine.abilities.ability import Unread
from engine.abilities.node import Node
from engine.cards import Library
from engine.oracle import compile_abilities, compile_card
from engine.oracle.kernel import Parser
from engine.oracle.preparing import normalized, own_names
from tests.tools.pool import listed_cards

_SHOWN_ELSEWHERE = ("words", "at", "text")


def brief(value):
    """A tree with its default fields left out."""
    if isinstance(value, Node):
        given = [(f, getattr(value, f.name)) for f in fields(type(value)) if f.name not in _SHOWN_ELSEWHERE]
        parts = [brief(v) if f.default is NOTHING else f"{f.name}={brief(v)}" for f, v in given if v != f.default]
        return f"{type(value).__name__}({', '.join(parts)})"
    if isinstance(value, frozenset) and len(value) > 8:
        return f"<{len(value)} words>"
    if isinstance(value, tuple | frozenset):
        return f"[{', '.join(map(brief, sorted(value) if isinstance(value, frozenset) else value))}]"
    return str(value)


def parse(line, face=None):
    """The parser after its work on a line, and the line's readings."""
    parser = Parser(normalized(line, own_names(face) if face else ()))
    return parser, parser.whole("line") or parser.whole("instructions")


def show(ability, face=None):
    print(f"  {ability.text}")
    if not isinstance(ability, Unread):
        print(f"    {brief(ability)}")
        return
    readings = parse(ability.line, face)[1]
    print(f"    UNREAD at {ability.stopped_at!r}, with {len(readings)} readings")
    for reading in readings[:3]:
        print(f"      {brief(reading)}")


def read(args):
    for text in args.texts:
        if card := Library.open().find(text) if not text.endswith(".") else None:
            for face, values in zip(card.faces, compile_card(card).faces, strict=False):
                print(face.name)
                for ability in values.abilities:
                    show(ability, face)
            continue
        abilities = compile_abilities(text)
        if any(isinstance(each, Unread) for each in abilities):
            abilities = compile_abilities(text, is_spell=True)
        for ability in abilities:
            show(ability)


def shape(text):
    return re.sub(r"\b\d+\b", "N", re.sub(r"(\{[^T}]+\})+", "{M}", text)).replace("\n", " ")


def scan(args):
    pattern, started = re.compile(args.pattern, re.IGNORECASE), time.perf_counter()
    cards = [card for card in listed_cards(args.popular) if any(pattern.search(face.text) for face in card.faces)]
    cards = random.Random(args.seed).sample(cards, min(args.sample, len(cards)))
    found = [
        (card, face, ability)
        for card in cards
        for face, values in zip(card.faces, compile_card(card).faces, strict=False)
        for ability in values.abilities
        if pattern.search(ability.text)
    ]
    unread = [each for each in found if isinstance(each[2], Unread)]
    supported = sum(compile_card(card).supported for card in cards)
    print(f"{supported}/{len(cards)} cards supported ({supported / max(1, len(cards)):.1%}),", end=" ")
    print(f"{len(unread)}/{len(found)} matching lines unread, {time.perf_counter() - started:.0f} s")
    if args.show in ("read", "ambiguous"):
        chosen = [each for each in found if not isinstance(each[2], Unread)] if args.show == "read" else unread
        chosen = [each for each in chosen if args.show == "read" or parse(each[2].line, each[1])[1]]
        for _, face, ability in chosen[: args.top]:
            show(ability, face)
    elif args.show == "unread":
        for card, face, ability in unread[: args.top]:
            parser = parse(ability.line, face)[0]
            stop = parser.words.spans[parser.furthest][0] if parser.furthest < len(parser.words.spans) else 10**6
            print(f"{card.name}: {parser.words.text[:stop]}⟦{parser.words.text[stop:]}".replace("\n", " "))
    else:
        print(*(f"{n:5} {text}" for text, n in Counter(blockers(unread, args.show)).most_common(args.top)), sep="\n")


def blockers(unread, kind):
    """ "stops" gives the words around each stop; "phrases" gives each sentence that is not read even on its own."""
    for _, face, ability in unread:
        parser = parse(ability.line, face)[0]
        if kind == "stops":
            words, at = parser.words.lower, parser.furthest
            yield shape(" ".join([*words[max(0, at - 2) : at], "⟦", *words[at : at + 3]]))
        else:
            for sentence in re.split(r"(?<=\.) (?=[A-Z~])|\n• |: ", parser.words.text):
                if not parse(sentence)[1] and not Parser(sentence).whole("activation cost"):
                    yield shape(sentence)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    reading = commands.add_parser("read")
    reading.add_argument("texts", nargs="+", help="card names or lines")
    reading.set_defaults(run=read)
    scanning = commands.add_parser("scan")
    scanning.add_argument("pattern", nargs="?", default="")
    scanning.add_argument("--show", choices=["unread", "ambiguous", "read", "stops", "phrases"], default="unread")
    scanning.add_argument("--popular", action="store_true")
    scanning.add_argument("--top", type=int, default=40)
    scanning.add_argument("--sample", type=int, default=3000, help="at most this many cards")
    scanning.add_argument("--seed", type=int, default=0)
    scanning.set_defaults(run=scan)
    args = parser.parse_args()
    args.run(args)


if __name__ == "__main__":
    main()
