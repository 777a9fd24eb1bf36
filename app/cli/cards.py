"""`stackwise cards`: the library from the command line."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace, _SubParsersAction

    from engine.cards import Library
    from engine.cards.importing import Progress
    from engine.model.characteristics import Definition

_CAUSES_SHOWN = 25


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    about = "import, download and look up cards, rulings and rules"
    cards = subparsers.add_parser("cards", help=about, description=f"{about.capitalize()}.")
    commands = cards.add_subparsers(metavar="COMMAND", required=True)
    parsers = {}
    for name, run, purpose in (
        ("update", _update, "download today's cards, rulings and rules"),
        ("import", _import, "read Scryfall's or MTGJSON's cards or rulings, or the Comprehensive Rules, from files"),
        ("undo", _undo, "take back the last import or update"),
        ("show", _show, "print a card's Oracle text, how each line was read, and its rulings"),
        ("coverage", _coverage, "report how many cards are read in full, and what stops the others"),
    ):
        parsers[name] = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        parsers[name].set_defaults(run=run)
    parsers["import"].add_argument("files", metavar="FILE", nargs="+", type=Path, help="told apart by content")
    parsers["show"].add_argument("name", metavar="NAME", nargs="+", help="a card, one of its faces, or a token")
    parsers["coverage"].add_argument("--json", action="store_true", help="print a line of JSON for each card")


def _import(args: Namespace) -> int:
    from engine.cards.importing import import_files

    with _progress_bar() as progress:
        report = import_files(_library(), args.files, progress)
    print(*report.lines(), sep="\n")
    if report.reworded:
        print("`stackwise cards undo` takes this import back.")
    return 0


def _update(args: Namespace) -> int:
    from app.download import services
    from app.download.update import update_library
    from engine.terms.errors import InputError

    with _progress_bar() as progress:
        update = update_library(_library(), services.LIVE, progress)
    for line in update.lines():
        print(line)
    if update.failures:
        raise InputError("\n".join(["not everything was downloaded.", *update.failures]))
    return 0


def _undo(args: Namespace) -> int:
    from engine.cards.importing import undo_import

    undo_import(_library())
    print("The last import was taken back.")
    return 0


def _show(args: Namespace) -> int:
    from engine.oracle import compile_card

    library, name = _library(), " ".join(args.name)
    if (card := library.find(name)) is None:
        raise library.unknown(name)
    print(*_card_lines(compile_card(card)), sep="\n")
    rulings = library.rulings(name)
    print("Rulings" if rulings else "No rulings in the library.")
    for ruling in rulings:
        print(f"  {ruling.date}  {ruling.text}{ruling.credit}")
    _warn_of_damage(library)
    return 0


def _card_lines(definition: Definition) -> Iterator[str]:
    from engine.cards.reading import readings, stats

    for printed, face in zip(definition.printed.faces, definition.faces, strict=False):
        yield f"{printed.name}  {printed.cost}".strip()
        yield from filter(None, (printed.type_line, printed.text, stats(printed)))
        if lines := readings(face):
            yield "\nHow it was read"
        for reading in lines:
            yield "  " + reading.text.replace("\n", "\n  ")
            yield f"    {reading.verdict}"
            yield from (f"      {'  ' * depth}{words}" for depth, words in reading.outline)
        yield ""


def _coverage(args: Namespace) -> int:
    from engine.cards.coverage import ranked_causes, verdicts

    library = _library()
    cards = list(library.cards())
    _warn_of_damage(library)
    if args.json:
        for verdict in verdicts(cards):
            unread = [line for line, _ in verdict.unread]
            print(json.dumps({"name": verdict.name, "supported": not unread, "unread": unread}))
        return 0
    stopped = []
    with _progress_bar() as progress:
        for done, verdict in enumerate(verdicts(cards)):
            progress("Reading cards", done, len(cards))
            stopped += [verdict] if verdict.unread else []
    read = len(cards) - len(stopped)
    print(f"{read:,} of {len(cards):,} cards are read in full ({read / len(cards):.1%}).")
    if not library.imported_count:
        print("These are only the starter cards; `stackwise cards update` downloads the rest.")
    if causes := ranked_causes(stopped)[:_CAUSES_SHOWN]:
        print(f"\n{'Cards':>6} {'Only':>6}  {'Stopped at':<16}  For example")
    for cause in causes:
        example = " ".join(cause.example.split())
        print(f"{cause.cards:>6,} {cause.only:>6,}  {cause.word or '(whole line)':<16}  {example:.85}")
    return 0


def _library() -> Library:
    from engine.cards import Library

    return Library.open()


def _warn_of_damage(library: Library) -> None:
    if library.problem:
        print(f"warning: {library.problem}", file=sys.stderr)


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    """Drawn on a terminal only."""
    from tqdm import tqdm

    with tqdm(disable=None, leave=False, bar_format="{desc} {percentage:3.0f}% {bar}") as bar:

        def progress(doing: str, done: int, total: int) -> None:
            if not bar.disable:
                if doing != bar.desc:
                    bar.set_description_str(doing, refresh=False)
                    bar.reset()
                bar.total = total or None
                bar.update(done - bar.n)

        yield progress
