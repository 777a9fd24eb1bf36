"""examples.txt gives every example in the rules a scenario, or the reason why it has none."""

import re
from collections import Counter
from pathlib import Path

from app.cli.check import scenarios_in
from engine.cards import Library
from tests.shared import SHARED, needs_shared

HERE = Path(__file__).parent
VARIANTS = (800, 802, 806, 810, 903)
REASONS = ("Not played: ", "No board can express it: ")
LINES = (HERE / "examples.txt").read_text(encoding="utf-8").splitlines()
TABLE = [line.split(maxsplit=2) for line in LINES if not line.startswith("#")]


def _examples():
    counts, rule = Counter(), None
    for line in (SHARED / "data" / "comprehensive-rules.txt").read_text(encoding="utf-8-sig").splitlines():
        if number := re.match(r"\d{3}\.\d+[a-z]*", line):
            rule = number[0]
        elif line.strip().startswith("Example:") and (int(rule[:3]) < 800 or int(rule[:3]) in VARIANTS):
            counts[rule] += 1
    return {(rule, place + 1) for rule, count in counts.items() for place in range(count)}


@needs_shared
def test_the_table_has_every_example():
    assert {(rule, int(place)) for rule, place, _ in TABLE} == _examples()


def test_each_title_is_that_of_a_scenario_about_the_rule():
    cited = {(rule, each.title) for _, each in scenarios_in(HERE, Library.open()) for rule in each.rules}
    assert {(rule, entry) for rule, _, entry in TABLE if not entry.startswith(REASONS)} - cited == set()
