from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.panels.timestamps import Timestamps
from app.table import STACK, Place
from engine.scenario.format import ThisTurn
from engine.terms.zones import TurnStep, Zone
from tests.app.window.judge import ALICE, BOB, LEFT, PLAIN, battlefield, hand


def test_a_card_goes_to_any_zone_and_between_zones_and_nothing_triggers(judge):
    judge.line("soul warden")
    judge.fetch("grizzly bears", hand(BOB))
    for zone in (Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND, Zone.BATTLEFIELD):
        judge.drag("Grizzly Bears", Place(zone, ALICE))
        assert (judge.card("Grizzly Bears").zone, judge.card("Grizzly Bears").controller) == (zone, ALICE)
    assert not judge.sentences


def test_after_a_drop_typing_finds_the_next_card_and_undo_still_works(judge):
    judge.fetch("grizzly bears", battlefield(ALICE))
    judge.type("serra angel")
    assert judge.field("Search results").cards[0].name == "Serra Angel"
    judge.keys("Ctrl+Z")
    assert not judge.cards("Grizzly Bears")


def test_escape_cancels_a_drag(judge):
    judge.line("grizzly bears")
    before, end = judge.scenario, judge.point(hand(BOB))
    QTest.mousePress(judge.table, LEFT, PLAIN, judge.point("Grizzly Bears"))
    QTest.mouseMove(judge.table, end)
    judge.keys("Esc")
    QTest.mouseRelease(judge.table, LEFT, PLAIN, end)
    assert judge.scenario is before


def test_a_card_s_menu_sets_its_state(judge):
    judge.line("grizzly bears")
    for entry in ("Tapped", "Summoning sick", "Commander"):
        judge.right_click("Grizzly Bears", entry)
    judge.right_click("Grizzly Bears", "Counters")
    judge.fill(
        {"+1/+1 counters": 2, "Another kind": "Stun", "Damage": 1, "Times kicked": 1, "Earlier casts as commander": 2},
        "Set",
    )
    judge.right_click("Grizzly Bears", "Controller", "Bob")
    bears = judge.card("Grizzly Bears")
    assert (bears.tapped, bears.summoning_sick, bears.damage, bears.pt) == (True, True, 1, "4/4")
    assert (bears.owner, bears.controller, dict(bears.counters)["stun"]) == (ALICE, BOB, 1)
    assert bears.badges == ("Commander", "Tax {4}", "Kicked")


def test_several_cards_are_tapped_duplicated_and_deleted_and_it_is_all_undone(judge):
    judge.line("grizzly bears; serra angel; island")
    start = judge.scenario
    judge.click("Grizzly Bears")
    judge.click("Serra Angel", Qt.KeyboardModifier.ControlModifier)
    judge.keys("T")
    assert [card.tapped for card in judge.table.view.players[ALICE].battlefield] == [True, True, False]
    judge.keys("Ctrl+D")
    assert len(judge.cards("Serra Angel")) == len(judge.cards("Grizzly Bears")) == 2
    judge.keys("Ctrl+A", "Del")
    assert not judge.table.view.players[ALICE].battlefield
    judge.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert judge.scenario == start
    judge.keys("Ctrl+Shift+Z")
    assert judge.card("Serra Angel").tapped


def test_an_aura_dropped_on_a_card_or_a_player_is_attached(judge):
    judge.line("grizzly bears; serra angel")
    judge.fetch("pacifism", "Grizzly Bears")
    assert judge.card("Pacifism").attached_to == judge.card("Grizzly Bears").id
    judge.drag("Pacifism", "Serra Angel")
    assert judge.card("Pacifism").attached_to == judge.card("Serra Angel").id
    judge.line("hand overwhelming splendor")
    judge.drag("Overwhelming Splendor", BOB)
    assert (judge.card("Overwhelming Splendor").attached_to, judge.card("Overwhelming Splendor").controller) == (
        BOB,
        ALICE,
    )


def test_a_curse_from_the_search_is_controlled_by_an_opponent_of_whom_it_is_dropped_on(judge):
    for seat in (BOB, ALICE):
        judge.fetch("overwhelming splendor", seat)
    curses = judge.cards("Overwhelming Splendor")
    assert [(card.controller, card.attached_to) for card in curses] == [(ALICE, BOB), (BOB, ALICE)]


def test_a_spell_starts_on_the_stack_and_its_target_is_asked(judge):
    judge.line("grizzly bears")
    judge.fetch("lightning bolt", STACK)
    judge.pick("Bob has cast")
    judge.click("Grizzly Bears")
    assert judge.card("Lightning Bolt").targets == (judge.card("Grizzly Bears").id,)
    judge.drag("Lightning Bolt", ALICE)
    judge.keys("Ctrl+R")
    assert judge.life(ALICE) == 17


def test_combat_starts_with_attackers_and_blockers(judge):
    judge.line("grizzly bears; bob serra angel")
    judge.drag("Grizzly Bears", BOB)
    judge.drag("Serra Angel", "Grizzly Bears")
    assert judge.table.view.step is TurnStep.BLOCKERS
    assert judge.card("Serra Angel").blocking == (judge.card("Grizzly Bears").id,)


