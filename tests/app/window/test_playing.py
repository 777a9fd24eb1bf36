import pytest
from PySide6.QtCore import QRectF, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QSlider

from app.library import RulesBrowser
from app.table import STACK, Place
from app.window import patience
from engine.scenario.playing import playthrough
from engine.terms.zones import TurnStep, Zone
from tests.app.window.judge import ALICE, BOB, LEFT, battlefield

BOLT = """
    players:
      - {name: Alice, battlefield: [Mountain], hand: [Lightning Bolt]}
      - {name: Bob, battlefield: [Grizzly Bears, 2 Island], hand: [Counterspell]}
    script: [{cast: Lightning Bolt, targets: [Grizzly Bears]}, {resolve: all}]"""


def play(judge, line):
    judge.line(line)
    judge.keys("Ctrl+2")


def test_what_can_be_done_is_highlighted_and_the_rest_says_why_not(judge, qtbot):
    play(judge, "mountain; hand lightning bolt; hand serra angel; hand island")
    wanted = {judge.card(name).id for name in ("Lightning Bolt", "Island")}
    qtbot.waitUntil(lambda: judge.table.marks.playable == wanted)
    assert judge.table.explain(judge.card("Serra Angel").id).startswith("Cast: ")
    judge.right_click("Serra Angel")
    assert not judge.menu_entries["Cast"].isEnabled() and "(" in judge.menu_entries["Cast"].toolTip()


def test_a_drag_plays_a_land_and_any_other_is_the_judge_s_move(judge):
    play(judge, "hand island; hand grizzly bears; soul warden")
    judge.drag("Island", battlefield(ALICE))
    judge.drag("Grizzly Bears", battlefield(BOB))
    assert [step.verb for step in judge.scenario.script] == ["play", "move"]
    assert judge.stack == ["Soul Warden ability"]
    assert any(row.endswith("(Judge)") for row in judge.rows)


def test_a_menu_activates_and_escape_takes_it_back(judge):
    play(judge, "prodigal pyromancer")
    judge.right_click("Prodigal Pyromancer", "{T}")
    assert judge.table.marks.legal == {ALICE, BOB, judge.card("Prodigal Pyromancer").id}
    assert not judge.prompt.geometry().translated(judge.prompt.parentWidget().pos()).intersects(judge.table.geometry())
    judge.keys("Esc")
    assert not judge.prompt and not judge.scenario.script


def test_a_refusal_gives_its_rule_and_ways_forward(judge):
    play(judge, "hand lightning bolt; bob hand grizzly bears")
    judge.drag("Lightning Bolt", STACK)
    assert "(" in judge.notice and not judge.scenario.script
    judge.press("Make mana free")
    judge.keys("Esc")
    judge.double_click("Grizzly Bears")
    assert "not Bob's turn" in judge.notice
    judge.press("Allow it anyway")
    assert judge.stack == ["Grizzly Bears"]
    assert any("The judge allows this although" in row for row in judge.rows)


def test_one_remedy_leads_to_the_next(judge):
    play(judge, "bob hand grizzly bears")
    judge.double_click("Grizzly Bears")
    judge.press("Make it Bob’s turn")
    judge.press("Make mana free")
    judge.press("Resolve all")
    assert judge.card("Grizzly Bears").zone is Zone.BATTLEFIELD and judge.table.view.priority == BOB


def test_a_card_from_the_search_is_cast_at_once(judge):
    play(judge, "free mana")
    judge.fetch("lightning bolt", STACK)
    judge.pick("Bob casts")
    judge.click(ALICE)
    judge.press("Resolve top")
    assert judge.life(ALICE) == 17


def test_mana_is_paid_by_hand(judge):
    play(judge, "forest; mountain; island; hand grizzly bears")
    judge.fill({"How mana is paid": "Mana: by hand"})
    judge.double_click("Grizzly Bears")
    judge.click("Island")
    judge.click("Forest")
    judge.press("Pay")
    assert [judge.card(name).tapped for name in ("Forest", "Mountain", "Island")] == [True, False, True]


