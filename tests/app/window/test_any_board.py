"""Boards with a past, and acting on them."""

import engine
from app.panels.timestamps import Timestamps
from app.table import STACK, Place
from engine.terms.zones import TurnStep, Zone
from tests.app.window.judge import ALICE, BOB


def test_face_down_a_token_another_owner_and_six_players(judge):
    judge.line("grizzly bears; serra angel")
    judge.right_click("Serra Angel", "Token")
    judge.right_click("Serra Angel", "Owner", "Bob")
    judge.click("Grizzly Bears")
    judge.keys("F")
    for _ in range(4):
        judge.press("Add a player")
    angel = judge.card("Serra Angel")
    assert (angel.kind, angel.owner, angel.controller) == ("token", BOB, ALICE) and judge.card(
        "Grizzly Bears"
    ).face_down
    assert len(judge.table.view.players) == 6 and not judge.window.commands["Add a player"].isEnabled()


def test_equipment_dropped_on_a_creature_is_attached(judge):
    judge.line("grizzly bears")
    judge.fetch("bonesplitter", "Grizzly Bears")
    assert judge.card("Grizzly Bears").pt == "4/2"


def test_a_spell_starts_on_the_stack_with_its_mode_and_x(judge):
    judge.open("""
        cards: [{name: Spell, cost: "{X}", type: Instant, text: "Choose one —\\n• Draw X cards.\\n• You gain X life."}]
        players: [{name: Alice, hand: [Spell]}, Bob]""")
    judge.drag("Spell", STACK)
    judge.choose("4")
    judge.choose("Gain X life")
    assert (judge.scenario.stack[0].modes, judge.scenario.stack[0].x) == ((2,), 4)
    judge.keys("Ctrl+R")
    assert judge.life(ALICE) == 24


def test_a_spell_that_has_resolved_is_given_by_its_name(judge):
    judge.line("grizzly bears; hill giant; effect giant growth targeting hill giant")
    judge.click("Grizzly Bears")
    judge.press("+ Effect in force")
    judge.fill({"Oracle wording": "Giant Growth"}, "Add")
    assert (judge.card("Grizzly Bears").pt, judge.card("Hill Giant").pt) == ("5/5", "6/6")


def test_a_delayed_trigger_is_waiting(judge):
    judge.line(
        "grizzly bears; effect Sacrifice target creature at the beginning of the next end step. targeting grizzly"
    )
    judge.keys("Ctrl+2")
    judge.click(TurnStep.END)
    judge.press("Resolve all")
    assert judge.card("Grizzly Bears").zone is Zone.GRAVEYARD


def test_this_turn_s_past_is_listed_and_what_is_left_out_is_told(judge):
    judge.line("free mana; hand grapeshot; already cast bolt; already cast shock; lost 2; 1 died")
    assert judge.field("Remove Alice this turn: cast Lightning Bolt and Shock, had 1 creature die, lost 2 life")
    judge.keys("Ctrl+2")
    judge.double_click("Grapeshot")
    judge.click(BOB)
    judge.keys("Ctrl+R")
    while judge.prompt:
        judge.keys("Return")
    assert len(judge.stack) == 3 and any("assumed that no other spells were cast" in row for row in judge.rows)


def test_a_permanent_s_x(judge):
    judge.line("walking ballista")
    assert any("its X was 0" in each for each in judge.sentences)
    judge.right_click("Walking Ballista", "Counters, damage and past")
    judge.fill({"Cast with X": 3}, "Set")
    assert judge.card("Walking Ballista").pt == "3/3" and not judge.study.played.assumptions


def test_a_new_order_of_timestamps_replays_the_script(judge):
    judge.line("opalescence; humility; glorious anthem")
    judge.keys("Ctrl+2")
    judge.drag("Humility", BOB)
    judge.press("Attack with 1")
    judge.click(TurnStep.MAIN2)
    assert judge.life(BOB) == 19
    judge.keys("Ctrl+1")
    stamps = judge.window.findChild(Timestamps)
    judge.pull(stamps.viewport(), *(stamps.visualItemRect(stamps.item(row)).center() for row in (1, 0)))
    judge.keys("Ctrl+2", "End")
    assert judge.life(BOB) == 16


