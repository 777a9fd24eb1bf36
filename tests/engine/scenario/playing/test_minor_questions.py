"""Fine points stop only a judge who is playing the step, and are asked only where they can matter."""

from engine.scenario.files import dumps, loads
from engine.scenario.format import Step
from engine.scenario.playing import play, reopened, with_answer, with_step
from engine.terms.zones import Zone
from tests.playing import LIBRARY, played, sentences, verdict

_TWIN = "{cast: Twin, targets: [Cub, Ox]}"
_BOARD = "battlefield: [Cub, Ox], hand: [Twin, Shallow Grave]"


def _resolved_by_the_judge(board):
    game = played(f"[{_TWIN}]", board, ask=True)
    return game.replay(with_step(game, Step("resolve")))


def _top_of_the_graveyard(game):
    return game.references().world.name(game.state.zone(Zone.GRAVEYARD, 0)[-2])


def test_a_script_goes_on_and_says_what_it_assumed():
    game = played(f"[{_TWIN}, {{resolve: all}}]", _BOARD, ask=True)
    assert game.open is None
    assert ["Arrange the cards" in text for text in game.assumptions] == [True]
    assert game.replay(reopened(game, game.asked[-1])).open.question.rule == "404.3"


def test_the_judge_is_asked_and_the_answer_is_saved():
    game = _resolved_by_the_judge(_BOARD)
    saved = dumps(with_answer(game, (1, 0)))
    assert "arrange: [Cub, Ox]" in saved
    assert _top_of_the_graveyard(play(loads(saved, "saved.yaml", LIBRARY)[0], LIBRARY, ask=True)) == "Cub"


def test_nobody_is_asked_where_no_card_reads_the_order():
    game = _resolved_by_the_judge("battlefield: [Cub, Ox], hand: [Twin]")
    assert (game.open, game.assumptions) == (None, [])


def _naming(name):
    return f"[{{cast: Meddling Mage}}, {{resolve: all, choices: [{name}]}}]", "hand: [Meddling Mage]"


def test_a_name_is_checked_although_the_card_is_not_in_the_game():
    assert "201.4a" in verdict(*_naming("Mutavault")).message
    assert played(*_naming("Shock")).problems == []


def test_the_trace_says_that_an_unknown_name_is_taken_on_trust():
    (assumed,) = played(*_naming("Zzyzx Road")).assumptions
    assert "No card called Zzyzx Road" in assumed


def test_the_trace_says_that_counters_which_are_also_a_cost_were_doubled():
    script = "[{cast: Glint-Sleeve Artisan}, {resolve: all, choices: [yes]}]"
    game = played(script, "hand: [Glint-Sleeve Artisan], battlefield: [Doubling Season]")
    assert ["Doubling Season applies" in text for text in game.assumptions] == [True]


def test_the_active_player_is_asked_what_a_creature_attacks_when_another_chose_it():
    script = "[{cast: Master Warcraft}, {resolve: all}, {attack: [Cub]}]"
    game = played(script, "battlefield: [Cub]", "battlefield: [Walker], hand: [Master Warcraft]", ask=True)
    assert game.open is None
    game = game.replay(reopened(game, next(each for each in game.asked if each.question.rule == "508.1b")))
    question = game.open.question
    assert (question.player, question.controller) == (0, None)
    saved = dumps(with_answer(game, question.options[1:]))
    game = play(loads(saved, "saved.yaml", LIBRARY)[0], LIBRARY, ask=True)
    assert [each.attacking for each in game.state.objects.values() if each.attacking] == [question.options[1]]


def test_an_attack_that_another_chose_is_refused_if_its_player_will_not_pay():
    script = "[{cast: Master Warcraft}, {resolve: all}, {attack: [Cub], choices: [no]}]"
    result = verdict(script, "battlefield: [Cub]", "battlefield: [Ghostly Prison], hand: [Master Warcraft]")
    assert "Alice does not pay, so Bob must choose other attackers" in result.message


def test_the_order_of_teammates_is_saved():
    board = "players: [{name: Alice, team: A}, {name: Bob, team: A}, {name: Carol, team: B}, {name: Dave, team: B}]"
    game = play(loads(f"{board}\nscript: [{{effect: Each opponent draws a card.}}]", "a.yaml", LIBRARY)[0], LIBRARY)
    game = play(reopened(game, game.asked[-1]), LIBRARY, ask=True)
    saved = dumps(with_answer(game, (1, 0)))
    game = play(loads(saved, "saved.yaml", LIBRARY)[0], LIBRARY, ask=True)
    assert [text.split()[0] for text in sentences(game) if " draws " in text] == ["Dave", "Carol"]
