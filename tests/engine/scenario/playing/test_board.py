import pytest

from engine.model.state import PAST_NOT_GIVEN
from engine.scenario.editing.spot import Spot
from engine.terms.zones import Zone
from tests.playing import holds, played, verdict


def test_defaults():
    holds(
        "",
        "{player: Alice, life: 20, library: 20, hand: 0}, {card: Wastes, zone: library, count: 20}",
        bob="library: []",
    )


def test_a_library_is_listed_from_its_top():
    holds("{effect: Draw a card.}", "{card: Cub, zone: hand}", "library: [Cub, Ox]")


def test_a_player_has_what_the_file_gives():
    keys = "life: 7, counters: {poison: 3}"
    holds("", f"{{player: Alice, {keys}, mana: '{{G}}{{U}}'}}", f"{keys}, mana: '{{U}}{{G}}'")


def test_an_entry_has_what_the_file_gives():
    keys = "card: Ox, tapped: true, token: true, damage: 1, counters: {+1/+1: 2}, owner: Bob"
    holds("", f"{{{keys}, controller: Alice, pt: 4/6}}", f"battlefield: [{{{keys}}}]")


def test_a_face_down_permanent_is_a_nameless_2_2():
    holds("", "{card: Mage, name: '', pt: 2/2, abilities: none}", "battlefield: [{card: Mage, face_down: true}]")


def test_nothing_triggers_or_is_tapped_and_there_are_no_events():
    board = "battlefield: [Warden, Cub, Gate]"
    holds("", "{stack: 0}, {triggered: Warden, count: 0}, {card: Gate, tapped: false}", board)
    assert played("[]", board).timeline.event_count == 0


def test_a_permanent_gets_its_own_counters_whatever_else_is_there():
    expected = "{card: Sprout, counters: {+1/+1: 2}}, {card: Walker, counters: {loyalty: 4}}"
    holds("", expected, "battlefield: [Blank, Sprout, Walker]")


def test_given_counters_replace_the_starting_ones():
    holds("", "{card: Walker, counters: {loyalty: 1}}", "battlefield: [{card: Walker, counters: {loyalty: 1}}]")


def test_an_attachment_may_name_a_later_entry():
    holds(
        "",
        "{card: Cloak, attached_to: Cub}, {pt: 3/3}",
        "battlefield: [{card: Cloak, attached_to: Cub}]",
        "battlefield: [Cub]",
    )


def test_timestamps_follow_the_number_and_then_the_file():
    board = "battlefield: [{card: Cub, id: late, timestamp: 1}, {card: Cub, id: early}], hand: [Slay]"
    holds("{cast: Slay, targets: [Cub]}, {resolve: all}", "{card: early, zone: graveyard}, {card: late}", board)


def test_state_based_actions_are_checked_before_the_first_priority():
    holds("", "{card: Cub, zone: graveyard}", "battlefield: [{card: Cub, damage: 2}]")


@pytest.mark.parametrize(
    ("turn", "cards"), [("{step: untap}", 0), ("{step: untap, number: 3}", 1), ("{step: draw, number: 3}", 0)]
)
def test_which_turn_based_actions_are_still_to_come(turn, cards):
    holds("{go_to: main1}", f"{{player: Alice, hand: {cards}}}", more=f"turn: {turn}")


def test_the_stack_is_listed_from_its_bottom():
    more = "stack: [{card: Blast, id: big, by: Bob, targets: [Alice], x: 4}, {card: Mage, ability: 1, targets: [Bob]}]"
    steps = "{expect: [{stack: [Mage ability, big]}, {zone: stack, mana_value: 5}]}, {resolve: all}"
    holds(steps, "{player: Alice, life: 16}, {player: Bob, life: 19, graveyard: 1}", "battlefield: [Mage]", more=more)


def test_effects_already_in_force():
    more = "effects: [{effect: Target creature gets +2/+2 until end of turn., targets: [Cub]}]"
    holds("", "{pt: 4/4}", "battlefield: [Cub]", more=more)


def test_an_emblem_works_from_the_command_zone():
    holds("", "{pt: 3/3}", "battlefield: [Cub], emblems: [Creatures you control get +1/+1.]")


def test_a_given_past_counts_and_what_is_not_given_is_known():
    board = "hand: [Gate], this_turn: {lands: 1, spells: [Zap]}"
    holds("", "{cannot: {play: Gate}}", board)
    state = played("[]", board, "this_turn: {lands: 0}").state
    assert state.this_turn("cast")[0].seen[0].values.name == "Zap"
    assert "play" not in state.marks[PAST_NOT_GIVEN]
    assert "cast" in state.marks[PAST_NOT_GIVEN]


def test_each_spot_is_one_physical_card():
    playthrough = played("[]", "hand: [2 Cub, Ox]")
    assert playthrough.state.objects[playthrough.spots[Spot(0, Zone.HAND, 2)]].printed.name == "Ox"
    assert len(set(playthrough.spots.values())) == 43


def test_a_link_to_nothing_is_an_error():
    result = verdict("[]", "battlefield: [{card: Cloak, attached_to: Ox}]")
    assert (result.status, "names nothing" in result.message) == ("error", True)


def test_an_entrys_unused_answer_fails():
    assert verdict("[]", "battlefield: [{card: Cub, choices: [red]}]").status == "fail"


@pytest.mark.parametrize(
    ("entry", "cause"), [("card: Zap, amount: 2", "is a spell"), ("card: Mage, ability: 1, kicked: 1", "is not cast")]
)
def test_a_key_that_means_nothing_on_the_stack_is_an_error(entry, cause):
    result = verdict("[]", "battlefield: [Mage]", more=f"stack: [{{{entry}, targets: [Bob]}}]")
    assert (result.status, cause in result.message) == ("error", True)
