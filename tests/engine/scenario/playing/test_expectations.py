import pytest

from tests.playing import holds, played, verdict

ALICE = "battlefield: [{card: Mage, tapped: true}, 2 Cub, Mountain], hand: [Zap, Ox, Blast], exile: [King]"


def outcome(expectation):
    return verdict(f"[{{expect: [{expectation}]}}]", ALICE, more="")


@pytest.mark.parametrize(
    "expectation",
    [
        "{player: Alice, hand: 3, battlefield: 4, exile: 1, graveyard: 0, lost: false, counters: {poison: 0}}",
        "{player: Bob, exile: 0, mana: ''}",
        "{stack: []}",
        "{types: [creature, Bear], not_types: [Land, Wizard], colors: [G], mana_value: 1, count: 2}",
        "{card: Mage, abilities: ['{T}: Mage'], not_abilities: [flying], colors: [], attacking: false}",
        "{card: Zap, count: 0}",
        "{can: {cast: Zap}}",
        "{can: {cast: Blast}}",
        "{cannot: {cast: Blast, x: 1}}",
        "{cannot: {cast: Ox}}",
        "{cannot: {cast: Zap, targets: [Mountain]}}",
        "{cannot: {cast: Zap, by: Bob}}",
        "{cannot: {activate: Cub}}",
        "{cannot: {activate: Mountain, ability: Equip}}",
        "{cannot: {play: Ox}}",
    ],
)
def test_what_holds(expectation):
    assert outcome(expectation).message == ""


@pytest.mark.parametrize(
    ("expectation", "found"),
    [
        ("{player: Alice, life: 3}", "life 20"),
        ("{stack: 1}", "[]"),
        ("{card: Cub, pt: 3/3}", "Cub has pt 2/2"),
        ("{card: Cub, count: 1}", "2 such objects"),
        ("{card: Zap}", "Zap is in zone hand"),
        ("{card: Mage, abilities: none}", "Mage deals 1 damage"),
        ("{triggered: Mage, count: 1}", "count 0"),
        ("{can: {activate: Mage}}", "107.5"),
        ("{cannot: {cast: Zap}}", "legal"),
        ("{game: draw}", "not over"),
    ],
)
def test_a_failure_says_what_was_expected_and_found(expectation, found):
    result = outcome(expectation)
    assert result.status == "fail"
    assert found in result.message.partition("expected {")[2].partition("but found")[2]


@pytest.mark.parametrize(
    "expectation", ["{cannot: {cast: Slay}}", "{cannot: {cast: Ox, targets: [Slay]}}", "{triggered: Slay}"]
)
def test_a_name_that_fits_nothing_is_never_a_refusal(expectation):
    assert outcome(expectation).status == "error"


def test_can_gives_its_player_priority_and_changes_nothing():
    playthrough = played("[{expect: [{can: {cast: Zap}}]}]", bob="hand: [Zap]")
    assert (playthrough.problems, playthrough.timeline.event_count, playthrough.state.priority) == ([], 0, 0)


def test_triggers_are_counted_through_zone_changes():
    steps = "{move: Biter, to: battlefield}, {move: Biter, to: hand}, {move: Biter, to: battlefield}"
    holds(steps, "{triggered: Biter, count: 2}", "hand: [Biter]")


def test_a_draw():
    holds("", "{game: draw}, {player: Alice, lost: true, won: false}", "life: 0", "life: 0")


def test_variations_are_checked_too():
    result = verdict(more="variations: [{name: other, script: [{expect: [{stack: 1}]}]}]")
    assert (result.status, "other" in result.message) == ("fail", True)
