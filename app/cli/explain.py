"""`stackwise explain` and `stackwise outcomes`."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from app.cli.scenarios import add_file_arguments, played, report

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace, _SubParsersAction
    from collections.abc import Iterator

    from engine.explain.answers import Explanation
    from engine.scenario.asking import Outcomes
    from engine.scenario.playing import Playthrough


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    explain = _command(subparsers, "explain", "say why an object is as it is, or why an event happened")
    explain.add_argument(
        "ref", metavar="REF", nargs="?", help="an object or a player; without it, the effects in force"
    )
    explain.add_argument(
        "--event", metavar="N", type=int, help="explain this event, or with REF why REF did not react to it"
    )
    explain.add_argument("--since", metavar="N", type=int, help="say what differs from the moment of this event")
    explain.set_defaults(run=_explain)
    _command(subparsers, "outcomes", "list what else could happen until the stack is empty").set_defaults(run=_outcomes)


def _command(subparsers: _SubParsersAction[ArgumentParser], name: str, about: str) -> ArgumentParser:
    parser = subparsers.add_parser(name, help=about, description=f"{about.capitalize()}.")
    add_file_arguments(parser)
    parser.add_argument("--at", metavar="N", type=int, help="just after event N; 0 is the starting board")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _explain(args: Namespace) -> int:
    playthrough = next(played(args))
    answer = _explanation(playthrough, args)
    sections = [
        {
            "heading": each.heading,
            "rule": each.rule or None,
            "reasons": [{"text": r.text, "rule": r.rule or None, "event": r.event} for r in each.reasons],
        }
        for each in answer.sections
    ]
    print(json.dumps({"title": answer.title, "sections": sections}) if args.json else answer)
    return report(playthrough)


def _explanation(playthrough: Playthrough, args: Namespace) -> Explanation:
    from engine.explain.answers import Explanation, reason, section
    from engine.explain.differences import compare
    from engine.explain.events import why_event, why_not_triggered
    from engine.explain.layers import effects_in_force
    from engine.scenario.asking.objects import place_at, why
    from engine.scenario.format import Ref
    from engine.terms.errors import InputError

    timeline = playthrough.timeline
    state = timeline[place_at(playthrough, args.at)].state
    if args.event is not None:
        if not (moment := timeline[place_at(playthrough, args.event)].moment).events:
            raise InputError("events count from 1", file=args.file)
        if args.ref is None:
            return why_event(timeline, args.event)
        before, after = playthrough.references(moment.before), playthrough.references(moment.after)
        return why_not_triggered(
            timeline, args.event, (before.named(Ref(args.ref)) or after.required(Ref(args.ref)))[0]
        )
    if args.since is not None:
        return compare(timeline[place_at(playthrough, args.since)].state, state)
    if args.ref is None:
        effects = effects_in_force(state) or [reason("there are none")]
        return Explanation("Effects in force", tuple(section("In timestamp order", effects)))
    return why(playthrough, args.ref, args.at)


def _outcomes(args: Namespace) -> int:
    from engine.scenario.asking import outcomes

    playthrough = next(played(args))
    result = outcomes(playthrough, args.at)
    found = [{"changes": [each.text for each in outcome.changes], "ways": outcome.ways} for outcome in result.found]
    data = {"outcomes": found, "complete": result.is_complete, "gaps": result.gaps}
    print(json.dumps(data) if args.json else "\n".join(_text(result)))
    return report(playthrough)


def _text(result: Outcomes) -> Iterator[str]:
    from engine.terms.english import counted

    yield counted(len(result.found), "outcome") + (
        "" if result.is_complete else ". Incomplete: " + " ".join(result.gaps)
    )
    if result.common:
        yield "\nIn all of them"
        yield from (f"  {each}" for each in result.common)
    for number, outcome in enumerate(result.found, 1):
        yield f"\nOutcome {number}"
        yield from (f"  {each}" for each in [*map(str, result.distinctive(outcome))] or ["Nothing else changes."])
        for place, way in enumerate(outcome.ways):
            yield "  Or by" if place else "  Reached by"
            yield from (f"    {choice}" for choice in way or ["No choice at all."])
