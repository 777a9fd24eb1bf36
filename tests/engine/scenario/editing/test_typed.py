import pytest

from engine.scenario import editing
from engine.scenario.editing.typed import complete, read_line
from engine.scenario.files import loads
from engine.scenario.format import Entry, Ref, StackEntry, TurnSpec
from engine.terms.zones import TurnStep, Zone

FIELD = Zone.BATTLEFIELD
EMPTY = editing.empty_table()


@pytest.fixture
def typed(starter):
    def typed(line, scenario=EMPTY):
        reading = read_line(line, scenario, starter)
        assert not reading.problem
        return reading.scenario

    return typed


@pytest.mark.parametrize(
    ("line", "seat", "zone", "entry"),
    [
        ("bob 3 island tapped", 1, FIELD, Entry("Island", 3, tapped=True)),
        ("alice hand bolt", 0, Zone.HAND, Entry("Lightning Bolt")),
        ("Bob's gy lightnig blot x2", 1, Zone.GRAVEYARD, Entry("Lightning Bolt", 2)),
        ("murder", 0, Zone.HAND, Entry("Murder")),
        ("2/2 black Zombie creature", 0, FIELD, Entry("2/2 black Zombie creature", token=True)),
        (
            "2 1/1 white spirit creature with flying tapped",
            *(0, FIELD, Entry("1/1 white Spirit creature with flying", 2, tapped=True, token=True)),
        ),
        ("treasure", 0, FIELD, Entry("Treasure Token", token=True)),
        ("willbender face down", 0, FIELD, Entry("Willbender", face_down=True)),
        ("grizzly with 2 +1/+1 counters, 1 damage", 0, FIELD, Entry("Grizzly Bears", counters={"+1/+1": 2}, damage=1)),
        ("jace mind loyalty 5", 0, FIELD, Entry("Jace, the Mind Sculptor", counters={"loyalty": 5})),
        ("ranger class level 2", 0, FIELD, Entry("Ranger Class", level=2)),
        ("fleecemane monstrous, goaded by bob", 0, FIELD, Entry("Fleecemane Lion", monstrous=True, goaded_by=("Bob",))),
        ("hill giant manifested", 0, FIELD, Entry("Hill Giant", face_down=True, face_down_by="manifest")),
        ("behold the multi foretold", 0, Zone.EXILE, Entry("Behold the Multiverse", foretold=True)),
        (
            "jace beleren activated +2 entered this turn",
            0,
            FIELD,
            Entry("Jace Beleren", activated=("+2",), entered=True),
        ),
        (
            "grizzly cast from gy chosen color red",
            0,
            FIELD,
            Entry("Grizzly Bears", cast_from=Zone.GRAVEYARD, chosen={"color": "red"}),
        ),
        ("insectile", 0, FIELD, Entry("Insectile Aberration")),
        ("mana leak", 0, Zone.HAND, Entry("Mana Leak")),
        ("life and limb tapped", 0, FIELD, Entry("Life and Limb", tapped=True)),
        ("2 path to exile in graveyard", 0, Zone.GRAVEYARD, Entry("Path to Exile", 2)),
        ("sylvan library", 0, FIELD, Entry("Sylvan Library")),
        ("bob command progenitus", 1, Zone.COMMAND, Entry("Progenitus", commander=True)),
    ],
)
def test_cards(line, seat, zone, entry, typed):
    assert typed(line).players[seat].zones == {zone: (entry,)}


def test_a_library_takes_cards_on_top(typed):
    cards = typed("library fog; library island").players[0].zones[Zone.LIBRARY]
    assert [entry.card for entry in cards] == ["Island", "Fog", "Wastes"]


def test_cards_are_tied_to_what_is_on_the_table(typed):
    table = typed("tarmogoyf attacking; rancor on goyf; bob grizzly blocking goyf; bolt targeting alice's goyf")
    goyf = Ref(table.players[0].zones[FIELD][0].id)
    assert table.players[0].zones[FIELD][1].attached_to == goyf
    assert table.players[1].zones[FIELD][0].blocking == (goyf,)
    assert table.stack == (StackEntry("Lightning Bolt", by="Bob", targets=(goyf,)),)


def test_settings(typed):
    table = typed('players 3; bob life 7; life -2; 3 poison; mana uu; monarch; emblem "A; b."; turn; turn 4; upkeep')
    bob = table.players[1]
    assert (bob.life, bob.counters, bob.mana, bob.monarch, bob.emblems) == (
        5,
        {"poison": 3},
        "{U}{U}",
        True,
        ("A; b.",),
    )
    assert (len(table.players), table.turn) == (3, TurnSpec(4, "Bob", TurnStep.UPKEEP))
    table = typed("free mana; it is night; title A test; bob rename Nicol Bolas; nicol bolas effect Draw a card.")
    assert (table.free_mana, table.day_night, table.title, table.effects[0].by) == (
        True,
        "night",
        "A test",
        "Nicol Bolas",
    )


def test_custom_cards_come_first(typed):
    (table,) = loads("players: [Alice, Bob]\ncards: [{name: Bolt Golem, type: Artifact}]")
    assert typed("bolt", table).players[0].zones == {FIELD: (Entry("Bolt Golem"),)}


def test_the_preview_says_what_will_happen(starter):
    reading = read_line("bob 3 island tapped; life 7", EMPTY, starter)
    assert (reading.preview, reading.seat) == ("Put 3 × Island onto Bob's battlefield, tapped. Bob has 7 life.", 1)


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("qqqqzz", 'No card is named "qqqqzz"'),
        ("bob", "Type a card's name"),
        ("rancor on qqq", 'Nothing on the table is called "qqq"'),
        ("life lots", "life 7"),
        ("bolt tapped", "Only a permanent can be tapped"),
        ("hand treasure", "111.7"),
        ("players 9", "2 to 6"),
    ],
)
def test_a_line_with_a_problem_changes_nothing(line, problem, starter):
    reading = read_line(f"island; {line}", EMPTY, starter)
    assert problem in reading.problem
    assert reading.scenario == EMPTY


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("bo", "Bob "),
        ("bob gra", "bob graveyard "),
        ("fog; bob 2 grizz tapped", "fog; bob 2 Grizzly Bears tapped"),
        ("island tap", "island tapped "),
        ("player Zed; ze", "player Zed; Zed "),
    ],
)
def test_completions(line, first, starter):
    assert complete(line, EMPTY, starter)[0].line == first


def test_commas_list_cards_unless_they_are_part_of_a_name(typed, starter):
    alice, bob = typed("hardened scales, 2 island tapped; bob hand jace, the mind sculptor, grizzly, bolt").players
    assert alice.zones[FIELD] == (Entry("Hardened Scales"), Entry("Island", 2, tapped=True))
    assert [each.card for each in bob.zones[Zone.HAND]] == [
        "Jace, the Mind Sculptor",
        "Grizzly Bears",
        "Lightning Bolt",
    ]
    assert '"qqqq"' in read_line("island, qqqq", EMPTY, starter).problem


def test_a_command_of_one_word_beats_a_card_of_that_name_unless_a_zone_is_given(typed):
    (table,) = loads("players: [Alice, Bob]\ncards: [{name: Blessing, type: Instant}]")
    alice = typed("blessing; hand blessing", table).players[0]
    assert (alice.citys_blessing, alice.zones) == (True, {Zone.HAND: (Entry("Blessing"),)})
