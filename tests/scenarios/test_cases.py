"""Every scenario in this folder passes with the starter cards alone."""

from pathlib import Path

import pytest

from app.cli.check import scenarios_in
from engine.cards import Library
from engine.scenario.playing import check

LIBRARY = Library.open()
CASES = [
    pytest.param(each, id=f"{Path(file).stem}: {each.title}")
    for file, each in scenarios_in(Path(__file__).parent, LIBRARY)
]


@pytest.mark.parametrize("scenario", CASES)
def test_case(scenario):
    verdict = check(scenario, LIBRARY)
    if verdict.status != "pass":
        pytest.fail(f"{verdict.status}: {verdict.message}\n{verdict.detail}", pytrace=False)
