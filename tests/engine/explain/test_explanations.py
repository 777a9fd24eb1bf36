import re

import pytest

import engine
from engine.explain.events import near_misses_of
from engine.scenario.asking import why_object
from engine.scenario.playing.summary import board_lines
from tests.shared import ROOT

CORE = [each for path in sorted((ROOT / "tests/scenarios/core").glob("*.yaml")) for each in engine.load(path)]


def playing(alice, bob="", script=""):
    text = f"free_mana: true\nplayers: [{{name: Alice, {alice}}}, {{name: Bob, {bob}}}]\nscript: [{script}]"
    played = engine.play(engine.loads(text)[0])
    assert not played.problems
    return played


def says(reasons, words, rule=""):
    return any(words in each.text and each.rule.startswith(rule) for each in reasons)


def event_of(played, kind):
    return next(event.index for _, event in played.timeline.events() if kind in event.kinds)


@pytest.mark.parametrize("order", ["Blood Moon, 'Urborg, Tomb of Yawgmoth'", "'Urborg, Tomb of Yawgmoth', Blood Moon"])
def test_dependency_is_named_with_its_rule(order):
    played = playing(f"battlefield: [Forest, {order}]")
    for name in ("Forest", "Urborg, Tomb of Yawgmoth"):
        assert says(engine.why(played, name).reasons, "depends on that of Blood Moon", "613.8")


def test_each_layer_lists_its_effects_in_order():
    played = playing(
        "battlefield: [Glorious Anthem, {card: Serra Angel, counters: {+1/+1: 1}}]", "battlefield: [Humility]"
    )
    sections = {each.heading.split(":")[0]: each for each in engine.why(played, "Serra Angel").sections}
    assert says(sections["Layer 6"].reasons, "loses “Flying” and “Vigilance”")
    assert says(sections["Layer 7b"].reasons, "it is 1/1")
    assert [each.text[-4:] for each in sections["Layer 7c"].reasons] == ["2/2.", "3/3."]


def test_an_effect_in_force_knows_what_it_affects():
    played = playing("battlefield: [Glorious Anthem, Grizzly Bears]", "battlefield: [Hill Giant]")
    (effect,) = engine.effects_in_force(played.state)
    assert list(map(played.timeline[-1].world.name, effect.about)) == ["Grizzly Bears"]


def test_a_death_is_traced_back_to_the_spell():
    played = playing(
        "hand: [Shock]", "battlefield: [Grizzly Bears]", "{cast: Shock, targets: [Grizzly Bears]}, resolve: all"
    )
    reasons = engine.why_event(played.timeline, event_of(played, "dies")).reasons
    assert says(reasons, "deals 2 damage") and says(reasons, "Alice casts Shock", "601.2i")


def test_a_replaced_event_says_what_would_have_happened_and_who_chose():
    played = playing(
        "battlefield: [Forest, Contamination, Ritual of Subdual]",
        script="{activate: Forest, choices: [{apply: Contamination}]}",
    )
    reasons = engine.why_event(played.timeline, event_of(played, "replaced")).reasons
    assert says(reasons, "adds {G}") and says(reasons, "Alice chose", "616.1")


@pytest.mark.parametrize(
    ("alice", "script", "kind", "words", "rule"),
    [
        (
            "battlefield: [Humility], hand: [Elvish Visionary]",
            "cast: Elvish Visionary, resolve: all",
            "enters",
            "does not have this ability",
            "",
        ),
        ("battlefield: [Manabarbs, Gaea's Cradle]", "activate: Gaea's Cradle", "tap", "must produce mana", "106.12a"),
        (
            "battlefield: [Soul Warden], hand: [Mind Stone]",
            "cast: Mind Stone, resolve: all",
            "enters",
            "does not have the type Creature",
            "603.2",
        ),
        ("battlefield: [Doomed Traveler]", "{move: Doomed Traveler, to: exile}", "leaves", "does not die", "700.4"),
        (
            "battlefield: [{card: Willbender, face_down: true}]",
            "{move: Willbender, to: hand}",
            "leaves",
            "not being turned face up",
            "708.9",
        ),
    ],
)
def test_near_misses_give_the_part_that_failed(alice, script, kind, words, rule):
    played = playing(alice, script=script)
    assert says(near_misses_of(played.timeline, event_of(played, kind)), words, rule)


def test_changing_a_target_is_not_casting():
    (scenario,) = (each for each in CORE if "heroic" in each.title)
    played = engine.play(scenario)
    number = event_of(played, "retarget")
    skyguard = next(it.id for it in played.timeline[0].world.permanents() if it.values.name == "Akroan Skyguard")
    assert says(engine.why_not_triggered(played.timeline, number, skyguard).reasons, "no spell is cast", "601.2i")


