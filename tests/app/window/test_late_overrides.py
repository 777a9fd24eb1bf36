"""Overrides that are given while a question is open, or in the middle of a resolution."""

from app.table import STACK, Place
from engine.terms.zones import Zone
from tests.app.window.judge import ALICE, BOB


def cast(judge, text):
    judge.open(f"""
        cards: [{{name: Spell, cost: "{{0}}", type: Sorcery, text: "{text}"}}]
        players:
          - {{name: Alice, hand: [Spell], battlefield: [2 Hill Giant]}}
          - {{name: Bob, battlefield: [Grizzly Bears]}}""")
    judge.keys("Ctrl+2")
    judge.drag("Spell", STACK)


def set_life(judge, seat, life):
    judge.right_click(seat, "Life and counters")
    judge.type(str(life))
    judge.keys("Return")


def test_it_waits_through_every_question_of_a_resolution(judge):
    cast(judge, "You may gain 3 life. You may draw a card.")
    judge.press("Resolve top")
    set_life(judge, ALICE, 5)
    judge.drag("Grizzly Bears", Place(Zone.EXILE, BOB))
    judge.choose("Yes")
    assert "Kept for the next priority" in judge.words and judge.life(ALICE) == 23
    judge.choose("No")
    assert (judge.life(ALICE), judge.card("Grizzly Bears").zone) == (5, Zone.EXILE)
    assert [step.verb for step in judge.scenario.script] == ["cast", "resolve", "adjust", "move"]
    assert "Kept for" not in judge.words


def test_it_outlasts_an_action_that_is_taken_back(judge):
    cast(judge, "Target player gains 3 life.")
    set_life(judge, BOB, 5)
    judge.press("Cancel")
    assert (judge.life(BOB), judge.stack) == (5, [])


def test_it_can_be_dropped(judge):
    cast(judge, "Target player gains 3 life.")
    set_life(judge, BOB, 5)
    judge.press("Drop it")
    judge.click(ALICE)
    assert (judge.life(BOB), judge.stack) == (20, ["Spell"])


def test_it_never_falls_on_a_namesake_of_an_object_that_is_gone(judge):
    cast(judge, "You may sacrifice a creature.")
    judge.press("Resolve top")
    giant = judge.card("Hill Giant").id
    judge.right_click(giant, "Move to", "Exile")
    judge.choose("Yes")
    judge.choose("Hill Giant 1")
    assert "gone" in judge.notice and not judge.table.view.players[ALICE].exile


def test_it_waits_for_a_declaration_of_attackers(judge):
    judge.line("grizzly bears; hill giant")
    judge.keys("Ctrl+2")
    judge.drag("Hill Giant", BOB)
    set_life(judge, BOB, 5)
    judge.press("Attack with 1")
    assert [step.verb for step in judge.scenario.script] == ["attack", "adjust"]


def test_in_the_middle_of_a_resolution_it_says_that_it_came_later(judge):
    cast(judge, "You gain 3 life. Draw a card.")
    judge.keys("Right")
    set_life(judge, BOB, 5)
    assert (judge.life(ALICE), judge.life(BOB)) == (23, 5)
    assert "at the next priority" in judge.words
