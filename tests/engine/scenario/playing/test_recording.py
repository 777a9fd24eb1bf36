import pytest
from attrs import evolve

from engine.model.actions import Activate, Cast
from engine.scenario.editing.spot import Spot
from engine.scenario.files import dumps, loads
from engine.scenario.format import Ref, Step
from engine.scenario.playing import cut_at, play, reopened, step_for, with_answer, with_step
from engine.terms.errors import InputError
from engine.terms.zones import Zone
from tests.playing import LIBRARY, played, sentences


def act(playthrough, step):
    return playthrough.replay(with_step(playthrough, step))


def answer(playthrough, value):
    return playthrough.replay(with_answer(playthrough, value))


def cast(playthrough, name):
    references = playthrough.references()
    return act(playthrough, step_for(Cast(0, references.named(Ref(name))[0]), references))


def saved(playthrough):
    return play(loads(dumps([playthrough.scenario]), names=LIBRARY)[0], LIBRARY, ask=True)


def test_the_second_of_two_identical_tokens_survives_saving():
    game = cast(played("[{cast: Muster}, {resolve: 1}]", "hand: [Muster, Slay]", ask=True), "Slay")
    first, second = game.open.question.options
    assert saved(game).open.question == game.open.question
    game = act(answer(game, (second,)), Step("resolve"))
    assert game.scenario.script[2].targets == (Ref("Soldier Token", 2),)
    assert saved(game).state.zone(Zone.BATTLEFIELD) == (first,)
    assert sentences(saved(game)) == sentences(game)


def test_a_finished_step_holds_its_choices_and_its_payment():
    game = cast(played("[]", "battlefield: [3 Mountain, Island], hand: [Blast]", more="", ask=True), "Blast")
    (step,) = answer(answer(game, 1), (1,)).scenario.script
    assert (step.x, step.targets, step.choices, len(step.pay)) == (1, (Ref("Bob"),), (), 2)


def test_mana_is_paid_by_hand_if_the_scenario_says_so():
    game = cast(played("[]", "battlefield: [2 Forest], hand: [Cub]", more="manual_mana: true", ask=True), "Cub")
    second = game.open.question.options[1]
    game = answer(game, (second,))
    assert game.scenario.script[0].pay == (Ref("Forest", 2),)
    assert game.state.objects[second].tapped


def test_an_illegal_answer_is_not_written():
    with pytest.raises(InputError):
        with_answer(played("[{cast: Slay}]", "hand: [Slay], battlefield: [2 Cub]", ask=True), (1,))


def test_an_answer_does_not_get_ahead_of_a_players_own():
    game = played("[{cast: Gift}, {cast: Gift}, {resolve: all}]", "hand: [2 Gift], choices: [no]", ask=True)
    assert [each.value for each in answer(game, True).asked] == [False, True]


def test_a_question_before_the_script_is_answered_on_the_player():
    game = played("[]", "battlefield: [2 King]", ask=True)
    assert answer(game, (101,)).state.zone(Zone.BATTLEFIELD) == (101,)


def test_a_question_of_the_board_is_answered_on_the_board():
    game = played("[]", more="stack: [{card: Zap}]", ask=True)
    assert game.open.spot == Spot(None, Zone.STACK, 0)
    assert answer(game, (1,)).scenario.stack[0].targets == (Ref("Bob"),)


def test_an_unread_line_is_answered_with_steps():
    game = played("[{cast: Riddle}, {resolve: 1}]", "hand: [Riddle]", ask=True)
    game = answer(game, [Step("adjust", Ref("Bob"), life=2)])
    assert saved(game).state.players[1].life == 2


def test_an_ability_is_written_by_its_text():
    game = played("[]", "battlefield: [Walker]")
    assert step_for(Activate(0, 100, 1), game.references()).ability == "−2:"


LONG = "[{cast: Gift}, {cast: Zap, targets: [Bob]}, {go_to: end, choices: [no]}]"


def test_replaying_shares_the_steps_that_did_not_change():
    game = played(LONG, "hand: [Gift, Zap]")
    other = game.replay(evolve(game.scenario, script=(*game.scenario.script[:2], Step("resolve"))))
    shared = game.timeline.end_of(2)
    assert other.timeline[shared] is game.timeline[shared]
    assert sentences(other) == sentences(play(other.scenario, LIBRARY))


def test_the_script_can_be_cut_at_every_priority():
    game = played(LONG, "hand: [Gift, Zap]", ask=True)
    stops = [place for place, frame in enumerate(game.timeline) if frame.at_priority]
    assert len(stops) > 10
    for place in stops:
        cut = game.replay(cut_at(game, place))
        assert (len(cut.timeline), cut.problems, cut.open) == (place + 1, [], None)
        assert len(cut.scenario.script) <= 5


def test_an_answered_question_can_be_reopened():
    game = played(LONG, "hand: [Gift, Zap]", ask=True)
    answered = [asked for asked in game.asked if asked.source != "rules"]
    assert len(answered) == 2
    for asked in answered:
        assert game.replay(reopened(game, asked)).open.question == asked.question
