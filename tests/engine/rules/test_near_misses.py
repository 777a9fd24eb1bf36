import pytest

from engine.rules.near_misses import near_misses, replacement_verdicts, trigger_verdicts
from engine.scenario.files import loads
from engine.scenario.playing import play
from tests.playing import LIBRARY

WATCH = "Whenever another creature you control enters, you gain 1 life."
TAP = "Creatures your opponents control enter tapped."
ALL = "Creatures enter tapped."


def arrival(text, other="Flying", *, arriving="Creature — Bear", zone="battlefield", twice=False):
    """Alice has a Watcher with `text` and a Bystander with `other`. Her Newcomer is put onto the battlefield."""
    script = "{move: Newcomer, to: battlefield}, {resolve: all}, {move: Newcomer, to: hand}, " * twice
    bystander = "battlefield: [Watcher, Bystander]" if zone == "battlefield" else f"{zone}: [Watcher]"
    (scenario,) = loads(
        f"""
        players: [{{name: Alice, {bystander}, hand: [Newcomer]}}, {{name: Bob}}]
        cards:
          - {{name: Watcher, type: Creature — Human, pt: 1/1, text: "{text}"}}
          - {{name: Bystander, type: Artifact, text: "{other}"}}
          - {{name: Newcomer, type: {arriving}, pt: 2/2}}
        script: [{script}{{move: Newcomer, to: battlefield}}]
        """,
        names=LIBRARY,
    )
    frame, event = [each for each in play(scenario, LIBRARY).timeline.events() if "enters" in each[1].kinds][-1]
    (watcher,) = (it.id for it in frame.moment.before.objects.values() if it.printed.name == "Watcher")
    return frame.moment, event, watcher


@pytest.mark.parametrize(
    ("situation", "part", "said"),
    [
        ({"text": "Whenever a creature dies, you gain 1 life."}, "kind", "another kind of event (603.2)"),
        ({"text": WATCH, "arriving": "Artifact"}, "subject", "Newcomer does not have the type Creature (603.2)"),
        ({"text": WATCH, "zone": "graveyard"}, "zone", "does not work where Watcher is at that moment (113.6)"),
        ({"text": WATCH, "other": "Creatures lose all abilities."}, "lost", "because of Bystander"),
        ({"text": WATCH, "other": "Creatures entering don't cause abilities to trigger."}, "silenced", "Bystander"),
        ({"text": WATCH.replace(",", ", if you have 30 or more life,")}, "if", "30 or more life” is not so (603.4)"),
        ({"text": WATCH.replace(",", " during combat,")}, "when", "“during combat” is not so"),
        ({"text": WATCH.replace(",", " for the second time each turn,")}, "nth", "not the second"),
        ({"text": f"{WATCH} This ability triggers only once each turn.", "twice": True}, "limit", "as often as it can"),
    ],
)
def test_an_ability_that_did_not_trigger_names_the_part_that_failed(situation, part, said):
    (verdict,) = trigger_verdicts(*arrival(**situation))
    assert verdict.part == part
    assert said in str(verdict.refusal)


@pytest.mark.parametrize("text", [WATCH, f"{WATCH} This ability triggers only once each turn."])
def test_an_ability_that_triggered_has_no_refusal(text):
    (verdict,) = trigger_verdicts(*arrival(text))
    assert (verdict.text, verdict.refusal) == (text, None)


@pytest.mark.parametrize(
    ("situation", "part", "said"),
    [
        ({"text": TAP}, "subject", "Newcomer is not controlled by your opponents (614.1)"),
        ({"text": ALL, "other": "Creatures lose all abilities."}, "lost", "because of Bystander"),
        ({"text": ALL, "zone": "graveyard"}, "zone", "(113.6)"),
        ({"text": ALL}, "applied", "(614.5)"),
    ],
)
def test_a_replacement_effect_that_did_not_apply_names_the_part_that_failed(situation, part, said):
    moment, event, watcher = arrival(**situation)
    (verdict,) = replacement_verdicts(moment.before, event, watcher)
    assert verdict.part == part
    assert said in str(verdict.refusal)


def test_near_misses_leave_out_abilities_about_other_kinds_of_event():
    moment, event, watcher = arrival(TAP, "Whenever a creature dies, you gain 1 life.")
    assert [(each.source, each.text) for each in near_misses(moment, event)] == [(watcher, TAP)]


def test_a_lost_ability_is_no_near_miss_if_the_event_would_not_have_fitted_it():
    moment, event, _ = arrival(WATCH, "Creatures lose all abilities.", arriving="Artifact")
    assert not list(near_misses(moment, event))
