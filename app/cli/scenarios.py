"""What the commands that play a scenario share: choosing it, and reporting how it went."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from engine.terms.errors import InputError

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Iterator

    from engine.scenario.playing import Playthrough


def add_file_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a scenario file, or a picture that Stackwise exported")
    parser.add_argument("--title", metavar="WORDS", help="only the scenarios whose title holds these words")
    parser.add_argument("--variation", metavar="NAME", help="play this variation instead of the main script")


def played(args: Namespace) -> Iterator[Playthrough]:
    """Each chosen scenario of the file. Raises InputError before the first if any of them is not valid."""
    from engine.cards import Library
    from engine.scenario.files import Broken, load_each
    from engine.scenario.playing import play
    from engine.terms.names import fold

    library, wanted = Library.open(), fold(args.title or "")
    found = load_each(args.file, library)
    chosen = [each for each in found if wanted and fold(each.title) == wanted]
    chosen = chosen or [each for each in found if wanted in fold(each.title)]
    for each in chosen or found:
        if isinstance(each, Broken):
            raise each.error
    if not chosen:
        raise InputError(f'no scenario has "{args.title}" in its title', file=args.file)
    for scenario in chosen:
        assert not isinstance(scenario, Broken)
        playthrough = play(scenario, library)
        yield playthrough.variation(args.variation) if args.variation else playthrough


def report(playthrough: Playthrough) -> int:
    """Print each problem, and give the exit code: 0 if the script ran, 1 if it failed, 2 if it could not be played."""
    sys.stdout.flush()
    for problem in playthrough.problems:
        print(f"stackwise: {playthrough.scenario.file}, {problem}", file=sys.stderr)
    return max((2 if problem.is_error else 1 for problem in playthrough.problems), default=0)
