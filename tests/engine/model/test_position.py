from engine.model.position import position_key
from engine.scenario.files import loads
from engine.scenario.playing import play
from tests.playing import LIBRARY, played

BLINK = "{move: Cub, to: exile}, {move: Cub, to: battlefield}"
CLOCK = """{name: Clock, type: Artifact, text: "{0}: Untap Clock. If this is the third time this ability has resolved
  this turn, untap all lands."}"""


def key(steps, **options):
    return position_key(played(f"[{steps}]", "battlefield: [Cub, Ox], hand: [Gate]").state, **options)


def test_new_ids_and_timestamps_do_not_make_a_new_position():
    assert key(BLINK) == key(f"{BLINK}, {BLINK}")
    assert hash(key(BLINK)) == hash(key(f"{BLINK}, {BLINK}"))


def test_what_can_be_seen_does():
    assert len({key(""), key("{adjust: Cub, tapped: true}"), key("{adjust: Bob, life: 3}"), key("{pass: Alice}")}) == 4


def test_history_counts_only_if_something_reads_it():
    there_and_back = "{adjust: Bob, life: 21}, {adjust: Bob, life: 20}"
    assert key(there_and_back) == key("")
    assert key(there_and_back, history=["gain life"]) != key("", history=["gain life"])
    assert key("{play: Gate}, {move: Gate, to: hand}") != key("")


def test_the_order_of_timestamps_may_be_ignored():
    blink_ox = BLINK.replace("Cub", "Ox")
    assert key(f"{BLINK}, {blink_ox}") != key(f"{blink_ox}, {BLINK}")
    assert key(f"{BLINK}, {blink_ox}", ordered=False) == key(f"{blink_ox}, {BLINK}", ordered=False)


def test_the_timestamp_of_a_keyword_counter_counts():
    counter = "{adjust: Cub, counters: {flying: 1}}"
    effect = "{effect: Target creature loses flying until end of turn., targets: [Cub]}"
    assert key(f"{counter}, {effect}") != key(f"{effect}, {counter}")


def test_the_storm_count_matters_if_a_card_has_storm():
    def after(steps, card):
        return position_key(played(f"[{steps}]", f"hand: [Some, {card}]").state)

    cast, put = "{cast: Some, targets: []}, {resolve: all}", "{move: Some, to: graveyard}"
    assert after(cast, "Cub") == after(put, "Cub")
    assert after(cast, "Grapeshot") != after(put, "Grapeshot")


def test_resolutions_matter_as_far_as_an_ability_counts_them():
    def after(times):
        steps = ", ".join(["{activate: Clock}, {resolve: all}"] * times)
        text = f"players: [{{name: Alice, battlefield: [Clock]}}, {{name: Bob}}]\nscript: [{steps}]\ncards: [{CLOCK}]"
        return position_key(play(loads(text, "test.yaml", LIBRARY)[0], LIBRARY).state)

    assert len({after(1), after(2), after(3)}) == 3
    assert after(3) == after(4)
