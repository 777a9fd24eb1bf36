"""The Comprehensive Rules, as Wizards of the Coast publishes them in plain text."""

import re
from collections.abc import Iterator
from itertools import groupby

from attrs import evolve

from engine.cards.rulebook import Rule, Rulebook, Term
from engine.terms.errors import InputError

_DATE = re.compile(r"effective\s+(?:as\s+of\s+)?(\w+\s+\d{1,2},?\s+\d{4})", re.IGNORECASE)
_NUMBERED = re.compile(r"(\d{3}\.\d+[a-z]{0,2}(?![\d,])|\d{3}(?=\. )|\d(?=\. ))\.? ?(.+)")


def is_rulebook(text: str) -> bool:
    return "comprehensive rules" in " ".join(text[:300].lower().split()) and not text.startswith(("<", "%PDF"))


def read_rulebook(text: str) -> Rulebook:
    if not (date := _DATE.search(text[:2000])):
        raise InputError('the rules lack their opening line, "These rules are effective as of …"')
    lines = [" ".join(line.split()) for line in text.split("\n")]
    first = next((at for at, line in enumerate(lines) if re.match(r"\d{3}\.\d", line)), None)
    if first is None:
        raise InputError("the rules are cut off before the first rule")
    ends = {heading: _find(lines, heading, first) for heading in ("Glossary", "Credits")}
    for heading, end in ends.items():
        if end == len(lines) and heading in lines[:first]:
            raise InputError(f'the rules are cut off: the contents list "{heading}", but the file ends before it')
    # The table of contents repeats the headings, so the body starts at the last "1." before the first rule.
    start = max((at for at in range(first) if lines[at].startswith("1. ")), default=0)
    rules = _rules(lines[start : min(ends.values())])
    return Rulebook(" ".join(date[1].split()), rules, _glossary(lines[ends["Glossary"] + 1 : ends["Credits"]]))


def _find(lines: list[str], heading: str, start: int) -> int:
    return lines.index(heading, start) if heading in lines[start:] else len(lines)


def _rules(lines: list[str]) -> list[Rule]:
    rules: list[Rule] = []
    for line in filter(None, lines):
        if match := _NUMBERED.fullmatch(line):
            rules.append(Rule(match[1], match[2]))
        elif rules and line.startswith("Example:"):
            rules[-1] = evolve(rules[-1], examples=(*rules[-1].examples, line.removeprefix("Example:").strip()))
        elif rules:
            rules[-1] = evolve(rules[-1], text=f"{rules[-1].text}\n{line}")
    return rules


def _glossary(lines: list[str]) -> Iterator[Term]:
    for filled, paragraph in groupby(lines, bool):
        if filled:
            name, *meaning = paragraph
            yield Term(name, "\n".join(meaning))
