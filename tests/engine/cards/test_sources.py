import bz2
import gzip
import io
import json
import lzma
import random
import zipfile

import pytest

from engine.cards.importing import import_files
from engine.terms.errors import InputError
from tests.card_data import RULES, card, fill, json_lines, ruling
from tests.shared import SHARED, needs_shared

FORMATS = SHARED / "data" / "formats"
CARDS = [card("Lim’s Öwl"), card("Test Crow")]
LINES = json_lines(*CARDS)
SAMPLES = {  # Different cards, tokens, rulings and things skipped.
    "mtgjson/AtomicCards-sample.json": (85, 0, 97, 0),
    "scryfall/card-Food_Token.json": (0, 1, 0, 0),
    "scryfall/card-Undercity.json": (0, 1, 0, 0),
    "scryfall/card-digital_only_card.json": (1, 0, 0, 0),
    "scryfall/card-english_double_faced_art_series_card.json": (0, 0, 0, 1),
    "scryfall/card-funny_card_with_acorn_security_stamp.json": (1, 0, 0, 0),
    "scryfall/card-funny_legal_card.json": (1, 0, 0, 0),
    "scryfall/card-missing_image_double_faced_card.json": (1, 0, 0, 0),
    "scryfall/card-non_english_double_faced_card.json": (1, 0, 0, 0),
    "scryfall/card-reversible_card.json": (1, 0, 0, 0),
    "scryfall/cards-2024.jsonl": (34, 1, 0, 0),
    "scryfall/cards-2026-07.jsonl": (16, 1, 0, 0),
    "scryfall/cards-old-array-shape.json": (9, 0, 0, 0),
    "scryfall/cards-other-layouts.jsonl": (4, 0, 0, 0),
    "scryfall/rulings-reply-2023.json": (0, 0, 2, 0),
}
LISTS = ["scryfall/bulk-data-2023-old-shape.json", "scryfall/bulk-data-2026-07-31.json"]


def zipped(*members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for number, member in enumerate(members):
            archive.writestr(f"{number}.json", member)
    return packed.getvalue()


@needs_shared
def test_every_sample_is_listed():
    found = {
        f"{path.parent.name}/{path.name}" for kind in ("scryfall", "mtgjson") for path in (FORMATS / kind).iterdir()
    }
    assert found == {*SAMPLES, *LISTS}


@needs_shared
@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_is_read_and_reading_it_again_changes_nothing(library, name):
    report = import_files(library, [FORMATS / name])
    assert (report.cards, report.tokens, report.rulings, report.skipped.total()) == SAMPLES[name]
    before = library.path.read_bytes()
    assert not import_files(library, [FORMATS / name]).changed
    assert library.path.read_bytes() == before


@needs_shared
@pytest.mark.parametrize("name", LISTS)
def test_the_list_of_downloads_is_not_mistaken_for_cards(library, name):
    with pytest.raises(InputError, match="list of downloads"):
        import_files(library, [FORMATS / name])


@needs_shared
def test_layouts_keep_their_faces_and_facts(library):
    import_files(library, [FORMATS / name for name in SAMPLES])
    assert [face.cost for face in library.find("Stomp").faces] == ["{2}{R}", "{1}{R}"]
    assert library.find("fire/ice").layout == "split"
    assert library.find("Insectile Aberration").faces[1].colors == "U"
    assert library.find("Arlinn, the Pack's Hope").faces[0].loyalty == "4"
    assert library.find("Heroic Stanza").layout == "prepare"
    assert library.entry("Hanweir Garrison").meld.result == "Hanweir, the Writhing Township"
    assert [face.name for face in library.find("Stitch in Time").faces] == ["Stitch in Time"]
    assert library.find("Itlimoc, Cradle of the Sun").faces[1].type_line == "Legendary Land"
    assert library.find("Undercity").faces[0].name == "Undercity"
    assert library.find("Snake").faces[0].name == "Snake Token"
    assert not library.entry("Aerialephant").joke
    assert library.entry("Form of the Approach of the Second Sun").joke
    assert not library.entry("Echoing Equation").art


def test_mtgjson_is_turned_into_oracle_form(library):
    face = {"name": "Test Walker", "type": "Planeswalker", "layout": "normal", "loyalty": "3", "text": "[+1]: Scry 1."}
    face["rulings"] = [{"date": "2020-01-01", "text": "It walks."}]
    fill(library, json.dumps({"meta": {}, "data": {"Test Walker": [face]}}))
    assert library.find("Test Walker").faces[0].text == "+1: Scry 1."
    assert [each.text for each in library.rulings("Test Walker")] == ["It walks."]


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(LINES, id="lines"),
        pytest.param(LINES.replace(b"\n", b"\r\n\r\n"), id="crlf"),
        pytest.param(json.dumps(CARDS, indent=2).encode(), id="array"),
        pytest.param(json.dumps({"object": "list", "data": CARDS}).encode(), id="list"),
        *(
            pytest.param(LINES.decode().encode(name), id=name)
            for name in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")
        ),
        *(pytest.param(packer.compress(LINES), id=packer.__name__) for packer in (gzip, bz2, lzma)),
        pytest.param(zipped(LINES), id="zip"),
    ],
)
def test_packing_and_encoding_do_not_matter(library, data):
    assert fill(library, data).cards == 2
    assert library.find("lim's owl").name == "Lim’s Öwl"


def test_what_is_skipped_is_counted(library):
    report = fill(library, card("A"), card("B", layout="art_series"), card("C", layout="front_card"))
    assert report.lines()[1:] == ["Skipped 1: art card.", 'Skipped 1: unknown layout "front_card".']


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[]", "no cards"),
        (LINES[:-30], "line 2: the file is cut off"),
        (json.dumps(CARDS).encode()[:-1], "cut off"),
        (gzip.compress(LINES, mtime=0)[:-9], "cut off"),
        (zipped(LINES, LINES), "exactly one file"),
        (b"<html>Not found</html>", "web page"),
        (b"%PDF-1.7", "PDF"),
        (b"4 Lightning Bolt", "not card data"),
        (b'{"hello": 1}', "not card data"),
        (b'{"object": "error", "details": "Slow down"}', "Slow down"),
        (LINES + b"{oops, this is not JSON at all}\n", "line 3: not valid JSON"),
        (json_lines(card("A"), card("B", colors=3)), 'line 2: "colors" should be a list'),
        (b"[" * 100_000, "nested too deeply"),
        (RULES.partition("100.2b")[0].encode(), "cut off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(library, data, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        fill(library, data)
    assert "file-0" in str(refusal.value)
    assert not library.home.exists()


def test_fields_of_any_type_give_a_result_or_a_clear_error(library):
    chance, outcomes = random.Random(1), set()
    values = [None, True, -1, 1e400, "", "x", "\ud800", [], [None], [{}], {}, {"a": []}, [{"name": "F"}]]
    keys = [*card("A"), "card_faces", "all_parts", "image_uris", "keywords", "edhrec_rank", "comment", "data"]
    for _ in range(150):
        record = chance.choice([card("A"), card("A", layout="reversible_card"), ruling("A", "Text.")])
        record |= {chance.choice(keys): chance.choice(values) for _ in range(2)}
        try:
            outcomes.add(fill(library, json.dumps(record)).changed)
        except InputError:
            outcomes.add("refused")
    assert outcomes == {True, False, "refused"}
