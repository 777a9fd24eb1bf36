"""Reads the arguments, runs the command, and turns errors into one message and an exit code."""

import atexit
import codecs
import gc
import io
import os
import sys
import unicodedata
from argparse import SUPPRESS, ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from app.cli import cards, check, explain, render, run
from engine.terms.errors import InputError, LimitError

_PLAIN = str.maketrans("“”‘’−–—•→", "\"\"''---*>")
_NEW_OBJECTS = 100_000
"""Between collections of garbage. Most of what a command makes lasts, and Python's usual 700 costs a quarter more."""
_ABOUT = """\
A rules sandbox for Magic: The Gathering judges.

With no command, the window opens, on the scenario files that are given."""
_MORE = """\
examples:
  stackwise ruling.yaml            open a scenario in the window
  stackwise run ruling.yaml        print its events, each with its rule
  stackwise check cases/           check a folder of scenarios
  stackwise cards update           download every card, its rulings and the rules

environment:
  STACKWISE_HOME   the folder for imported data and settings
  STACKWISE_JOBS   the most processes that `check` uses"""


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")
    try:
        code = _dispatch(words)
        sys.stdout.flush()
        return code
    except (InputError, LimitError) as error:
        return _complain(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or the flush at exit would fail again.
        return 1
    except OSError as error:
        return _complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """The nearest ASCII, for a terminal that cannot show a character."""
    assert isinstance(error, UnicodeEncodeError)
    letters = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_PLAIN))
    return "".join(each if each.isascii() else "?" for each in letters if not unicodedata.combining(each)), error.end


def _complain(message: str) -> int:
    print(f"stackwise: {message}", file=sys.stderr)
    return 2


def _dispatch(words: list[str]) -> int:
    parser, commands = _parser()
    if words and (words[0] in commands or words[0].startswith("-")):
        args = parser.parse_args(words)
        if args.version:
            from importlib.metadata import version

            print(f"stackwise {version('stackwise')}")
            return 0
        if "run" not in args:
            parser.error("give a command or a file")
        gc.set_threshold(_NEW_OBJECTS)
        atexit.register(gc.freeze)  # Or Python would take the grammar apart, only to exit.
        return int(args.run(args))
    for word in words:
        if not Path(word).exists():
            from difflib import get_close_matches

            hint = "".join(f'; did you mean the command "{each}"?' for each in get_close_matches(word, commands, 1))
            raise InputError(f"there is no such file or command{hint}", file=word)
    return int(import_module("app.window").launch([Path(word) for word in words]) or 0)


def _parser() -> tuple[ArgumentParser, list[str]]:
    parser = ArgumentParser(
        prog="stackwise",
        usage="stackwise [FILE ...]\n       stackwise COMMAND ...",
        description=_ABOUT,
        epilog=_MORE,
        formatter_class=RawDescriptionHelpFormatter,
        argument_default=SUPPRESS,
    )
    parser.add_argument("--version", action="store_true", default=False, help="print the version and exit")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", prog="stackwise")
    for module in (run, check, render, explain, cards):
        module.add_commands(subparsers)
    return parser, list(subparsers.choices)
