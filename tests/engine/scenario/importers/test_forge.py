import pytest

from engine.scenario.files import dumps, load, loads
from engine.scenario.format import Answer, Entry, Ref, StackEntry, Step, TurnSpec
from engine.terms.errors import InputError
from engine.terms.zones import TurnStep, Zone
from tests.shared import ROOT, SHARED, needs_shared


@pytest.fixture
def puzzle(starter):
    return load(ROOT / "tests/samples/puzzle.pzl", starter)[0]


def test_the_game_is_carried_over(puzzle):
    player, opponent = puzzle.players
    assert (puzzle.title, puzzle.notes.splitlines()[:3]) == ("A sample", ["Win.", "Good luck.", "Goal: Survive"])
    assert puzzle.turn == TurnSpec(3, "Opponent", TurnStep.ATTACKERS)
    assert puzzle.script == (Step("go_to", step=TurnStep.BLOCKERS),)
    assert puzzle.stack == (StackEntry("Lightning Bolt", by="Opponent", targets=(Ref("Player"),)),)
    assert (player.life, player.counters, player.mana, player.this_turn.lands) == (4, {"energy": 2}, "{U}{G}", 1)
    assert opponent.zones[Zone.LIBRARY] == ()


def test_the_cards_are_carried_over(puzzle):
    player, opponent = puzzle.players
    assert player.zones[Zone.BATTLEFIELD] == (
        Entry("Island", 2, tapped=True),
        Entry("Grizzly Bears", id="card-1", counters={"+1/+1": 2, "-1/-0": 1}, damage=1, summoning_sick=True),
        Entry("Rancor", attached_to=Ref("card-1"), owner="Opponent"),
        Entry("Insectile Aberration"),
        Entry("Clone", choices=(Answer("value", (Ref("card-1"),)),)),
        Entry("Painter's Servant", choices=(Answer("value", (Ref("blue"),)),)),
        Entry("Oblivion Ring", id="card-3"),
    )
    assert opponent.zones[Zone.EXILE] == (Entry("Sol Ring", id="card-2", exiled_with=Ref("card-3")),)
    assert opponent.zones[Zone.BATTLEFIELD][0] == Entry("Serra Angel", attacking=Ref("Player"), monstrous=True)


def test_what_is_not_carried_over_is_listed(puzzle):
    parts = ['"Lightnig Bolt"; did you mean "Lightning Bolt"', '"Giant Growth"', '"Survive"']
    assert len(puzzle.left_out) == len(parts)
    assert all(part in sentence for part, sentence in zip(parts, puzzle.left_out, strict=True))


@pytest.mark.parametrize(
    ("written", "token"),
    [
        ("T:wb_1_1_spirit_flying", "1/1 white and black Spirit creature with flying"),
        ("T:c_1_1_a_thopter_flying", "1/1 colorless Thopter artifact creature with flying"),
        ("T:w_2_2_knight_first_strike", "2/2 white Knight creature with first strike"),
        ("T:c_a_treasure_sac", "Treasure"),
        ("T:role_young_hero", "Young Hero"),
        ("t:Wolf,P:2,T:2,Cost:no cost,Color:G,Types:Creature-Wolf,Keywords:,Image:x", "2/2 green Wolf creature"),
        (
            "t:Cell,P:0,T:0,Types:Artifact|Ability:Tap",
            'colorless artifact named Cell with "{1}, {T}, Sacrifice this token: Add {G}."',
        ),
    ],
)
def test_tokens(written, token, starter):
    ability = "AbilityTap=AB$ Mana | Cost$ 1 T Sac<1/CARDNAME> | SpellDescription$ Add {G}."
    (puzzle,) = loads(f"p0battlefield={written}\n{ability}", names=starter)
    assert (puzzle.players[0].zones[Zone.BATTLEFIELD], puzzle.left_out) == ((Entry(token, token=True),), ())


@pytest.mark.parametrize(
    "line",
    [
        "p0battlefield=T:g_x_x_ooze",
        "p0battlefield=T:r_1_1_devil_burn",
        "p0battlefield=Rancor|Attaching:9",
        "p0battlefield=Island|FaceDown:Hidden",
        "p0sideboard=Island",
        "p0life=3",
        "not a key",
    ],
)
def test_nothing_is_dropped_in_silence(line, starter):
    assert len(loads(f"[state]\np0life=5\n{line}", names=starter)[0].left_out) == 1


def test_more_players():
    assert [player.life for player in loads("p0life=1\np2life=3")[0].players] == [1, 20, 3]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("p0life=many", "whole number"), ("activephase=MAIN3", "unknown phase"), ("p7life=1", "at most 6 players")],
)
def test_a_mistake_names_its_line(line, cause):
    with pytest.raises(InputError, match=f"a.pzl, line 2: .*{cause}"):
        loads(f"p1life=1\n{line}", "a.pzl")


@needs_shared
def test_forges_own_puzzles_open_with_all_their_cards():
    paths = list((SHARED / "data/formats/forge-puzzles").glob("*.pzl"))
    assert len(paths) == 25
    zones = ("battlefield", "play", "hand", "library", "graveyard", "exile", "command")
    for path in paths:
        (puzzle,) = load(path)
        lines = (line.partition("=") for line in path.read_text("utf-8").lower().splitlines())
        written = [card for key, _, cards in lines if key.endswith(zones) for card in cards.split(";") if card.strip()]
        assert sum(entry.count for seat in puzzle.players for zone in seat.zones.values() for entry in zone) == len(
            written
        )
        assert loads(dumps(puzzle)) == [puzzle]
