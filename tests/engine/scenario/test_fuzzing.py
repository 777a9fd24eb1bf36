"""Whatever a parser is given, the outcome is a result that can be saved, or a clear error."""

import os
from random import Random

import pytest
from attrs import evolve

from engine.scenario import editing
from engine.scenario.editing.typed import complete, read_line
from engine.scenario.files import Broken, dumps, load_each, loads, loads_each
from engine.scenario.format import Entry, Ref, Seat, Step
from engine.scenario.importers import into_library, parse_deck
from engine.scenario.playing import check
from engine.terms.errors import InputError
from engine.terms.zones import Zone
from tests.shared import ROOT

SAMPLES = ROOT / "tests/samples"
ROUNDS = int(os.environ.get("STACKWISE_FUZZ_ROUNDS", "100"))
SCRAPS = [
    *"[]{}:,;|=#&*!?-'\"“”\t\n <>/\\%@`²٣İß\x00\xa0\u2028",
    *(": ", "\n  - ", "---\n", "```", "{G}", "null", "~", "no", "0", "-1", "9" * 40, "&a ", "*a", "<<: ", "x3", "->"),
    *("t:", "T:", "|Id:1", "Bob", " on ", " tapped", " ability", "3 "),
]
LINE = "bob 3 island tapped; bears with 2 +1/+1 counters attacking; rancor on bears; bob life 7; bolt x=1 targeting bob"
STATUS_LINE = (
    "ranger class level 2; bears cloaked goaded by bob; jace beleren activated +2 cast from gy chosen color red; "
    "speed 2; tempted 1; already cast fog; effect giant growth targeting bears"
)


def mutants(text):
    random = Random(text)
    for _ in range(ROUNDS):
        mutant = text
        for _ in range(random.randint(1, 3)):
            at, other = random.randrange(len(mutant) + 1), random.randrange(len(text))
            put = random.choice(["", random.choice(SCRAPS), random.choice(SCRAPS), text[other : other + 12]])
            mutant = mutant[:at] + put + mutant[at + random.choice([0, 0, 1, 4, 15]) :]
        yield mutant


def assert_can_be_saved(scenario):
    assert loads(dumps(scenario)) == [scenario], dumps(scenario)


@pytest.mark.parametrize("name", ["format-1.yaml", "format-1-statuses.yaml", "puzzle.pzl"])
def test_scenarios_and_puzzles(name, starter):
    for text in mutants((SAMPLES / name).read_text("utf-8")):
        for found in loads_each(text, name, starter):
            if isinstance(found, Broken):
                assert found.error.file == name
                assert found.error.line > 0, found.error
            else:
                assert_can_be_saved(found)


def test_a_board_that_opens_plays_or_says_why_not(starter):
    for text in mutants((SAMPLES / "format-1-statuses.yaml").read_text("utf-8")):
        for found in loads_each(text, "", starter):
            verdict = check(found, starter)
            assert "the engine has a fault" not in verdict.message, f"{text}\n{verdict.detail}"


def test_pictures(tmp_path):
    path, whole = tmp_path / "picture.png", load_each(SAMPLES / "format-1.png")
    for text in mutants((SAMPLES / "format-1.png").read_bytes().decode("latin-1")):
        path.write_bytes(text.encode("latin-1", "replace"))
        found = load_each(path)
        assert found == whole or all(isinstance(each, Broken) for each in found)


@pytest.mark.parametrize("name", ["deck.txt", "deck.dek", "deck.cod"])
def test_decks(name, starter):
    for text in mutants((SAMPLES / name).read_text("utf-8")):
        try:
            deck = parse_deck(text, starter)
        except InputError as error:
            assert error.line > 0
        else:
            assert_can_be_saved(into_library(editing.empty_table(), 0, deck))


@pytest.mark.parametrize("text", [LINE, STATUS_LINE], ids=["cards", "statuses"])
def test_typed_lines(text, starter):
    table = editing.empty_table()
    for line in mutants(text):
        reading = read_line(line, table, starter)
        assert reading.scenario == table if reading.problem else reading.preview
        assert_can_be_saved(reading.scenario)
        assert all(completion.label for completion in complete(line, table, starter))


def test_any_text_is_written_so_that_it_reads_back():
    random = Random(1)
    for _ in range(ROUNDS):
        text = "".join(random.choices([*SCRAPS, "word"], k=random.randint(1, 5)))
        name = " ".join(f"A{text}".split())
        seat = Seat(name, zones={Zone.HAND: (Entry(name + "s"), Entry("Fog"))})
        step = Step("cast", Ref(name), targets=(Ref(name), Ref("Fog")), note=text)
        assert_can_be_saved(evolve(editing.empty_table(), players=(seat, Seat("B")), title=text, script=(step,)))
