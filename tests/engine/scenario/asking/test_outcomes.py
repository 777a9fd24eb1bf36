import json

from attrs import evolve

import engine
from app.cli import main

CHIMERA = """
free_mana: true
players:
  - {name: Alice, battlefield: [Perplexing Chimera], choices: [%s]}
  - {name: Bob, hand: [Lightning Bolt]}
script: [{cast: Lightning Bolt, targets: [Alice]}, {resolve: all, choices: [%s]}]
"""


def playing(text):
    return engine.play(engine.loads(text)[0])


def lives(played, found):
    ends = (played.replay(evolve(played.scenario, script=each.script)) for each in found)
    return sorted(tuple(player.life for player in end.state.players) for end in ends)


def test_every_choice_is_explored_and_equal_results_are_merged():
    for held, given in (("", "yes, Bob"), ("no", ""), ("", "")):
        played = playing(CHIMERA % (held, given))
        result = engine.outcomes(played)
        assert result.is_complete
        assert lives(played, result.found) == [(17, 20), (17, 20), (20, 17), (20, 20)]
        assert max(len(each.ways) for each in result.found) == 2


def test_choices_made_before_the_moment_stand():
    played = playing(CHIMERA % ("", "yes, Bob"))
    exchanged = next(event.index for _, event in played.timeline.events() if event.kind == "gain control")
    assert len(engine.outcomes(played, exchanged).found) == 3


def test_trigger_orders_with_the_same_result_are_one_outcome():
    played = playing("""
free_mana: true
players: [{name: Alice, battlefield: [Soul Warden, Ajani's Welcome], hand: [Grizzly Bears]}, {name: Bob}]
script: [cast: Grizzly Bears]""")
    (outcome,) = engine.outcomes(played).found
    assert len(outcome.ways) == 2
    assert "Alice has 22 life, not 20." in [each.text for each in outcome.changes]


def test_outcomes_that_differ_only_in_order_say_so():
    played = playing("players: [{name: Alice, library: [Island, Forest]}, Bob]\nscript: [effect: Scry 1.]")
    assert {outcome.changes[-1].text for outcome in engine.outcomes(played).found} == {
        "From the top, Alice's library has Island at place 1 and Forest at place 2.",
        "From the top, Alice's library has Forest at place 1 and Island at place 2.",
    }


def test_the_choices_within_a_judges_effect_are_explored_and_its_target_stands():
    effect = "effect: You may have target player gain 1 life."
    for answers in ("Bob", "Bob, yes"):
        played = playing(f"players: [Alice, Bob]\nscript: [{{{effect}, choices: [{answers}]}}]")
        assert lives(played, engine.outcomes(played).found) == [(20, 20), (20, 21)]


def test_a_search_that_runs_out_says_so():
    result = engine.outcomes(playing(CHIMERA % ("", "")), budget=3)
    assert not result.is_complete
    assert "limit" in result.gaps[0]


def test_a_pinned_result_passes_and_fails_once_the_ruling_differs():
    pinned = engine.loads(engine.dumps(engine.pinned(playing(CHIMERA % ("", "yes, Bob")))))[0]
    assert engine.check(pinned).status == "pass"
    other = evolve(pinned, script=(*engine.loads(CHIMERA % ("", "no"))[0].script, pinned.script[-1]))
    assert engine.check(other).status == "fail"


def test_the_commands_print_json(tmp_path, capsys):
    path = tmp_path / "ruling.yaml"
    path.write_text(CHIMERA % ("", "yes, Bob"))
    assert main(["outcomes", str(path), "--json"]) == 0
    assert len(json.loads(capsys.readouterr().out)["outcomes"]) == 4
    assert main(["explain", str(path), "Perplexing Chimera", "--json"]) == 0
    assert "613.1b" in [each["rule"] for each in json.loads(capsys.readouterr().out)["sections"]]
    assert main(["explain", str(path), "Nobody"]) == 2
    assert "names nothing" in capsys.readouterr().err