@pytest.mark.parametrize(
    ("entry", "bob", "words", "rule"),
    [
        ("{card: Prodigal Pyromancer, summoning_sick: true}", "", "most recent turn began", "302.6"),
        ("{card: Prodigal Pyromancer, tapped: true}", "", "already tapped", "107.5"),
        (
            "Bonesplitter, Grizzly Bears",
            "battlefield: [{card: Overwhelming Splendor, attached_to: Alice}]",
            "Overwhelming Splendor",
            "602.5",
        ),
        ("Bonesplitter", "", "target", "601.2c"),
    ],
)
def test_a_refusal_is_explained_before_it_is_tried(entry, bob, words, rule):
    name = "Bonesplitter" if "Bonesplitter" in entry else "Prodigal Pyromancer"
    assert says(engine.why(playing(f"battlefield: [{entry}]", bob), name).reasons, words, rule)


def test_mana_x_and_payment_are_explained():
    played = engine.play(
        engine.loads("""
players: [{name: Alice, battlefield: [2 Forest, Reflecting Pool], hand: [Endless One]}, {name: Bob}]
script: [{cast: Endless One, x: 2, pay: [Forest, Forest]}, resolve: all]""")[0]
    )
    reasons = engine.why(played, "Endless One").reasons
    assert says(reasons, "chose X = 2") and says(reasons, "{G} from Forest") and says(reasons, "X is now 0", "107.3m")
    assert says(engine.why(played, "Reflecting Pool").reasons, "looks at Forest, which could produce {G}")


def test_two_moments_are_compared():
    played = playing("hand: [Shock]", script="{cast: Shock, targets: [Bob]}, resolve: all")
    reasons = engine.compare(played.timeline[0].state, played.state).reasons
    assert [each.text for each in reasons] == ["Bob has 18 life, not 20.", "Shock is in Alice's graveyard."]


@pytest.mark.parametrize("scenario", CORE, ids=lambda each: each.title)
def test_no_sentence_of_a_core_case_shows_the_engines_insides(scenario):
    played = engine.play(scenario)
    last = len(played.timeline) - 1
    answers = [
        engine.why_event(played.timeline, event.index) for _, event in played.timeline.events() if not event.routine
    ]
    shown = [id for id, each in played.state.objects.items() if each.zone != "library"]
    answers += [why_object(played, last, id) for id in shown]
    text = "\n".join(map(str, (*answers, *engine.effects_in_force(played.state))))
    assert answers
    assert not re.search(r"[A-Za-z]\(|\bNone\b|0x|(?<![\d.])\b[1-9]\d\d\b(?!\.\d)|a new object", text)


def test_damage_that_was_partly_prevented_says_what_it_would_have_been():
    shield = "{effect: Prevent the next 1 damage that would be dealt to any target this turn., targets: [Bob]}"
    played = playing("hand: [Shock]", script=f"{shield}, {{cast: Shock, targets: [Bob]}}, resolve: all")
    assert says(engine.why_event(played.timeline, event_of(played, "damage")).reasons, "prevents 1 of the 2 damage")


def test_designations_are_in_a_comparison_and_on_the_final_board():
    effects = ("Goad target creature.", "You become the monarch.", "It becomes night.")
    played = playing("", "battlefield: [Grizzly Bears]", ", ".join(f"{{effect: {each}}}" for each in effects))
    assert [each.text for each in engine.compare(played.timeline[0].state, played.state).reasons] == [
        "The game is marked “Night”.",
        "Alice is marked “Monarch”.",
        "Grizzly Bears is marked “Goaded by Alice”.",
    ]
    board = "\n".join(board_lines(played.state))
    assert all(words in board for words in ("  Night", "20 life, Monarch", "Grizzly Bears 2/2 (Goaded by Alice)"))


def test_outcomes_that_differ_only_in_a_choice_made_on_entering_are_told_apart():
    result = engine.outcomes(playing("hand: [Voice of All]", script="cast: Voice of All"))
    assert says((reason for each in result.found for reason in result.distinctive(each)), "is marked “Chose red”")
    assert len({each.changes for each in result.found}) == 5


def test_the_final_board_lists_an_attraction_deck_from_its_top():
    lines = board_lines(playing("attractions: [Information Booth, Clown Extruder]").state)
    assert any(line.endswith("Information Booth; Clown Extruder") for line in lines)
