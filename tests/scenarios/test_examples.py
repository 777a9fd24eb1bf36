"""Every rule that has an example is cited by a scenario, or is listed with the reason why not."""

import re
from pathlib import Path

from app.cli.check import scenarios_in
from engine.cards import Library
from tests.shared import SHARED, needs_shared

HERE = Path(__file__).parent
VARIANTS = (800, 802, 806, 810, 903)


def _rules_with_examples():
    found, rule = set(), None
    for line in (SHARED / "data" / "comprehensive-rules.txt").read_text(encoding="utf-8-sig").splitlines():
        if number := re.match(r"\d{3}\.\d+[a-z]*", line):
            rule = number[0]
        elif line.strip().startswith("Example:"):
            found.add(rule)
    return {rule for rule in found if int(rule[:3]) < 800 or int(rule[:3]) in VARIANTS}


@needs_shared
def test_each_example_has_a_scenario_or_a_reason():
    lines = (HERE / "examples-not-played.txt").read_text(encoding="utf-8").splitlines()
    excused = dict(line.split(maxsplit=1) for line in lines if not line.startswith("#"))
    cited = {rule for _, scenario in scenarios_in(HERE, Library.open()) for rule in scenario.rules}
    assert _rules_with_examples() - cited == set(excused)
