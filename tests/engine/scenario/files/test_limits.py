import re

import pytest

import engine
from engine.scenario.files import limits, load, loads
from engine.terms.errors import InputError
from tests.shared import ROOT

PLAYERS = "players: [Alice, Bob]\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(30))
OVER = {
    "4 MB": lambda: "#" * (limits.TEXT_BYTES + 1),
    "200,000 lines": lambda: "\n" * (limits.LINES + 1),
    "nesting": lambda: "notes: " + "[" * 10_000,
    "aliases": lambda: ALIASES,
    "5,000 scenarios": lambda: "---\n" * (limits.SCENARIOS + 2),
    "20,000 objects": lambda: "players: [{name: A, hand: [15000 Island, 15000 Swamp]}, B]",
    "1 to 20,000": lambda: "players: [{name: A, hand: [999999999 Island]}, B]",
    "1,000,000,000": lambda: "players: [{name: A, life: 99999999999999}, B]",
    "0 to 1,000,000": lambda: "players: [{name: A, hand: [{card: Island, kicked: 999999999}]}, B]",
    "50,000,000 kicks": lambda: "players: [{name: A, hand: [{card: Island, count: 99, kicked: 999999}]}, B]",
    "300 items": lambda: "players: [{name: A, battlefield: [{card: Ox, count: 999, goaded_by: [B, B, B]}]}, B]",
    "100,000 items": lambda: f"{PLAYERS}rules: [{'1, ' * (limits.ITEMS + 1)}]",
    "300 characters": lambda: f"players: [{'A' * 301}, B]",
}


@pytest.mark.parametrize("limit", OVER)
def test_past_a_limit_there_is_a_refusal_that_states_it(limit):
    with pytest.raises(InputError, match="limit") as caught:
        loads(OVER[limit]())
    assert limit in caught.value.cause


def test_a_huge_file_is_refused(tmp_path):
    with open(path := tmp_path / "huge.png", "wb") as file:
        file.truncate(limits.PICTURE_BYTES + 1)
    with pytest.raises(InputError, match="limit of 100 MB"):
        load(path)


@pytest.mark.parametrize("tag", ["!!python/name:builtins.len ''", "!include other.yaml"])
def test_no_tag_is_acted_on(tag):
    with pytest.raises(InputError, match="tags are not read"):
        loads(f"{PLAYERS}title: {tag}")


def test_an_alias_within_the_limits_is_read():
    (scenario,) = loads("players: [{name: A, hand: &hand [2 Island]}, {name: B, hand: *hand}]")
    assert scenario.players[0].zones == scenario.players[1].zones != {}


def test_the_manual_states_every_limit():
    stated = re.findall(
        r"\d[\d,]*(?: MB)?", (ROOT / "docs/scenario-format.md").read_text("utf-8").split("## Limits")[1]
    )
    for name, value in vars(limits).items():
        if name.isupper():
            assert (f"{value >> 20} MB" if name.endswith("BYTES") else f"{value:,}") in stated, name


@pytest.mark.parametrize(
    ("key", "item", "most"), [("stack", "Fog", limits.STACK), ("effects", "{effect: Draw a card.}", limits.EFFECTS)]
)
def test_a_board_that_is_too_big_to_play_still_opens_whole(key, item, most):
    (scenario,) = engine.loads(f"{PLAYERS}{key}: [{f'{item}, ' * (most + 1)}]")
    assert len(getattr(scenario, key)) == most + 1
    (problem,) = engine.play(scenario).problems
    assert problem.kind == "limit" and f"{most:,}" in problem.message
