"""The layers: that reusing them changes nothing, and that they can say how they came to their result."""

import json
import random
from pathlib import Path

import pytest
from attrs import evolve

import engine
from engine.abilities.filters import HasColor
from engine.abilities.node import Layer
from engine.cards import Library
from engine.model.context import Context
from engine.oracle import compile_effect
from engine.rules import world
from engine.rules.game import Game
from engine.rules.layers.layering import Layering
from engine.rules.layers.reuse import layering_of
from engine.rules.reading.selectors import everything
from engine.rules.reading.sieve import sift
from engine.rules.run import Run
from engine.rules.scope import Scope
from engine.rules.world import world_of
from engine.terms.zones import Zone

LIBRARY = Library.open()
SCENARIOS = Path(__file__).parents[2] / "scenarios"
ABOUT_LAYERS = [SCENARIOS / "rulebook/layers.yaml", SCENARIOS / "rulebook/copy.yaml", *SCENARIOS.glob("own/layers-*")]
MIXED = [
    "Glorious Anthem",
    "Honor of the Pure",
    "Castle",
    "Elvish Archdruid",
    "Llanowar Elves",
    "Savannah Lions",
    "Grizzly Bears",
    "Serra Angel",
    "Tarmogoyf",
    "Woodland Changeling",
    "Sol Ring",
    "Forest",
    "Mountain",
    "Steam Vents",
    "Anger",
    "Smuggler's Copter",
    "Chromatic Lantern",
    "Necrotic Ooze",
    "Living Plane",
    "March of the Machines",
    "Blood Moon",
    "Urborg, Tomb of Yawgmoth",
    "Humility",
    "Opalescence",
    "Muraganda Petroglyphs",
    "Archetype of Imagination",
]


def board(*battlefield, **zones):
    players = [{"name": "Alice", "battlefield": list(battlefield), **zones}, {"name": "Bob"}]
    (scenario,) = engine.loads(json.dumps({"players": players}))
    return engine.play(scenario, LIBRARY).timeline[0].state


def named(state, name):
    return next(id for id, plain in state.objects.items() if plain.printed.name == name)


def explained(state):
    record = []
    Layering(state, record=record)
    return record


def from_source(record, state, name, layer):
    return next(
        each
        for each in record
        if each.effect and each.effect.context.source == named(state, name) and each.layer is layer
    )


def assert_fresh(state, layering):
    fresh = Layering(state, record=[])
    assert layering.board.snapshots == fresh.board.snapshots
    assert [rule.key for rule in layering.rules] == [rule.key for rule in fresh.rules]


@pytest.mark.parametrize("file", sorted(ABOUT_LAYERS), ids=lambda file: file.stem)
def test_reused_layers_equal_fresh_ones_at_every_moment(file):
    for scenario in engine.load(file):
        for frame in engine.play(scenario, LIBRARY).timeline:
            assert_fresh(frame.state, world_of(frame.state).layering)


def disturbed(state, chance):
    """The state with one object changed at random, by no rule."""
    plain = state.objects[chance.choice(sorted(state.zone(Zone.BATTLEFIELD) + state.zone(Zone.GRAVEYARD)))]
    other_zone = Zone.GRAVEYARD if plain.zone is Zone.BATTLEFIELD else Zone.BATTLEFIELD
    change = chance.choice(
        [
            {"tapped": not plain.tapped},
            {"face_down": not plain.face_down},
            {"phased_out": not plain.phased_out},
            {"controller": 1 - plain.controller},
            {"counters": plain.counters.set(chance.choice(["+1/+1", "flying"]), 1)},
            {"timestamp": chance.randrange(100, 10_000)},
            {"zone": other_zone},
        ]
    )
    objects = state.objects.set(plain.id, evolve(plain, **change))
    piles = {
        (zone, owner): tuple(id for id in sorted(objects) if objects[id].zone is zone)
        for zone, owner in [(Zone.BATTLEFIELD, None), (Zone.GRAVEYARD, 0)]
    }
    return evolve(state, objects=objects, piles=state.piles.update(piles))


def test_reused_layers_equal_fresh_ones_on_random_boards():
    chance, reused = random.Random(0), 0
    for _ in range(40):
        state = board(*chance.sample(MIXED, 9), graveyard=["Shock"])
        layering = Layering(state)
        for _ in range(25):
            state, earlier = disturbed(state, chance), layering
            layering = layering_of(state, earlier)
            reused += layering.modifying is earlier.modifying
            assert_fresh(state, layering)
    assert reused > 200