def test_priority_waiting_triggers_and_pools_are_in_view_and_anyone_can_act(judge):
    judge.line("soul warden; bob mountain; bob hand lightning bolt; alice mana GG; alice hand grizzly bears")
    judge.keys("Ctrl+2")
    assert (judge.table.view.priority, judge.table.view.players[ALICE].mana) == (ALICE, "{G}{G}")
    judge.double_click("Grizzly Bears")
    while not judge.table.view.waiting_triggers:
        judge.keys("Right")
    judge.drag("Lightning Bolt", STACK)
    judge.click("Soul Warden")
    assert judge.stack == ["Lightning Bolt", "Soul Warden ability"] and judge.table.view.priority == BOB


def test_every_variation_is_saved(judge, tmp_path):
    judge.line("grizzly bears")
    judge.keys("Ctrl+2")
    for zone in (Zone.EXILE, Zone.GRAVEYARD, Zone.HAND):
        judge.keys("Home")
        judge.drag("Grizzly Bears", Place(zone, ALICE))
    judge.keys("Ctrl+S")
    judge.name_file(tmp_path / "lines.yaml")
    (saved,) = engine.load(tmp_path / "lines.yaml")
    assert [each.script[0].to for each in (saved, *saved.variations)] == [Zone.EXILE, Zone.GRAVEYARD, Zone.HAND]


def test_an_illegal_target_is_allowed_and_the_trace_keeps_its_rule(judge):
    judge.line("free mana; hand lightning bolt; bob blastoderm")
    judge.keys("Ctrl+2")
    judge.double_click("Lightning Bolt")
    judge.click("Blastoderm")
    judge.press("Allow it anyway")
    assert judge.card("Lightning Bolt").targets == (judge.card("Blastoderm").id,)
    assert any("The judge allows this although" in row and "702.18" in row for row in judge.rows)


def test_a_spell_dropped_on_its_target_is_cast_at_it_even_if_that_must_be_allowed(judge):
    judge.line("free mana; hand murder; hand lightning bolt; hand pacifism; bob blastoderm; bob hill giant")
    judge.keys("Ctrl+2")
    judge.drag("Pacifism", "Hill Giant")
    judge.drag("Lightning Bolt", BOB)
    judge.drag("Murder", "Blastoderm")
    judge.press("Allow it anyway")
    aims = [judge.card("Blastoderm").id, BOB, judge.card("Hill Giant").id]
    assert [card.targets for card in judge.table.view.stack] == [(id,) for id in aims]


def test_what_made_an_ability_on_the_stack_trigger(judge):
    judge.line("sanguine bond; pandemonium; hill giant")
    judge.right_click("Sanguine Bond", "Put an ability on the stack", "Whenever")
    judge.right_click(judge.table.view.stack[0].id, "What made it trigger")
    judge.fill({"Amount": 4}, "Set")
    judge.keys("Ctrl+R")
    judge.right_click("Pandemonium", "Put an ability on the stack", "Whenever")
    judge.fill({"What it was about": "Hill Giant (Alice’s)"}, "Put it on the stack")
    judge.click(BOB)
    judge.keys("Ctrl+R")
    judge.choose("Yes")
    assert judge.life(BOB) == 13 and not judge.study.played.assumptions
    assert engine.loads(engine.dumps(judge.scenario))[0] == judge.scenario


def test_effects_in_force_that_do_not_fit_the_list_are_counted(judge):
    judge.line("; ".join(f"effect Creatures get +{n}/+0 until end of turn." for n in range(1, 11)))
    assert "And 2 more: Creatures get +9/+0" in judge.words
