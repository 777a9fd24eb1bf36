"""Files as people type and save them read as clean ones do, or get a message that names the cause."""

import re

import pytest

from engine.scenario.files import Broken, load, load_each, loads, loads_each
from engine.scenario.format import Ref
from engine.terms.errors import InputError
from engine.terms.printed import PrintedCard, PrintedFace
from engine.terms.zones import Zone

CLEAN = """\
title: "Lim-Dûl's test"
players:
  - name: Alice
    mana: "{G}"
    battlefield:
      - 3 Island
      - {card: Grizzly Bears, tapped: true}
  - name: Bob
    hand: ["Lightning Bolt"]
script:
  - cast: Lightning Bolt
    targets: [Alice]
  - resolve: all
"""
SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
}
TYPED = {
    "curly quotes": re.sub(r'"(.*?)"', r"“\1”", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "tabs": re.sub(r"(?m)^(?:  )+", lambda indent: "\t" * (len(indent[0]) // 2), CLEAN),
    "tab after a colon": CLEAN.replace("name: ", "name:\t"),
    "code fence": f"Is this right?\n```yaml\n{CLEAN}```\nThanks!",
    "indented": re.sub(r"(?m)^", "    ", CLEAN),
    "letter case": CLEAN.replace("players", "Players").replace("tapped: true", "TAPPED: Yes").replace("all", "All"),
    "3x": CLEAN.replace("3 Island", "3x Island"),
    "x3": CLEAN.replace("3 Island", "Island x3"),
    "bare mana": CLEAN.replace('"{G}"', "{G}"),
    "no brackets": CLEAN.replace("[Alice]", "Alice"),
    "markers": f"---\n{CLEAN}...\n",
}


class Cards:
    def __init__(self, *names):
        self.names = names

    def find(self, name):
        return PrintedCard(name, (PrintedFace(name),)) if name in self.names else None

    def suggest(self, name):
        return []


AWKWARD = Cards(
    *("Gadwick, the Wizened", "Circle of Protection: Red", "+2 Mace", "1996 World Champion", "Island"),
    *("Orim, Samite Healer", "Orim", "Samite Healer"),
)


def board(zone, rest=""):
    return f"players:\n  - name: Alice\n    battlefield: {zone}\n  - name: Bob\n{rest}"


@pytest.mark.parametrize("form", [*SAVED, *TYPED])
def test_a_file_reads_as_the_clean_one(form, tmp_path, starter):
    (path := tmp_path / "case.yaml").write_bytes(SAVED.get(form) or TYPED[form].encode())
    assert load(path, starter) == loads(CLEAN)


@pytest.mark.parametrize(
    ("zone", "cards"),
    [
        ("[Gadwick, the Wizened, 2 Island]", [(1, "Gadwick, the Wizened"), (2, "Island")]),
        ("[{card: Gadwick, the Wizened, tapped: true}]", [(1, "Gadwick, the Wizened")]),
        ("[Circle of Protection: Red]", [(1, "Circle of Protection: Red")]),
        ("\n      - 2 Circle of Protection: Red", [(2, "Circle of Protection: Red")]),
        ("\n      - card: Circle of Protection: Red", [(1, "Circle of Protection: Red")]),
        ("[+2 Mace, 2 +2 Mace, 1996 World Champion]", [(1, "+2 Mace"), (2, "+2 Mace"), (1, "1996 World Champion")]),
        ('["Orim, Samite Healer"]', [(1, "Orim, Samite Healer")]),
        ('["Orim", "Samite Healer"]', [(1, "Orim"), (1, "Samite Healer")]),
    ],
)
def test_awkward_names(zone, cards):
    (scenario,) = loads(board(zone), names=AWKWARD)
    assert [(entry.count, entry.card) for entry in scenario.players[0].zones[Zone.BATTLEFIELD]] == cards


def test_a_list_that_reads_two_ways_asks_for_quotes():
    with pytest.raises(InputError, match=r'line 3: .*"Orim, Samite Healer" or "Orim", "Samite Healer"'):
        loads(board("[Orim, Samite Healer]"), names=AWKWARD)


def test_yaml_gives_no_surprises():
    (scenario,) = loads("rules: [603.10]\ntitle: 1:30\nplayers: [{name: No}, {name: 007}]\nscript: [{pass: no}]")
    assert (scenario.rules, scenario.title) == (("603.10",), "1:30")
    assert [player.name for player in scenario.players] == ["No", "007"]
    assert scenario.script[0].by == "No"


def test_unquoted_symbols_in_a_script():
    script = "script:\n  - activate: Island\n    ability: {T}: Add {U}\n    choices: [{G}, {U}]\n"
    (step,) = loads(board("[Island]", script))[0].script
    assert step.ability == "{T}: Add {U}"
    assert [answer.refs for answer in step.choices] == [(Ref("{G}"),), (Ref("{U}"),)]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (board("[Lightnig Bolt]"), 3, 'unknown card "Lightnig Bolt"; did you mean "Lightning Bolt"'),
        (board("[{card: Island, taped: true}]"), 3, 'unknown key "taped"; did you mean "tapped"'),
        (board("[]", "    life: 3\n    life: 4"), 6, '"life" is given twice, first on line 5'),
        (board("[]", "script:\n  - pass: Bobb"), 6, 'unknown player "Bobb"; did you mean "Bob"'),
        (board("[]", "turn: {step: upkep}"), 5, 'did you mean "upkeep"'),
        (board("[Island"), 3, "bracket"),
        (board("[{card: Island, count: 2, id: a}]"), 3, "an id labels one card"),
        (board("[{card: Island, id: a}, {card: Island, id: A}]"), 3, "already names"),
        (board("[]", "    life: lots"), 5, "whole number"),
        (board("[]", "script:\n  - cast: Fog\n    resolve: 1"), 6, "its own dash"),
        ("format: 2\nnew_key: 1", 1, "upgrade"),
        ("players: [Alice]", 1, "2 to 6 players"),
        ("# nothing\n", 1, "no scenario"),
        ("title: a\x00", 1, "not plain text"),
    ],
)
def test_a_mistake_gets_the_file_the_line_and_the_cause(text, line, cause, starter):
    with pytest.raises(InputError) as caught:
        loads(text, "case.yaml", starter)
    assert str(caught.value).startswith(f"case.yaml, line {line}: ")
    assert cause in caught.value.cause


def test_one_broken_scenario_does_not_hide_the_others():
    first, broken, last = loads_each(f"{CLEAN}---\ntitle: Bad\nplayers: [\n---\n{CLEAN}")
    assert first == last == loads(CLEAN)[0]
    assert (broken.title, broken.error.line) == ("Bad", 16)


@pytest.mark.parametrize("name", ["missing.yaml", "."])
def test_a_file_that_cannot_be_read(name, tmp_path):
    (broken,) = load_each(tmp_path / name)
    assert isinstance(broken, Broken)
    assert "cannot read the file" in broken.error.cause
