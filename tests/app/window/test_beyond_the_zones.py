"""Controlled players, sideboards, Attractions and stickers, set up and played with no file."""

import engine
from app.export.formats import Options, export
from app.export.telling import Line, storyboard
from app.table import STACK, Place
from engine.terms.zones import Zone
from tests.app.window.judge import ALICE, BOB


def saved_and_opened(judge):
    (scenario,) = engine.loads(engine.dumps(judge.scenario), names=judge.window.library)
    return scenario


def test_a_controlled_player_is_marked_and_their_questions_go_to_the_controller(judge):
    judge.line("free mana; hand diabolic edict; bob grizzly bears; bob serra angel")
    judge.right_click(BOB, "Controlled this turn by", "Alice")
    assert "Controlled by Alice" in judge.table.view.players[BOB].badges
    judge.keys("Ctrl+2")
    judge.drag("Diabolic Edict", STACK)
    judge.click(BOB)
    judge.keys("Ctrl+R")
    assert judge.prompt.who == "Alice (for Bob)"
    judge.click("Serra Angel")
    assert any(each.startswith("Alice makes this choice for Bob") for each in judge.sentences)
    assert judge.card("Serra Angel").zone is Zone.GRAVEYARD
    assert saved_and_opened(judge) == judge.scenario


def test_a_companion_is_chosen_and_fetched(judge):
    judge.line("free mana; sideboard lurrus of the dream-den")
    judge.click(Place(Zone.SIDEBOARD, ALICE))
    judge.right_click("Lurrus of the Dream-Den", "Chosen as companion")
    assert "Companion" in judge.card("Lurrus of the Dream-Den").badges
    judge.keys("Ctrl+2")
    judge.right_click("Lurrus of the Dream-Den", "Pay")
    assert judge.card("Lurrus of the Dream-Den").zone is Zone.HAND
    assert saved_and_opened(judge) == judge.scenario


def test_lights_and_stickers_are_set_on_a_card(judge):
    judge.line("information booth; bear cub; urza's dark cannonball; attractions clown extruder")
    judge.right_click("Information Booth", "Lit numbers")
    for text in ("2 is lit", "6 is lit", "Set"):
        judge.press(text)
    assert "Lit 2 6" in judge.card("Information Booth").badges
    judge.right_click("Bear Cub", "Stickers", "Urza", "1/5")
    judge.right_click("Bear Cub", "Stickers", "Urza", "7/4")
    judge.right_click("Bear Cub", "Stickers", "Urza", "Dark", "Bear Dark Cub")
    assert judge.card("Bear Dark Cub").pt == "7/4"
    judge.right_click("Bear Dark Cub", "Stickers", "7/4")
    assert judge.card("Bear Dark Cub").pt == "1/5"
    assert judge.card("Clown Extruder").zone is Zone.ATTRACTIONS
    assert saved_and_opened(judge) == judge.scenario


def test_a_sticker_is_chosen_in_play(judge):
    judge.line("free mana; hand stiltstrider; ancestral hot dog minotaur")
    judge.keys("Ctrl+2")
    judge.drag("Stiltstrider", STACK)
    judge.keys("Ctrl+R", "Ctrl+R")
    judge.choose("Yes")
    judge.choose("Hot Dog")
    judge.choose("Stiltstrider Hot Dog")
    assert judge.card("Stiltstrider Hot Dog").badges == ("Hot Dog sticker",)


def test_a_card_in_the_wrong_pile_is_pointed_out(judge):
    judge.line("island; giant mana cake")
    before = judge.scenario
    judge.drag("Island", Place(Zone.STICKERS, ALICE))
    assert "Island does not belong" in judge.words
    judge.keys("Ctrl+Z")
    assert judge.scenario == before


def test_a_renamed_card_shows_what_it_gains(judge):
    judge.open("""
        players:
          - name: Alice
            battlefield: [{card: Bear Cub, stickers: [Flying, Hot Dog]}]
            stickers: [Ancestral Hot Dog Minotaur]
          - Bob""")
    assert [(line.text, line.status) for line in judge.card("Bear Cub").lines] == [("Flying", "gained")]


def test_a_picture_shows_the_sideboard_card_that_matters_unless_it_is_private(judge):
    judge.open("""
        free_mana: true
        players: [{name: Alice, sideboard: [{card: Lurrus of the Dream-Den, companion: true}, Island]}, Bob]
        script: [{special: Lurrus of the Dream-Den, ability: companion}]""")
    ruling = storyboard(Line(judge.study.played), judge.window.library)
    shown, hidden = (export(ruling, "md", Options(hide_private=hides)).decode() for hides in (False, True))
    assert "Sideboard: Lurrus" in shown and "Island" not in shown
    assert "Sideboard: Hidden card" in hidden and "Lurrus" not in hidden
