"""`stackwise render`: a scenario as a picture, with no display."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from app.cli.scenarios import add_file_arguments, played, report
from engine.terms.errors import InputError

if TYPE_CHECKING:
    from argparse import ArgumentParser, _SubParsersAction

    from app.export.content import Quote, Ruling
    from app.export.telling import Line
    from engine.cards import Library
    from engine.scenario.format import Scenario

_ENDINGS = ("png", "svg", "pdf", "gif", "md")


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    about = "draw a scenario as PNG, SVG, PDF, GIF or Markdown"
    parser = subparsers.add_parser("render", help=about, description=f"D{about[1:]}, by the ending of OUT.")
    add_file_arguments(parser)
    add = parser.add_argument
    add("-o", "--output", metavar="OUT", required=True, type=Path, help="the file to write")
    add("--at", metavar="N", type=int, action="append", help="the moment of event N; 0 is the starting board")
    add("--storyboard", action="store_true", help="numbered panels: the key moments, or each one given with --at")
    add("--beside", metavar="NAME", help="set this variation side by side with the script")
    add("--quiz", choices=("question", "answer", "handout"), help="a handout (PDF) holds every scenario of FILE")
    add("--quote-rule", metavar="NUMBER", action="append", default=[], help="quote a rule's text")
    add("--quote-ruling", metavar=("CARD", "N"), nargs=2, action="append", default=[], help="quote a card's Nth ruling")
    add("--width", metavar="PIXELS", type=int, default=1600, help="400 to 6400 (default 1600)")
    add("--theme", choices=("dark", "light"), default="dark")
    add("--hide-private", action="store_true", help="hide hidden zones and face-down cards, and carry no scenario")
    parser.set_defaults(run=_render)


def _render(args: Namespace) -> int:
    from app.qt import application

    ending = args.output.suffix.lower().removeprefix(".")
    if ending not in _ENDINGS:
        raise InputError(f"the name must end in one of .{', .'.join(_ENDINGS)}", file=str(args.output))
    if args.quiz == "handout" and ending != "pdf":
        raise InputError("a handout is a PDF", file=str(args.output))
    chosen = list(played(args)) if args.quiz == "handout" else [next(played(args))]
    if any(problem.is_error for each in chosen for problem in each.problems):
        return max(map(report, chosen))
    _ = application(headless=True)

    from app.export.formats import Options, export, to_pdf
    from app.export.telling import Line, handout
    from app.theme import DARK, LIGHT
    from engine.cards import Library
    from engine.scenario.files import with_card_text, write_atomically

    library, lines = Library.open(), [Line(each, args.variation or "") for each in chosen]
    options = Options(LIGHT if args.theme == "light" else DARK, args.width, args.hide_private)
    if args.quiz == "handout":
        data = to_pdf(handout(lines, library), options)
    else:
        saved = _as_saved(args) if args.variation else chosen[0].scenario
        carried = None if args.quiz == "question" else with_card_text(saved, library)
        data = export(_ruling(lines[0], args, library, ending), ending, options, carried)
    write_atomically(args.output, data)
    for line in dict.fromkeys(line for each in chosen for line in each.unread):
        print(f"Unread: {line}")
    return max(map(report, chosen))


def _as_saved(args: Namespace) -> Scenario:
    """With its main script, whichever variation is drawn."""
    return next(played(Namespace(**vars(args) | {"variation": None}))).scenario


def _ruling(line: Line, args: Namespace, library: Library, ending: str) -> Ruling:
    from app.export import telling
    from engine.scenario.asking.objects import place_at
    from engine.scenario.telling.quiz import quiz_for

    timeline = line.played.timeline
    places = None if args.at is None else [place_at(line.played, number) for number in args.at]
    quotes = [telling.rule_quote(number, library) for number in args.quote_rule]
    quotes += [_official_ruling(card, number, library) for card, number in args.quote_ruling]
    if args.quiz:
        tell = telling.quiz_question if args.quiz == "question" else telling.quiz_answer
        return tell(line, quiz_for(line.played), library)
    if args.beside:
        return telling.side_by_side(
            line, telling.Line(line.played.variation(args.beside), args.beside), library, quotes
        )
    if args.storyboard or (places and len(places) > 1) or (ending in ("gif", "md") and not places):
        return telling.storyboard(line, library, places, quotes)
    return telling.one_moment(line, places[0] if places else len(timeline) - 1, library, quotes, alone=bool(places))


def _official_ruling(card: str, number: str, library: Library) -> Quote:
    from app.export.telling import ruling_quotes

    quotes = ruling_quotes(card, library)
    if not (number.isdecimal() and 1 <= int(number) <= len(quotes)):
        raise InputError(
            f'the card library has {len(quotes)} official rulings on "{card}", so there is no number {number}'
        )
    return quotes[int(number) - 1]
