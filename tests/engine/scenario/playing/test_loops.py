from engine.scenario.files import loads
from engine.scenario.playing import check, loops
from tests.playing import LIBRARY


def verdict(text, expectation="{game: draw}"):
    scenario = f"""
players: [{{name: Alice, battlefield: [Engine, {{card: Cog, tapped: true}}]}}, {{name: Bob}}]
cards: [{{name: Engine, type: Enchantment, text: "{text}"}}, {{name: Cog, type: Artifact}}]
script: [{{effect: Untap all artifacts.}}, {{resolve: all}}, {{expect: [{expectation}]}}]
"""
    return check(loads(scenario, "test.yaml", LIBRARY)[0], LIBRARY)


def test_a_mandatory_loop_is_a_draw():
    assert verdict("Whenever an artifact becomes untapped, tap it, then untap it.").status == "pass"


def test_an_optional_loop_names_the_question_that_would_end_it():
    result = verdict("Whenever an artifact becomes untapped, you may tap it. If you do, untap it.")
    assert result.status == "error"
    assert "a loop that Alice could end" in result.message


def test_a_growing_loop_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(loops, "MAX_CHAIN", 30)
    result = verdict("Whenever an artifact becomes untapped, tap it, then untap it. You gain 1 life.")
    assert result.status == "error"
    assert "limit of 30 resolutions" in result.message