def test_the_events_the_slider_and_the_keys_move_through_time(judge):
    judge.open(BOLT)
    assert not any("passes priority" in row or "adds" in row for row in judge.rows)
    row = next(place for place, text in enumerate(judge.rows) if "deals 3 damage" in text)
    judge.click_row(judge.events, row)
    assert judge.card("Grizzly Bears").damage == 3 and judge.card("Grizzly Bears").id in judge.table.view.touched
    judge.keys("Left")
    assert not judge.card("Grizzly Bears").damage
    judge.click_row(judge.events, row, at_right=True)
    assert judge.window.findChild(RulesBrowser).isVisible()
    slider = judge.window.findChild(QSlider)
    judge.pull(slider, slider.rect().center(), slider.rect().center())
    judge.press("|◀")
    assert judge.study.place == slider.value() == 0
    judge.press("Routine")
    assert any("passes priority" in row for row in judge.rows)
    judge.keys("End")
    assert judge.card("Grizzly Bears").zone is Zone.GRAVEYARD and not judge.study.is_modified


def test_acting_earlier_starts_a_variation_and_overwrites_nothing(judge):
    judge.open(BOLT)
    main = judge.scenario.script
    judge.click_row(judge.events, next(n for n, text in enumerate(judge.rows) if "casts Lightning Bolt" in text))
    judge.drag("Counterspell", STACK)
    judge.press("Resolve all")
    assert judge.card("Grizzly Bears").zone is Zone.BATTLEFIELD
    assert judge.scenario.script == main and judge.study.line == "Bob casts Counterspell"
    judge.menu("Play", "Variation", "Rename")
    judge.fill({"Name": "Countered"}, "Rename")
    judge.fill({"Variation": "Main line"})
    assert judge.card("Grizzly Bears").zone is Zone.GRAVEYARD
    judge.menu("Play", "Show a line", "Countered")
    judge.menu("Play", "Variation", "Make it the main line")
    assert [each.script for each in judge.scenario.variations] == [main]


def test_an_earlier_choice_is_made_differently(judge):
    judge.open(BOLT)
    judge.keys("End")
    judge.menu("Play", "Choose differently", "Alice")
    judge.click(BOB)
    judge.press("Resolve top")
    assert judge.life(BOB) == 17 and len(judge.scenario.variations) == 1


def test_going_to_a_step(judge):
    play(judge, "turn 2")
    judge.click(TurnStep.END)
    judge.click(TurnStep.DRAW)
    assert (judge.table.view.turn, len(judge.table.view.players[BOB].hand)) == (3, 1)
    judge.click(TurnStep.UPKEEP)
    assert not judge.table.view.players[BOB].hand and len(judge.scenario.script) == 2


def test_next_event_stops_when_nothing_is_under_way(judge):
    judge.open(BOLT)
    judge.keys("End", "Right", "Left")
    assert not judge.study.is_modified and judge.study.place < judge.study.last
    judge.keys("End")
    judge.press("Next step")
    assert judge.table.view.step is TurnStep.BEGIN_COMBAT


def test_attacking_and_blocking_by_dragging_and_clicking(judge):
    play(judge, "grizzly bears; hill giant; bob serra angel")
    judge.drag("Grizzly Bears", BOB)
    judge.click("Hill Giant")
    assert judge.card("Hill Giant").attacking == BOB and not judge.scenario.script
    judge.press("Attack with 2")
    judge.press("Next event")
    judge.drag("Serra Angel", "Hill Giant")
    judge.press("Block with 1")
    judge.click(TurnStep.MAIN2)
    assert judge.life(BOB) == 18 and judge.card("Hill Giant").zone is Zone.GRAVEYARD


def test_an_illegal_attack_is_refused_with_its_rule(judge):
    play(judge, "grizzly bears sick")
    judge.drag("Grizzly Bears", BOB)
    assert "(" in judge.notice and not judge.scenario.script


