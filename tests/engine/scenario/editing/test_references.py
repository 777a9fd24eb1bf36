"""An edit never lets a reference slip to another card."""

import os
from contextlib import suppress
from random import Random

import pytest

from engine.scenario import editing as e
from engine.scenario.editing import Spot
from engine.scenario.editing.mentions import mentions
from engine.scenario.files import dumps, load, loads
from engine.scenario.format import Ref
from engine.terms.errors import InputError
from engine.terms.zones import TurnStep, Zone
from tests.shared import ROOT

FIELD = Zone.BATTLEFIELD
(SAMPLE,) = load(ROOT / "tests/samples/format-1.yaml")
(STATUSES,) = load(ROOT / "tests/samples/format-1-statuses.yaml")


def table(alice, bob="[]", rest="", hand="[]"):
    players = f"[{{name: Alice, battlefield: {alice}, hand: {hand}}}, {{name: Bob, battlefield: {bob}}}]"
    return loads(f"players: {players}\n{rest}")[0]


def spot_of(scenario, ref):
    name = ref.name.removesuffix(" ability")
    return next((spot for spot, entry in e.entries(scenario).items() if entry.id == name), None)


def test_a_namesake_does_not_take_over():
    rest = "script: [{cast: Stifle, targets: [clone ability]}]\nannotations: [{highlight: [Clone]}]"
    after = e.add(table("[]", "[Clone, {card: Rancor, attached_to: Clone}]", rest), "Clone", 0, FIELD)
    refs = [after.script[0].targets[0], after.annotations[0].refs[0], e.entry_at(after, Spot(1, FIELD, 1)).attached_to]
    assert [spot_of(after, ref) for ref in refs] == [Spot(1, FIELD, 0)] * 3
    assert refs[0].name.endswith(" ability")


def test_an_edit_elsewhere_leaves_names_alone():
    before = table("[3 Island, Clone]", rest="script: [{cast: Fog, pay: [Island, Island], targets: [Clone]}]")
    for after in (e.add(before, "Swamp", 0, FIELD, 0), e.remove(before, Spot(0, FIELD, 0))):
        assert after.script == before.script


def test_new_timestamps_do_not_change_who_is_meant():
    rest = "script: [{cast: Fog, targets: [Clone, Clone]}, {move: {ref: Clone, nth: 2}, to: exile}]"
    after = e.reorder_timestamps(table("[Clone]", "[Clone]", rest), [Spot(1, FIELD, 0)])
    assert [spot_of(after, ref).seat for ref in (*after.script[0].targets, after.script[1].subject)] == [0, 1, 1]


def test_a_removed_cards_steps_name_nothing_rather_than_its_twin():
    before = table("[Clone]", "[Clone]", "script: [{move: Clone, to: exile}]")
    after = e.remove(before, Spot(0, FIELD, 0))
    assert after.script[0].subject == Ref("clone-1")
    assert e.label(after, Spot(1, FIELD, 0))[1] == Ref("clone-2")


def test_the_card_in_hand_is_still_the_one_cast():
    before = table("[Clone]", rest="script: [{cast: Clone}]", hand="[Clone]")
    after = e.add(before, "Clone", 0, Zone.HAND, 0)
    assert spot_of(after, after.script[0].subject) == Spot(0, Zone.HAND, 1)


def test_a_named_card_a_half_and_a_filter_stay_words():
    rest = "script: [{cast: Ice, choices: [Fog]}, {expect: [{card: Fog, zone: hand}]}]"
    before = table("[]", rest=rest, hand="[Fog, Fire // Ice]")
    assert e.duplicate(before, [Spot(0, Zone.HAND, 0), Spot(0, Zone.HAND, 1)]).script == before.script


def test_a_token_is_followed_by_its_short_name():
    before = table("[{card: 2/2 black Zombie creature, token: true}]", rest="script: [{attack: [Zombie]}]")
    after = e.add(before, "3/3 black Zombie creature", 0, FIELD, 0)
    assert spot_of(after, after.script[0].pairs[0][0]) == Spot(0, FIELD, 1)


def test_references_follow_a_card_that_is_swapped():
    after = e.set_card(table("[Clone]", rest="script: [{attack: [Clone]}]"), Spot(0, FIELD, 0), "Serra Angel")
    assert spot_of(after, after.script[0].pairs[0][0]) == Spot(0, FIELD, 0)


def test_references_follow_a_new_name():
    text = dumps(e.set_id(e.rename_player(SAMPLE, 1, "Nicol"), Spot(0, FIELD, 3), "cub"))
    assert text == dumps(SAMPLE).replace("Bob", "Nicol").replace("Nicol waits", "Bob waits").replace("bear", "cub")


def test_a_player_whom_the_script_names_stays():
    with pytest.raises(InputError, match="step 1 of the script names Alice"):
        e.remove_player(e.add_player(SAMPLE), 0)


def test_a_player_who_is_removed_is_no_longer_the_chosen_one():
    before = e.add_player(table("[{card: Clone, chosen: {player: bob, color: red}}]"))
    assert e.entry_at(e.remove_player(before, 1), Spot(0, FIELD, 0)).chosen == {"color": "red"}


def random_edit(random, scenario):
    spots = [spot for spot in e.entries(scenario) if spot.zone is not Zone.LIBRARY] or [Spot(0, FIELD, 0)]
    spot, other, seat = random.choice(spots), random.choice(spots), random.randrange(len(scenario.players))
    zone, index = random.choice([FIELD, FIELD, *Zone]), random.choice([None, 0, 2])
    edit, *arguments = random.choice(
        [
            (e.add, random.choice(["Clone", "Island", "Fog", "Rancor"]), seat, zone, index),
            (e.move, [spot, other], seat, zone, index),
            *((each, spot) for each in (e.remove, e.duplicate, e.attack, e.remove_from_combat, e.reorder_timestamps)),
            *((each, spot, other) for each in (e.attach, e.block, e.set_exiled_with)),
            *((each, spot, seat) for each in (e.set_owner, e.set_controller)),
            (e.set_targets, spot, [other, seat]),
            (e.add_ability, spot, 1),
            (e.add_player,),
            (e.remove_player, seat),
            (e.reorder_players, random.sample(range(len(scenario.players)), len(scenario.players))),
            (lambda scenario: e.set_turn(scenario, seat=seat, step=random.choice(list(TurnStep))),),
        ]
    )
    with suppress(InputError):
        return edit(scenario, *arguments)
    return scenario


@pytest.mark.parametrize("sample", [SAMPLE, STATUSES], ids=["cards", "statuses"])
def test_any_run_of_edits_can_be_saved_and_leaves_no_loose_end_on_the_board(sample):
    for seed in range(int(os.environ.get("STACKWISE_FUZZ_ROUNDS", "100")) // 25):
        random, scenario = Random(seed), sample
        for _ in range(30):
            scenario = random_edit(random, scenario)
            assert loads(dumps(scenario)) == [scenario]
            entries = tuple(e.entries(scenario).values())
            there = {name for entry in entries for name in (entry.card, entry.id)} | {p.name for p in scenario.players}
            assert {mention.ref.name for mention in mentions(entries) if mention.key != "refs"} <= there
