"""Designations, and what a card remembers, set on the starting board."""

import engine
from tests.app.window.judge import ALICE, BOB


def is_saved_whole(judge):
    return engine.loads(engine.dumps(judge.scenario))[0] == judge.scenario and not judge.study.played.problems


def test_a_card_s_menu_offers_what_its_text_speaks_of(judge):
    judge.line("ranger class; fleecemane lion; glassworks; adventurous eater; silverblade paladin")
    room = judge.card("Glassworks").id
    judge.right_click("Ranger Class", "Level", "Level 3")
    judge.right_click("Fleecemane Lion", "Monstrous")
    judge.right_click(room, "Shattered Yard is unlocked")
    judge.right_click("Adventurous Eater", "Prepared")
    judge.right_click("Silverblade Paladin", "Paired with", "Fleecemane Lion")
    world = judge.study.references.world
    assert "Level 3" in judge.card("Ranger Class").badges and not judge.table.view.players[ALICE].exile
    assert world[room].object.unlocked == (0, 1)
    assert {"hexproof", "double strike"} <= world[judge.card("Fleecemane Lion").id].values.keywords
    assert is_saved_whole(judge)
    judge.click("Fleecemane Lion")
    judge.keys("Del")
    assert is_saved_whole(judge)


def test_any_permanent_can_have_the_others(judge):
    judge.line("grizzly bears; hill giant; serra angel; jace beleren")
    judge.right_click("Grizzly Bears", "Other status", "Suspected")
    judge.right_click("Grizzly Bears", "Other status", "Goaded by", "Bob")
    judge.right_click("Grizzly Bears", "Other status", "Ring-bearer")
    judge.right_click("Hill Giant", "Other status", "Ring-bearer")
    judge.right_click("Jace Beleren", "Other status", "Activated this turn", "+2")
    judge.right_click("Serra Angel", "Other status", "Face down by", "Cloak")
    assert {"Suspected", "Goaded by Bob"} <= set(judge.card("Grizzly Bears").badges)
    assert ["Ring-bearer" in judge.card(name).badges for name in ("Grizzly Bears", "Hill Giant")] == [False, True]
    assert judge.card("Serra Angel").face_down and is_saved_whole(judge)
    judge.keys("Ctrl+2")
    judge.right_click("Jace Beleren", "Try anyway", "")
    assert "loyalty" in judge.notice


def test_a_player_s_designations(judge):
    judge.right_click(ALICE, "Speed", "3")
    judge.right_click(ALICE, "Has the city")
    judge.line("bob max speed; tempted 2; enduring story; 2 spells last turn; played 1 land; gained 3")
    alice, bob = judge.table.view.players
    assert (alice.badges, bob.badges) == (("Speed 3", "The city's blessing"), ("Speed 4", "An enduring story"))
    assert [card.name for card in bob.command] == ["The Ring"] and judge.study.state.turn.spells_before == (0, 2)
    assert judge.scenario.players[BOB].this_turn.life_gained == 3 and is_saved_whole(judge)


def test_how_a_spell_and_a_permanent_were_cast(judge):
    judge.line("phlage; casts burst lightning targeting bob")
    judge.right_click("Burst Lightning", "How it was cast")
    judge.fill({"Times kicked": 1}, "Set")
    judge.right_click("Phlage, Titan of Fire's Fury", "Counters, damage and past")
    judge.press("Cast using escape")
    judge.fill({"Cast from": "Graveyard"}, "Set")
    assert "Escape" in judge.card("Phlage, Titan of Fire's Fury").badges and is_saved_whole(judge)
    judge.keys("Ctrl+2", "Ctrl+R")
    assert judge.life(BOB) == 16


def test_a_status_that_does_not_fit_says_why(judge):
    judge.open("players: [{name: Alice, battlefield: [{card: Hill Giant, unlocked: [Attic]}]}, Bob]")
    assert 'Hill Giant has no door "Attic"' in judge.words