def test_the_judge_overrides(judge):
    play(judge, "soul warden; bob grizzly bears")
    judge.right_click(BOB, "Life and counters")
    judge.fill({"Life": 5, "Poison counters": 2}, "Set")
    judge.right_click("Grizzly Bears", "Counters")
    judge.fill({"+1/+1 counters": 1}, "Set")
    assert (judge.life(BOB), judge.card("Grizzly Bears").pt) == (5, "3/3")
    judge.right_click("Grizzly Bears", "Set types")
    judge.fill({"Types": "artifact", "Gains": "flying", "Base power and toughness": "5/5"}, "Apply")
    bears = judge.card("Grizzly Bears")
    assert (bears.pt, "Artifact" in bears.types, bears.lines[-1].status) == ("6/6", True, "gained")
    judge.keys("Ctrl+J")
    judge.type("Create two 1/1 white Soldier creature tokens.")
    judge.keys("Return")
    if judge.prompt:
        judge.press("In this order")
    judge.right_click(judge.table.view.stack[0].id, "Drop it as a missed trigger")
    judge.right_click(judge.table.view.stack[0].id, "Remove from the stack")
    assert not judge.stack and judge.life(ALICE) == 20
    assert any("missed it" in row for row in judge.rows)
    judge.drag("Grizzly Bears", Place(Zone.EXILE, BOB))
    assert judge.card("Grizzly Bears").zone is Zone.EXILE


def test_an_engine_fault_keeps_the_scenario_and_offers_a_report(judge, monkeypatch):
    play(judge, "free mana; hand grizzly bears")
    before = judge.scenario
    monkeypatch.setattr(playthrough, "run_step", lambda *_: 1 / 0)
    judge.drag("Grizzly Bears", STACK)
    assert "fault" in judge.words and judge.scenario is before
    judge.press("Copy the report")
    report = QApplication.clipboard().text()
    assert "# ZeroDivisionError" in report and "cast: Grizzly Bears" in report


@pytest.mark.parametrize("stops", [False, True])
def test_long_work_keeps_the_window_alive_and_can_be_stopped(judge, monkeypatch, stops):

    play(judge, "turn 2")
    monkeypatch.setattr(patience, "QUIET_SECONDS", 0)
    seen = []

    def meanwhile():
        seen.append(QApplication.activeModalWidget())
        if stops:
            QTest.mouseClick(seen[0].findChild(QPushButton), LEFT)

    QTimer.singleShot(0, meanwhile)
    judge.click(TurnStep.END)
    assert seen[0] is not None
    assert bool(judge.scenario.script) != stops


@pytest.mark.parametrize(
    ("line", "name", "turns"),
    [
        ("hand grizzly bears", "Grizzly Bears", []),
        ("bob hand lightning bolt", "Lightning Bolt", []),
        ("bob hand grizzly bears; players 3", "Grizzly Bears", ["Make it Bob’s turn"]),
    ],
)
def test_another_turn_is_offered_only_if_the_action_needs_it(judge, line, name, turns):
    play(judge, line)
    judge.double_click(name)
    offered = [each.text() for each in judge.window.notice.findChildren(QPushButton) if each.isVisible()]
    assert judge.notice and [text for text in offered if text.endswith("turn")] == turns


@pytest.mark.parametrize("size", [(1280, 720), (1500, 900), (2560, 1440)])
def test_a_notice_hides_no_hand_and_no_player(judge, size):
    play(judge, "hand grizzly bears; hand serra angel; hand hill giant; island; bob hand counterspell; bob 2 island")
    judge.double_click("Serra Angel")
    judge.window.resize(*size)
    judge.settle()
    scene, covered = judge.table.scene, judge.window.notice.geometry()
    hidden = QRectF(judge.table.to_scene(covered.topLeft()), judge.table.to_scene(covered.bottomRight()))
    spots = (*scene.players, *(spot for spot in scene.cards if spot.place.zone is Zone.HAND))
    assert judge.notice and scene.bounds.contains(hidden) and not any(spot.rect.intersects(hidden) for spot in spots)


def test_a_step_whose_land_is_gone_can_be_paid_another_way(judge):
    judge.line("2 mountain; hand lightning bolt")
    judge.keys("Ctrl+2")
    judge.drag("Lightning Bolt", BOB)
    judge.press("Resolve all")
    judge.keys("Ctrl+1")
    judge.click("Mountain")
    judge.keys("Del")
    judge.press("Pay another way")
    judge.keys("End")
    assert judge.life(BOB) == 17 and not judge.study.stoppage
