import re

import attrs
import pytest

from engine.scenario import format
from engine.scenario.files import changed_wordings, dumps, load, loads, own_card, use_library_wording, with_card_text
from engine.scenario.format import Ref
from engine.scenario.playing import check
from engine.terms.zones import TurnStep, Zone
from tests.shared import ROOT, SHARED, needs_shared

SAMPLES = ROOT / "tests/samples"


def assert_round_trip(folder, names=None):
    paths = sorted(folder.rglob("*.yaml"))
    assert paths
    for path in paths:
        scenarios = load(path, names)
        assert loads(dumps(scenarios), names=names) == scenarios, path


def test_the_lessons(starter):
    assert_round_trip(ROOT / "resources/lessons", starter)


@needs_shared
def test_the_shared_cases():
    assert_round_trip(SHARED / "cases")


@pytest.mark.parametrize("name", ["format-1.yaml", "format-1.png"])
def test_a_sample_of_format_1_opens_whole(name, starter):
    (scenario,) = load(SAMPLES / name, starter)
    assert [scenario] == load(SAMPLES / "format-1.yaml") == loads(dumps(scenario))
    alice, bob = scenario.players
    assert scenario.rules == ("603.10", "704.5f")
    assert scenario.turn == format.TurnSpec(5, "Alice", TurnStep.BLOCKERS)
    assert alice.zones[Zone.BATTLEFIELD][1] == format.Entry(
        "Grizzly Bears", id="bear", tapped=True, counters={"+1/+1": 2}, damage=1, attacking=Ref("Bob"), timestamp=2
    )
    assert alice.this_turn == format.ThisTurn(("Giant Growth",), 1, 2, 5, 1, True, 1)
    assert (alice.zones[Zone.LIBRARY], Zone.LIBRARY in bob.zones) == ((), False)
    assert bob.commander_damage == ((Ref("thalia"), 4),)
    assert [len(part) for part in (scenario.script, scenario.stack, scenario.annotations)] == [14, 3, 4]
    assert [answer.form for answer in scenario.script[1].choices] == [
        *("value", "value", "list", "modes", "order", "apply", "divide", "coin", "die", "by_hand")
    ]
    assert all(value for value in attrs.asdict(scenario, recurse=False).values())


def test_the_sample_of_statuses_plays_the_same_once_saved(starter):
    (scenario,) = load(SAMPLES / "format-1-statuses.yaml", starter)
    carrying = with_card_text(scenario, starter)
    assert loads(dumps(carrying)) == [carrying]
    assert [check(each, starter).message for each in (scenario, carrying)] == ["", ""]


def test_every_key_of_a_board_is_in_a_sample_and_in_the_manual():
    samples = "".join(path.read_text("utf-8") for path in SAMPLES.glob("*.yaml"))
    manual = (ROOT / "docs/scenario-format.md").read_text("utf-8")
    kinds = (format.Seat, format.Entry, format.StackEntry, format.ThisTurn)
    for key in {field.name for kind in kinds for field in attrs.fields(kind)} - {"line", "zones"}:
        assert re.search(rf"\b{key}:", samples) and re.search(rf"[`{{ ]{key}[`,}}]", manual), key


def test_carried_text_beats_the_library_until_it_is_given_up(starter):
    (scenario,) = loads("players: [{name: A, hand: [Fog, Ice]}, B]\ncard_text: [{name: Fog, text: Draw a card.}]")
    scenario = with_card_text(scenario, starter)
    assert loads(dumps(scenario)) == [scenario]
    assert own_card(scenario, "ice").name == "Fire // Ice"
    assert [old.faces[0].text for old, _ in changed_wordings(scenario, starter)] == ["Draw a card."]
    assert own_card(use_library_wording(scenario, starter), "Fog") == starter.find("Fog")


def test_the_manuals_example(starter):
    manual = (ROOT / "docs/scenario-format.md").read_text("utf-8")
    assert [len(scenario.script) for scenario in loads(manual, names=starter)] == [4]
