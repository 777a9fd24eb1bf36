import pytest

from engine.scenario.telling.quiz import Prediction, quiz_for
from engine.terms.errors import InputError

SHOCK = """
free_mana: true
players: [{name: Alice, hand: [Shock]}, {name: Bob, battlefield: [Grizzly Bears]}]
script: [{cast: Shock, targets: [%s]}, resolve: all%s]
"""


def test_it_stops_before_the_outcome_and_asks_what_changed(playing):
    played = playing(SHOCK % ("Grizzly Bears", ""))
    quiz = quiz_for(played)
    assert len(played.timeline[quiz.stop].state.stack) == 1
    assert (quiz.predictions[0].prompt, quiz.predictions[0].answer) == ("Where is Grizzly Bears?", "Graveyard")


def test_the_answer_is_the_engines_even_where_the_expectation_is_wrong(playing):
    quiz = quiz_for(playing(SHOCK % ("Bob", ", expect: [{player: Bob, life: 5}]")))
    assert [each.answer for each in quiz.predictions] == ["18"]


def test_what_the_players_answer_is_kept_apart_from_what_they_do(playing):
    quiz = quiz_for(
        playing("""
free_mana: true
players: [{name: Alice, hand: [Clone]}, {name: Bob, battlefield: [Grizzly Bears]}]
script: [cast: Clone, {resolve: all, choices: [Grizzly Bears]}]
""")
    )
    assert (quiz.then, quiz.choices) == (("the stack resolves",), ("“Grizzly Bears”",))


def test_typed_answers_are_forgiving():
    assert Prediction("", "{G}{C}").is_right("c g")
    assert Prediction("", "3/3").is_right(" 3 / 3")
    assert not Prediction("", "{G}{G}").is_right("{G}")


def test_an_empty_scenario_makes_no_quiz(playing):
    with pytest.raises(InputError, match="nothing to predict"):
        quiz_for(playing("players: [{name: Alice}, {name: Bob}]"))


def test_it_stops_before_an_earlier_step_shows_an_answer(playing):
    played = playing("""
players: [{name: Alice, battlefield: [Forest, Mana Reflection]}, {name: Bob, battlefield: [Island]}]
script: [activate: Forest, activate: Island, expect: [{player: Alice, mana: "{G}{G}"}]]
""")
    quiz = quiz_for(played)
    assert not played.timeline[quiz.stop].state.players[0].pool
    assert quiz.then == ("activate Forest", "activate Island")
