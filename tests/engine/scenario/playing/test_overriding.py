"""Overrides in the middle of a step."""

import pytest
from attrs import evolve

from engine.scenario import editing
from engine.scenario.asking.outcomes import outcomes_from
from engine.scenario.editing.anchoring import anchored
from engine.scenario.files import dumps, loads
from engine.scenario.format import Ref, Step
from engine.scenario.playing import cut_at, opening_for, overridden, play, with_answer
from engine.terms.zones import Zone
from tests.playing import LIBRARY

SET_LIFE = Step("adjust", Ref("Alice"), life=5)


def played(text, script, board="Hill Giant", more=""):
    return play(
        loads(f"""
            cards: [{{name: Spell, cost: "{{0}}", type: Instant, text: "{text}"}}]
            players: [{{name: Alice, hand: [2 Spell], battlefield: [{board}] {more}}}, Bob]
            script: [{script}]""")[0],
        LIBRARY,
        ask=True,
    )


def places_of(game, kind):
    return [place for place, frame in enumerate(game.timeline) if any(each.kind == kind for each in frame.events)]


def life(game):
    return game.state.players[0].life


def test_it_keeps_its_event_when_its_step_is_cut_in_two():
    game = played(
        "You gain 3 life. Double your life total.", "{cast: Spell}, {cast: Spell}, {resolve: all}, {go_to: end}"
    )
    game = overridden(game, places_of(game, "gain life")[2], lambda _: SET_LIFE).played
    assert life(game) == 10 and game.scenario.script[-1].choices[0].nth == 3
    assert life(game.replay(loads(dumps(game.scenario))[0])) == 10
    far = evolve(game.scenario.script[-1], verb="go_to", step=game.state.turn.ahead[0])
    game = game.replay(evolve(game.scenario, script=(*game.scenario.script[:-1], far)))
    cut = game.replay(cut_at(game, places_of(game, "pass")[-1] - 1))
    assert life(cut) == 10 and not cut.problems


def test_it_keeps_its_event_and_its_card_when_a_namesake_is_added():
    script = "{cast: Spell, targets: [{ref: Hill Giant, nth: 2}]}, {resolve: 1}"
    game = played("Tap target creature. Destroy it.", script, board="2 Hill Giant")
    giant = game.timeline[place := places_of(game, "tap")[0]].events[0].subject
    game = overridden(game, place, lambda references: Step("move", references.to(giant), to=Zone.EXILE)).played
    game = game.replay(editing.add(anchored(game), "Hill Giant", 0, Zone.BATTLEFIELD, 0))
    assert [len(game.state.zone(zone)) for zone in (Zone.BATTLEFIELD, Zone.EXILE)] == [2, 1] and not game.problems


def test_one_that_did_nothing_does_not_draw_a_later_one_to_its_moment():
    choice = "{override: {adjust: Bob, life: 20}, event: resolve}"
    game = played("You gain 3 life. Double your life total.", f"{{cast: Spell}}, {{resolve: 1, choices: [{choice}]}}")
    assert life(overridden(game, places_of(game, "gain life")[0], lambda _: SET_LIFE).played) == 10


def test_one_whose_event_never_comes_is_pointed_out():
    game = played(
        "Draw a card.", "{cast: Spell}, {resolve: 1, choices: [{override: {adjust: Bob, life: 1}, event: damage}]}"
    )
    assert "“The judge sets Bob’s life to 1” was not made" in game.problems[0].message


def test_state_based_actions_wait_for_the_end_of_the_resolution():
    choice = "{override: {adjust: Alice, life: 0}, event: resolve}"
    game = played("You gain 3 life.", f"{{cast: Spell}}, {{resolve: 1, choices: [{choice}]}}")
    assert (life(game), game.state.over) == (3, False)


def test_nothing_more_is_done_to_what_it_took_away():
    choice = "{override: {move: Hill Giant, to: hand}, event: tap}"
    script = f"{{cast: Spell, targets: [Hill Giant]}}, {{resolve: 1, choices: [{choice}]}}"
    game = played("Tap target creature. Destroy it. You gain 3 life.", script)
    assert (life(game), len(game.state.zone(Zone.HAND, 0)), game.problems) == (23, 2, [])


def test_a_card_that_was_looked_at_is_taken_before_the_look():
    game = played("Scry 1.", "{cast: Spell}, {resolve: 1}", more=", library: [Island, Forest]")
    place = opening_for(game, len(game.timeline) - 1)
    done = overridden(game, place, lambda _: Step("move", Ref("Island"), to=Zone.EXILE), asking=True)
    assert done.place < place and list(map(done.played.references().world.name, done.played.open.question.options)) == [
        "Forest"
    ]


def test_it_can_be_given_at_a_question_before_the_script():
    game = played("Draw a card.", "", board="2 Progenitus")
    assert game.open.step == 0
    game = overridden(game, opening_for(game, 0), lambda _: SET_LIFE, asking=True).played
    assert life(game) == 5
    game = game.replay(with_answer(game, game.open.question.default))
    assert (life(game), game.open, game.problems) == (5, None, [])


@pytest.mark.parametrize(("kind", "result"), [("resolve", 46), ("lose life", 10)])
def test_the_search_for_outcomes_keeps_only_an_override_that_has_been_made(kind, result):
    game = played("You gain 3 life. Double your life total.", "{cast: Spell}, {resolve: 1}")
    game = overridden(game, places_of(game, "gain life")[0], lambda _: SET_LIFE).played
    (outcome,) = outcomes_from(game, places_of(game, kind)[0]).found
    assert life(game.replay(evolve(game.scenario, script=outcome.script))) == result
