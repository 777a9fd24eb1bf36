import pytest

from engine.scenario import editing
from engine.scenario.format import Entry
from engine.scenario.importers import into_library, looks_like_deck, parse_deck, read_deck
from engine.terms.errors import InputError
from engine.terms.zones import Zone
from tests.shared import ROOT, SHARED, needs_shared

SAMPLES = ROOT / "tests/samples"


def listed(deck):
    return [(card.count, card.name, card.section) for card in deck.cards]


@pytest.mark.parametrize("name", ["deck.txt", "deck.dek", "deck.cod"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_each_format_gives_the_same_deck(name, encoding, starter, tmp_path):
    text = (SAMPLES / name).read_text("utf-8")
    (path := tmp_path / "Sample.any").write_text(text, encoding, newline="\r\n")
    deck = read_deck(path, starter)
    assert looks_like_deck(text)
    assert deck.name == "Sample"
    assert listed(deck) == [(4, "Lim-Dûl's Vault", "main"), (2, "Fire // Ice", "main"), (3, "Fog", "sideboard")]
    assert [(card.name, card.suggestions[0]) for card in deck.unknown] == [("Lightnig Bolt", "Lightning Bolt")]


@pytest.mark.parametrize(
    "line",
    [
        *("2 delver of secrets", "2x Delver of Secrets", "Delver of Secrets x2", "- 2\tDelver of Secrets"),
        "2 Delver of Secrets / Insectile Aberration (ISD) 51 *F* #!Threat #Two words",
        "2x Delver of Secrets (isd) 51 [Creature] ^Have^",
        "2 [ISD:51] Delver of Secrets",
        "2 Delver of Secrets|ISD|1",
        "// a comment\nCreatures (2)\n2 Delver of Secrets",
    ],
)
def test_a_line_as_each_site_writes_it(line, starter):
    deck = parse_deck(line, starter)
    assert (listed(deck), deck.unknown) == ([(2, "Delver of Secrets", "main")], ())


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        ("4 Fog\n\n2 Murder\n", ["main", "sideboard"]),
        ("4 Fog\n\n20 Island", ["main", "main"]),
        ("4 Fog\n\n4 Murder\n\n4 Island", ["main", "main", "main"]),
        ("4 Fog\nSB: 2 Murder", ["main", "sideboard"]),
        ("4 Fog\nSIDEBOARD:\n2 Murder", ["main", "sideboard"]),
        ("Commander\n1 Progenitus\n\n4 Fog", ["commander", "main"]),
        ("1 Progenitus\n4 Fog\n\nCOMMANDER: Progenitus", ["main", "commander"]),
    ],
)
def test_sections(text, sections, starter):
    assert [card.section for card in parse_deck(text, starter).cards] == sections


def test_into_a_library(starter):
    deck = parse_deck("Commander\n1 Progenitus\nDeck\n9 Fog\n9 Island\n2 Murdr\nSideboard\n1 Rancor", starter)
    table = into_library(editing.empty_table(), 1, deck)
    assert table.players[1].zones == {
        Zone.LIBRARY: (Entry("Fog", 9), Entry("Island", 9)),
        Zone.COMMAND: (Entry("Progenitus", commander=True),),
        Zone.SIDEBOARD: (Entry("Rancor"),),
    }
    assert table.left_out[0].startswith("""Bob's deck. Line 6: 2 × unknown card "Murdr"; did you mean "Murder\"""")
    assert into_library(table, 1, deck) == table
    assert into_library(table, 1, deck, shuffled=True) == into_library(table, 1, deck, shuffled=True) != table
    mended = deck.corrected(deck.unknown[0], "Murder")
    assert (listed(mended)[3], mended.unknown) == ((2, "Murder", "main"), ())


def test_an_unknown_card_in_the_sideboard_is_listed(starter):
    table = into_library(editing.empty_table(), 0, parse_deck("4 Fog\nSideboard\n1 Murdr", starter))
    assert ['"Murdr"' in each for each in table.left_out] == [True]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n", "no cards"),
        ("999999 Island", "limit of 20,000"),
        ("Island\n" * 2001, "limit of 2,000"),
        ("<Deck>\n<Cards", "line 2: this is not valid XML"),
        ("<html/>", "not an MTGO or Cockatrice deck"),
        ("<Deck>" * 50, "limit of 40 levels"),
        ('<Deck><Cards Name="Fog" Quantity="two"/></Deck>', "whole number"),
        ('<!DOCTYPE Deck [<!ENTITY a "Fog">]><Deck/>', "no document type"),
    ],
    ids=range(8),
)
def test_bad_lists(text, cause, starter):
    with pytest.raises(InputError, match=cause):
        parse_deck(text, starter)


@pytest.mark.parametrize("name", ["format-1.yaml", "puzzle.pzl"])
def test_other_text_is_no_deck(name):
    assert not looks_like_deck((SAMPLES / name).read_text("utf-8"))


@needs_shared
def test_real_lists_lose_no_card(starter):
    sizes = {}
    for path in (SHARED / "data/formats/decks").iterdir():
        deck = read_deck(path, starter)
        sizes[path.name] = sum(card.count for card in (*deck.cards, *deck.unknown))
        assert not [card.name for card in deck.unknown if set(card.name) & set("(#*0123456789")]
    assert sizes == {
        "arena-importer-test.txt": 15,
        "arena-style-commander.txt": 100,
        "cockatrice.cod": 60,
        "mtgo.dek": 8,
        "moxfield-with-tags.txt": 20,
        "moxfield.txt": 100,
        "plain-with-sideboard.txt": 75,
    }


def test_attractions_and_stickers_go_to_their_own_piles(starter):
    deck = parse_deck("1 Fog\n\nATTRACTIONS:\n1 Clown Extruder\n\nSTICKERS:\n1 Giant Mana Cake", starter)
    assert into_library(editing.empty_table(), 0, deck).players[0].zones == {
        Zone.LIBRARY: (Entry("Fog"),),
        Zone.ATTRACTIONS: (Entry("Clown Extruder"),),
        Zone.STICKERS: (Entry("Giant Mana Cake"),),
    }