def test_dragging_a_timestamp_changes_the_board_as_it_moves_and_is_one_edit(judge):
    judge.line("opalescence; island; humility; glorious anthem")
    stamps, before = judge.window.findChild(Timestamps), judge.scenario
    at = [stamps.visualItemRect(stamps.item(row)).center() for row in range(3)]
    assert judge.card("Humility").pt == "1/1"
    QTest.mousePress(stamps.viewport(), LEFT, PLAIN, at[2])
    QTest.mouseMove(stamps.viewport(), at[1])
    QTest.mouseMove(stamps.viewport(), at[0])
    assert judge.card("Humility").pt == "4/4"
    QTest.mouseRelease(stamps.viewport(), LEFT, PLAIN, at[0])
    judge.keys("Ctrl+Z")
    assert judge.scenario == before


def test_players_totals_and_the_turn(judge):
    judge.press("Add a player")
    judge.double_click(2)
    judge.fill({"Life": 7, "Name": "Cat", "Mana pool": "UU", "Poison counters": 3}, "Set")
    judge.right_click(2, "Their turn")
    judge.right_click(2, "Monarch")
    judge.click(TurnStep.UPKEEP)
    judge.menu("Table", "Day and night", "It is night")
    view, cat = judge.table.view, judge.table.view.players[2]
    assert (cat.name, cat.life, cat.mana, cat.counters, cat.badges) == (
        "Cat",
        7,
        "{U}{U}",
        (("poison", 3),),
        ("Monarch",),
    )
    assert (view.active, view.step, view.badges) == (2, TurnStep.UPKEEP, ("Night",))
    judge.right_click(BOB, "Remove Bob")
    assert [seat.name for seat in judge.scenario.players] == ["Alice", "Cat"]


def test_a_form_with_a_bad_value_says_why_and_stays_open(judge):
    judge.double_click(ALICE)
    judge.fill({"Name": "Bob"}, "Set")
    assert "already names a card or a player" in judge.words
    assert judge.front is not judge.window


def test_a_board_has_a_past(judge):
    judge.line("grizzly bears commander; prodigal pyromancer; exile serra angel")
    judge.right_click(ALICE, "Earlier this turn")
    judge.fill({"Spells cast, one a line": "lightning bolt", "Lands played": 1, "Attacked": "No"}, "Set")
    assert judge.scenario.players[ALICE].this_turn == ThisTurn(("Lightning Bolt",), lands=1, attacked=False)
    judge.right_click(ALICE, "Add an emblem")
    judge.fill({"Oracle wording": "Creatures you control get +1/+1."}, "Add")
    judge.click("Grizzly Bears")
    judge.press("+ Effect in force")
    judge.fill({"Oracle wording": "Target creature gets +3/+3 until end of turn."}, "Add")
    assert judge.card("Grizzly Bears").pt == "6/6"
    judge.press("Remove")
    assert judge.card("Grizzly Bears").pt == "3/3"
    judge.right_click(BOB, "Commander damage")
    judge.fill({"Grizzly Bears": 19}, "Set")
    assert "19 from Grizzly Bears" in judge.table.view.players[BOB].badges
    judge.drag("Serra Angel", "Grizzly Bears")
    assert judge.card("Serra Angel").badges == ("With Grizzly Bears",)
    judge.right_click("Prodigal Pyromancer", "Put an ability on the stack", "{T}")
    judge.click(BOB)
    assert judge.table.view.stack[0].targets == (BOB,)


def test_a_library_is_put_in_order_by_dragging(judge):
    library = Place(Zone.LIBRARY, ALICE)
    judge.right_click(library, "Empty it")
    judge.line("library island; library mountain; library forest")
    judge.click(library)
    judge.drag("Island", "Forest")
    assert [card.name for card in judge.table.view.players[ALICE].library] == ["Island", "Forest", "Mountain"]


def test_the_typed_line_completes_explains_and_runs_commands(judge, qtbot):
    judge.keys("Ctrl+K")
    judge.type("bob 3 isla")
    judge.keys("Tab")
    judge.type(" tapped")
    qtbot.waitUntil(lambda: "tapped" in judge.words)
    assert not judge.cards("Island")
    judge.keys("Return")
    assert [card.tapped for card in judge.cards("Island")] == [True] * 3
    judge.line("players 9")
    assert "A game has 2 to 6 players" in judge.words
    judge.keys("Esc")
    judge.line("undo")
    assert not judge.cards("Island")


def test_changing_the_board_replays_the_script_and_points_at_the_step_that_breaks(judge):
    judge.open("""
        players: [{name: Alice, battlefield: [Mountain], hand: [Lightning Bolt]}, {name: Bob}]
        script: [{cast: Lightning Bolt, targets: [Bob]}, {resolve: all}]""")
    judge.keys("Ctrl+1")
    judge.double_click("Mountain")
    assert "Step 1" in judge.words and "does not work" in judge.words
    assert judge.rows[-1] == "Not played: Resolve all"
    judge.line("mountain")
    judge.keys("End")
    assert "does not work" not in judge.words and judge.life(BOB) == 17


def test_the_whole_job_can_be_done_by_keyboard(judge):
    judge.line("bob mountain")
    judge.search("lightning bolt")
    judge.keys("Return", "Down", "Return")
    judge.keys("Ctrl+2", "F6")
    while judge.table.keyboard.spot.key != judge.card("Lightning Bolt").id:
        judge.keys("PgDown")
    judge.keys("Return", "Return", "Ctrl+Shift+R")
    assert judge.life(ALICE) == 17