def test_tapping_a_land_works_out_no_other_object_again():
    state = board("Glorious Anthem", "Grizzly Bears", "Tarmogoyf", "Forest", graveyard=["Shock"])
    earlier, forest, bears = Layering(state), named(state, "Forest"), named(state, "Grizzly Bears")
    tapped = evolve(state, objects=state.objects.set(forest, evolve(state.objects[forest], tapped=True)))
    later = layering_of(tapped, earlier)
    assert later.board[forest].object.tapped
    assert later.board[bears] is earlier.board[bears]


def test_sifting_finds_what_matching_one_by_one_does():
    mixed = world_of(board(*MIXED))
    objects = mixed.permanents()
    effects = [each for each in Layering(board(*MIXED[:-5])).effects() if hasattr(each.effect.affected, "filter")]
    assert len(effects) > 5
    for effect in effects:
        scope, description = Scope(mixed, effect.context), effect.effect.affected.filter
        matching = [it.id for it in objects if scope.matches(description, it.id)]
        assert [it.id for it in sift(description, scope, objects)] == matching == everything(description, scope)


def test_the_record_names_a_dependency_and_the_ability_that_it_cost():
    state = board("Urborg, Tomb of Yawgmoth", "Blood Moon", "Forest")
    record = explained(state)
    moon = from_source(record, state, "Blood Moon", Layer.TYPE)
    urborg = from_source(record, state, "Urborg, Tomb of Yawgmoth", Layer.TYPE)
    assert [each.key for each in moon.overtook] == [urborg.effect.key]
    miss = urborg.why_not(named(state, "Forest"))
    assert (miss.rule, miss.lost_to) == ("604.2", moon.effect)


def test_the_record_gives_the_part_of_a_description_that_did_not_fit():
    state = board("Honor of the Pure", "Grizzly Bears", "Savannah Lions")
    honor = from_source(explained(state), state, "Honor of the Pure", Layer.PT_MODIFYING)
    assert honor.why_not(named(state, "Grizzly Bears")).part == HasColor("W")
    lions = named(state, "Savannah Lions")
    assert honor.why_not(lions) is None
    assert (honor.before[lions].values.power, honor.results[lions].values.power) == (2, 3)


def test_the_record_gives_a_condition_that_is_false():
    state = board("Grizzly Bears", graveyard=["Anger"])
    anger = from_source(explained(state), state, "Anger", Layer.ABILITY)
    assert anger.why_not(named(state, "Grizzly Bears")).part == anger.effect.effect.condition


def test_the_record_says_when_an_effect_outlives_its_ability():
    state = board("Humility", "Opalescence")
    humility = from_source(explained(state), state, "Humility", Layer.PT_SETTING)
    assert humility.continues
    assert humility.outlives_ability


def test_tokens_that_are_alike_are_layered_once_as_they_enter(monkeypatch):
    state = board("Humility", "Elvish Archdruid", "Glorious Anthem")
    calls = []
    monkeypatch.setattr(
        world, "layering_of", lambda *given, **named: calls.append(named) or layering_of(*given, **named)
    )
    game = Game(state)
    list(Run(game, Context(controller=0)).do(compile_effect("Create twenty 1/1 green Elf creature tokens.")))
    assert [it.values.power for it in game.world.permanents() if it.object.kind == "token"] == [2] * 20
    assert sum("entering" in each for each in calls) == 1


def test_a_changed_line_that_cannot_be_read_again_is_marked_in_the_trace():
    (scenario,) = engine.loads("""
free_mana: true
cards:
  - name: Study
    type: Enchantment — Class
    text: "{1}: Level 2\\nBlack creatures get +1/+1."
players: [{name: Alice, battlefield: [Study], hand: [Sleight of Mind]}, {name: Bob}]
script: [{cast: Sleight of Mind, targets: [Study]}, {resolve: all, choices: [black, red]}]
""")
    lines = [event.line for _, event in engine.play(scenario, LIBRARY).timeline.events() if event.kind == "unread"]
    assert len(lines) == 1
    assert "Red creatures" in lines[0]
