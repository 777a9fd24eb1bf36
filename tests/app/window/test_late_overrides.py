"""Overrides that are given while a question is open, or in the middle of a resolution."""

import engine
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


def options(judge):
    return [chip.text for chip in judge.prompt.chips.chips]


def after_first_event(judge):
    cast(judge, "You gain 3 life. Double your life total.")
    while judge.life(ALICE) == 20:
        judge.keys("Right")


def test_between_two_events_it_comes_before_the_next(judge):
    after_first_event(judge)
    set_life(judge, ALICE, 5)
    assert (judge.life(ALICE), judge.stack, judge.study.line) == (5, ["Spell"], "")
    assert judge.study.frame.events[0].cause.kind == "judge"
    judge.keys("End")
    assert judge.life(ALICE) == 10
    judge.keys("Ctrl+Z", "End")
    assert judge.life(ALICE) == 46


def test_after_going_back_it_starts_a_variation_that_says_what_changes(judge):
    after_first_event(judge)
    judge.keys("Right", "Left")
    set_life(judge, ALICE, 5)
    assert judge.study.line == "The judge sets Alice’s life to 5"
    saved = engine.play(engine.loads(engine.dumps(judge.scenario))[0])
    assert [each.state.players[ALICE].life for each in (saved, saved.variation(judge.study.line))] == [46, 10]


def test_it_keeps_its_moment_when_the_board_changes_and_can_be_removed(judge):
    after_first_event(judge)
    set_life(judge, ALICE, 5)
    judge.keys("Ctrl+1")
    judge.line("alice life 7; bob island")
    judge.keys("Ctrl+2", "End")
    assert judge.life(ALICE) == 10
    row = next(row for row, text in enumerate(judge.rows) if "loses 5 life" in text)
    point = judge.events.visualRect(judge.events.model().index(row)).center()
    judge.ask_for_menu(judge.events.viewport(), point, "Remove this override")
    judge.keys("End")
    assert judge.life(ALICE) == 20


def test_it_happens_and_is_saved_while_a_question_stays_open(judge):
    cast(judge, "You may gain 3 life. You may draw a card.")
    judge.press("Resolve top")
    set_life(judge, ALICE, 5)
    judge.drag("Grizzly Bears", Place(Zone.EXILE, BOB))
    assert (judge.life(ALICE), judge.card("Grizzly Bears").zone) == (5, Zone.EXILE)
    judge.open(engine.dumps(judge.scenario))
    judge.choose("Yes")
    judge.choose("No")
    assert (judge.life(ALICE), judge.card("Grizzly Bears").zone, judge.stack) == (8, Zone.EXILE, [])


def test_the_open_question_is_asked_afresh(judge):
    cast(judge, "Destroy target creature.")
    assert "Grizzly Bears" in options(judge)
    judge.right_click("Grizzly Bears", "Move to", "Exile")
    assert options(judge) == ["Hill Giant 1", "Hill Giant 2"]


def test_an_answer_never_falls_on_a_namesake_of_what_was_taken_away(judge):
    cast(judge, "Each player sacrifices a creature. Draw a card.")
    judge.keys("Ctrl+1")
    judge.line("hill giant; bob grizzly bears")
    judge.keys("Ctrl+2", "End")
    judge.press("Resolve top")
    judge.choose("Hill Giant 1")
    judge.drag("Hill Giant", Place(Zone.EXILE, ALICE))
    assert judge.prompt.who == "Alice" and options(judge) == ["Hill Giant 1", "Hill Giant 2"]


def test_an_answer_whose_question_is_unchanged_is_kept(judge):
    cast(judge, "Each player sacrifices a creature. Draw a card.")
    judge.keys("Ctrl+1")
    judge.line("bob grizzly bears")
    judge.keys("Ctrl+2", "End")
    judge.press("Resolve top")
    judge.choose("Hill Giant 1")
    set_life(judge, BOB, 5)
    assert (judge.prompt.who, judge.life(BOB)) == ("Bob", 5)


def test_it_outlasts_an_action_that_is_taken_back(judge):
    cast(judge, "Target player gains 3 life.")
    set_life(judge, BOB, 5)
    judge.press("Cancel")
    assert (judge.life(BOB), judge.stack) == (5, [])


def test_an_action_that_it_makes_illegal_can_be_taken_back_for_it(judge):
    cast(judge, "Destroy target Giant.")
    judge.keys("Ctrl+J")
    judge.type("Exile all Giants.")
    judge.press("Apply")
    judge.press("Take it back, and override")
    assert (len(judge.table.view.players[ALICE].exile), judge.card("Spell").zone) == (2, Zone.HAND)


def test_its_own_question_comes_first_and_can_be_cancelled(judge):
    cast(judge, "Target player gains 3 life.")
    for leave in (lambda: judge.press("Cancel"), lambda: judge.click("Grizzly Bears")):
        judge.keys("Ctrl+J")
        judge.type("Destroy target creature.")
        judge.press("Apply")
        assert "Grizzly Bears" in options(judge)
        leave()
        assert options(judge) == ["Alice", "Bob"]
    judge.click(BOB)
    assert (judge.card("Grizzly Bears").zone, judge.stack) == (Zone.GRAVEYARD, ["Spell"])


def test_a_spell_that_is_being_cast_is_taken_back_and_not_removed(judge):
    cast(judge, "Target player gains 3 life.")
    judge.right_click("Spell", "Remove from the stack")
    assert "take it back" in judge.notice and judge.prompt


def test_a_trigger_can_be_missed_while_its_target_is_being_chosen(judge):
    judge.open("""
        cards: [{name: Imp, cost: "{0}", type: Artifact, text: "When this artifact enters, target player scries 1."}]
        players: [{name: Alice, hand: [Imp]}, Bob]
        script: [{cast: Imp}, {resolve: 1}]""")
    judge.right_click(judge.table.view.stack[0].id, "Drop it as a missed trigger")
    assert not judge.prompt and not judge.stack and "missed it" in judge.sentences[-1]


def test_a_declaration_of_attackers_goes_on_after_it(judge):
    judge.line("grizzly bears; hill giant; serra angel")
    judge.keys("Ctrl+2")
    judge.drag("Hill Giant", BOB)
    judge.right_click("Grizzly Bears", "Tap")
    assert judge.card("Grizzly Bears").tapped and "Grizzly Bears" not in options(judge)
    judge.press("Attack with 1")
    assert [step.verb for step in judge.scenario.script] == ["go_to", "adjust", "attack"]


def test_an_unread_line_is_carried_out_on_the_table_step_by_step(judge):
    cast(judge, "Frobnicate the wibble.")
    judge.press("Resolve top")
    judge.type("Create a 1/1 white Soldier creature token.")
    judge.keys("Return")
    judge.right_click("Soldier Token", "Tap")
    assert judge.card("Soldier Token").tapped and judge.stack == ["Spell"] and judge.study.played.incomplete
    judge.type("Destroy target creature.")
    judge.keys("Return")
    judge.press("Cancel")
    judge.open(engine.dumps(judge.scenario))
    judge.choose("taps Soldier Token")
    judge.drag("Grizzly Bears", Place(Zone.EXILE, BOB))
    judge.press("Done")
    assert (judge.card("Soldier Token").tapped, judge.card("Grizzly Bears").zone) == (False, Zone.EXILE)
    assert not (judge.stack or judge.study.played.incomplete or judge.study.played.problems)
