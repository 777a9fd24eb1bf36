"""`stackwise check`: whether each scenario turns out as it says."""

from __future__ import annotations

import json
import os
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace, _SubParsersAction
    from collections.abc import Iterator, Sequence

    from engine.cards import Library
    from engine.scenario.files import Broken
    from engine.scenario.format import Scenario
    from engine.scenario.playing import Verdict

_ENDINGS = (".yaml", ".yml")
_NOT_SCENARIOS = ("disputed.yaml",)
_SCENARIOS_FOR_A_PROCESS = 4


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    about = "check that scenarios turn out as they expect"
    more = "Exit code 0 means that all pass. The statuses are pass, fail, unsupported (a line is unread) and error."
    parser = subparsers.add_parser("check", help=about, description=f"{about.capitalize()}. {more}")
    parser.add_argument("paths", metavar="PATH", nargs="+", type=Path, help="a scenario file, or a folder of them")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each scenario")
    parser.add_argument("--title", metavar="WORDS", help="only the scenarios whose title holds these words")
    parser.set_defaults(run=_check)


def _check(args: Namespace) -> int:
    from engine.cards import Library
    from engine.terms.names import fold

    library, wanted = Library.open(), fold(args.title or "")
    found = [pair for path in args.paths for pair in scenarios_in(path, library)]
    found = [(file, each) for file, each in found if wanted in fold(each.title)]
    totals = Counter[str]()
    for (file, _), verdict in zip(found, check_all([each for _, each in found], library), strict=True):
        totals[verdict.status] += 1
        if args.json:
            print(
                json.dumps({"file": file, "title": verdict.title, "status": verdict.status, "message": verdict.message})
            )
        else:
            print(f"{verdict.status:<12} {file}{f': {verdict.title}' if verdict.title else ''}")
            if verdict.message and verdict.status != "error":
                print(f"{'':<12} {verdict.message}")
        if verdict.status == "error":
            sys.stdout.flush()
            print(f"stackwise: {verdict.message}", file=sys.stderr)
    if not found:
        print(f'stackwise: no scenario has "{args.title}" in its title', file=sys.stderr)
    elif not args.json:
        print(
            ", ".join(f"{totals[each]:,} {each}" for each in ("pass", "fail", "unsupported", "error") if totals[each])
        )
    return 0 if set(totals) == {"pass"} else 1


def scenarios_in(path: Path, library: Library) -> Iterator[tuple[str, Scenario | Broken]]:
    from engine.scenario.files import Broken, load_each
    from engine.terms.errors import InputError

    files = [path]
    if os.path.isdir(path):
        inside = (each for each in path.rglob("*") if each.suffix.lower() in _ENDINGS and not each.is_dir())
        files = sorted(each for each in inside if each.name not in _NOT_SCENARIOS)
    if not files:
        yield str(path), Broken("", InputError("this folder holds no .yaml file", file=str(path)))
    yield from ((str(file), each) for file in files for each in load_each(file, library))


def check_all(scenarios: Sequence[Scenario | Broken], library: Library) -> Iterator[Verdict]:
    """In order, on as many cores as are worth starting."""
    from functools import partial

    from engine.scenario.playing import check

    done, one = 0, partial(check, library=library)
    if (jobs := min(_cores(), len(scenarios) // _SCENARIOS_FOR_A_PROCESS)) > 1:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        try:
            pool = ProcessPoolExecutor(jobs)
            try:
                for verdict in pool.map(one, scenarios, chunksize=min(16, len(scenarios) // (4 * jobs))):
                    done += 1
                    yield verdict
            finally:
                pool.shutdown(cancel_futures=True)
        except (BrokenExecutor, OSError, NotImplementedError):
            pass  # The system has no processes to give, so this one does the rest.
    yield from map(one, scenarios[done:])


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    limit = os.environ.get("STACKWISE_JOBS", "")
    return min(cores, int(limit)) if limit.isdecimal() else cores
