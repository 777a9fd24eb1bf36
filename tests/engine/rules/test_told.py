"""What the engine does not know, or leaves out, is said in the trace."""

import pytest

import engine
from engine.scenario.files import loads_each

CARDS = """
cards:
  - {name: Glutton, type: Creature — Beast, pt: 1/1, text: Devour 1}
  - {name: Debtor, type: Creature — Goblin, pt: 1/1, text: "Echo {R}"}
  - {name: Wonder, cost: "{5}", type: Sorcery, text: "You gain 1 life.\\nMiracle {W}"}
  - {name: Grower, type: Creature — Ooze, pt: 0/1, text: Evolve}
  - {name: Boulder, cost: "{8}", type: Artifact}
  - name: Divider
    cost: "{0}"
    type: Sorcery
    text: |
      Divider deals 2 damage divided as you choose among one or two targets.
      Distribute two +1/+1 counters among one or two target creatures.
  - {name: Doubler, type: Artifact, text: "{3}, {T}: Double the amount of each type of unspent mana you have."}
"""


def played(alice, script="{go_to: end}", bob=""):
    text = f"{CARDS}players: [{{name: Alice, {alice}}}, {{name: Bob, {bob}}}]\nscript: [{script}]"
    return engine.play(next(iter(loads_each(text, "", engine.Library.open()))))


def test_an_entering_effect_that_a_starting_board_leaves_out():
    (told,) = played("battlefield: [Glutton]").assumptions
    assert "“Devour 1” did nothing" in told


def test_an_echo_that_might_be_owed():
    (told,) = played("battlefield: [Debtor]", bob="battlefield: [Debtor]").assumptions
    assert "echo is no longer owed" in told


@pytest.mark.parametrize(("past", "is_told"), [("", True), ("this_turn: {drawn: 0}", False)])
def test_draws_before_a_miracle(past, is_told):
    playthrough = played(f"library: [Wonder], {past}", "{effect: Draw a card., choices: [no]}", past)
    assert ["first card" in each for each in playthrough.assumptions] == [True] * is_told


def test_a_keyword_says_what_it_does_as_it_triggers():
    playthrough = played("battlefield: [Grower], hand: [Debtor]", "{move: Debtor, to: battlefield}")
    assert any("Evolve: Whenever" in frame.sentence(event) for frame, event in playthrough.timeline.events())


@pytest.mark.parametrize(("lands", "words"), [(7, "cannot tell"), (6, "can't pay")])
def test_a_payment_that_doubling_might_make(lands, words):
    (problem,) = played(f"battlefield: [Doubler, {lands} Wastes], hand: [Boulder]", "{cast: Boulder}").problems
    assert words in problem.message


def test_a_second_division():
    (problem,) = played("battlefield: [Grower], hand: [Divider]", "{cast: Divider}").problems
    assert "two divisions" in problem.message
