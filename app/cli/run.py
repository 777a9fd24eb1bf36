"""`stackwise run`: every event with its rule, then the final board."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from app.cli.scenarios import add_file_arguments, played, report

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace, _SubParsersAction
    from collections.abc import Iterator

    from engine.scenario.playing import Playthrough


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    about = "print every event of a scenario with its rule, then the final board"
    parser = subparsers.add_parser("run", help=about, description=f"{about.capitalize()}.")
    add_file_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("--brief", action="store_true", help="leave out routine events, such as passes of priority")
    parser.set_defaults(run=_run)


def _run(args: Namespace) -> int:
    code = 0
    for place, playthrough in enumerate(played(args)):
        if place and not args.json:
            print()
        lines = map(json.dumps, _records(playthrough, args.brief)) if args.json else _text(playthrough, args.brief)
        for line in lines:
            print(line)
        code = max(code, report(playthrough))
    return code


def _records(playthrough: Playthrough, brief: bool) -> Iterator[dict[str, object]]:
    from engine.scenario.playing.summary import board_data

    for frame, event in playthrough.timeline.events():
        if not (brief and event.routine):
            yield {
                "index": event.index,
                "kind": event.kind,
                "text": frame.sentence(event),
                "rule": event.rule,
                "step": frame.step,
                "cause": event.cause and event.cause.event,
                "judge": event.cause is not None and event.cause.kind == "judge",
            }
    yield {
        "title": playthrough.scenario.title,
        "board": board_data(playthrough.state),
        "incomplete": bool(playthrough.incomplete),
        "unread": [{"card": e.card, "line": e.line, "stopped_at": e.stopped_at} for e in playthrough.unread],
        "assumed": playthrough.assumptions,
        "left_out": playthrough.scenario.left_out,
        "problems": [str(problem) for problem in playthrough.problems],
    }


def _text(playthrough: Playthrough, brief: bool) -> Iterator[str]:
    from engine.scenario.playing.summary import board_lines

    scenario = playthrough.scenario
    if scenario.title:
        yield scenario.title
    if cards := dict.fromkeys(each.card for each in playthrough.incomplete):
        yield f"Incomplete: the engine cannot run all of {'; '.join(cards)}."
    for frame, event in playthrough.timeline.events():
        if not (brief and event.routine):
            by_judge = event.rule and event.cause is not None and event.cause.kind == "judge"
            mark = " [judge]" if by_judge else ""
            yield f"{event.index:>5}  {event.rule or 'judge':<9} {frame.sentence(event)}{mark}"
    yield ""
    yield from board_lines(playthrough.state)
    for heading, items in (("Unread lines", playthrough.unread), ("Left out of this scenario", scenario.left_out)):
        if items:
            yield f"\n{heading}"
            yield from (f"  {item}" for item in items)
