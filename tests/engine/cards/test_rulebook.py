import pytest

from engine.cards.edition import played_edition
from engine.cards.importing import import_files
from engine.cards.rulebook import REFERENCE, Rule, Rulebook
from engine.cards.sources.rules import read_rulebook
from tests.card_data import RULES, fill
from tests.shared import SHARED, needs_shared


@pytest.fixture(scope="module")
def played():
    return read_rulebook((SHARED / "data" / "comprehensive-rules.txt").read_text(encoding="utf-8"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_rules_examples_and_glossary_are_read_however_they_were_saved(library, encoding):
    fill(library, RULES.replace("\n\n", "\n\xa0\n").replace("\n", "\r\n").encode(encoding))
    book = library.rulebook()
    assert list(book.rules) == ["1", "100", "100.1", "100.2", "100.2a", "100.2b"]
    assert book.rule("CR 100.2A.").examples == ("Alice digs a burrow.",)
    assert [term.name for term in book.glossary] == ["Burrow", "Wombat"]


def test_search_finds_terms_words_and_numbers():
    book = read_rulebook(RULES)
    assert book.search("wombat")[0].name == "Wombat"
    assert [rule.number for rule in book.search("sleeping wom")] == ["100.1"]
    assert [rule.number for rule in book.search("100.2")] == ["100.2", "100.2a", "100.2b"]
    assert book.search('" OR ( * NEAR') == []


def test_cross_references_are_told_from_other_numbers():
    assert REFERENCE.findall("See rules 704.5f and 510.1, rule 613 and section 8; 100 cards.") == [
        "704.5f",
        "510.1",
        "613",
        "8",
    ]


@needs_shared
def test_the_shipped_fingerprints_are_those_of_the_played_edition(played):
    assert played.edition == played_edition()
    assert not any(played.locate(number).note for number in played.rules)


@needs_shared
def test_an_older_edition_is_told_apart(library, played):
    report = import_files(library, [SHARED / "data" / "comprehensive-rules-2026-06-19.txt"])
    book = library.rulebook()
    assert book.date == "June 19, 2026"
    assert any("not the edition" in line for line in report.lines())
    assert "worded differently" in library.rule_flag("605.1a")
    assert library.rule_flag("704.5f") == ""
    moved = book.locate("704.5z")
    assert (moved.number, moved.reworded) == ("704.5y", False)
    assert book.rules["704.5y"].text == played.rules["704.5z"].text
    assert book.locate("704.5y").number != "704.5y"


@needs_shared
def test_a_rule_that_is_both_renumbered_and_reworded_is_followed(played):
    rules = dict(played.rules)
    rules["704.5ff"] = Rule("704.5ff", rules.pop("704.5g").text + " Always.")
    citation = Rulebook("Later", rules.values(), ()).locate("704.5g")
    assert (citation.number, citation.reworded) == ("704.5ff", True)
