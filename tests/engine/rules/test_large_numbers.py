"""A huge X gives the right result or a stated limit, and never fills the memory."""

import pytest

from engine.scenario.files import loads
from engine.scenario.playing import check, play
from tests.playing import LIBRARY, played


def spell(text, rest="script: [resolve: all]"):
    return loads(f"""
free_mana: true
cards: [{{name: Huge, cost: "{{X}}", type: Instant, text: "{text}"}}]
players: [{{name: Alice, battlefield: [Grizzly Bears]}}, Bob]
stack: [{{card: Huge, x: 1000000000}}]
{rest}
""")[0]


def test_drawing_a_billion_cards_loses_the_game():
    ending = "script: [resolve: all, expect: [{player: Alice, lost: true}, {player: Bob, won: true}]]"
    assert check(spell("Draw X cards.", ending), LIBRARY).status == "pass"


def test_more_targets_than_there_are_cannot_be_chosen():
    result = play(spell("Choose one —\\n• Tap X target creatures.\\n• You gain X life."), LIBRARY)
    assert result.state.players[0].life == 1_000_000_020


@pytest.mark.parametrize(
    "text",
    [
        "Huge deals X damage divided as you choose among any number of targets.",
        "Add X mana of any one color.",
        "Choose X. You may choose the same mode more than once.\\n• You gain 1 life.\\n• Draw a card.",
    ],
)
def test_what_is_kept_one_by_one_has_a_limit(text):
    (problem,) = play(spell(text), LIBRARY).problems
    assert (problem.kind, "2,000,000" in problem.message) == ("limit", True)


def test_free_mana_has_that_limit_too():
    (problem,) = played("[{cast: Blast, x: 1000000000, targets: [Bob]}]", "hand: [Blast]").problems
    assert (problem.kind, "2,000,000 mana" in problem.message) == ("limit", True)
