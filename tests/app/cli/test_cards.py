import argparse
import json

import pytest

from app.cli.cards import add_commands
from app.download import services
from engine.terms.errors import InputError
from tests.card_data import card, library, ruling, saved, server, status

__all__ = ["library", "server"]


@pytest.fixture
def cards(library, monkeypatch, capsys):
    """Runs `stackwise cards`, and gives the exit code and what it printed. Bad input counts as 2."""
    monkeypatch.setenv("STACKWISE_HOME", str(library.home))

    def run(*words):
        parser = argparse.ArgumentParser()
        add_commands(parser.add_subparsers())
        args = parser.parse_args(["cards", *map(str, words)])
        try:
            return args.run(args), capsys.readouterr().out
        except InputError as error:
            return 2, capsys.readouterr().out + str(error)

    return run


def test_import_show_and_undo(cards, library):
    owl = card("Test Owl", "{T}: Test Owl deals 2 damage to target creature.\nGyre and gimble.")
    assert cards("import", saved(library, owl), saved(library, ruling("Test Owl", "It hoots.")))[0] == 0
    code, shown = cards("show", "test", "owl")
    assert code == 0
    for words in (
        "Test Owl  {1}{U}",
        "Activated ability",
        "amount: 2",
        "Not read: stopped at",
        "2024-01-02  It hoots.",
    ):
        assert words in shown
    assert cards("undo")[0] == 0
    assert cards("show", "Test Owl")[0] == cards("undo")[0] == 2


def test_bad_input_is_refused_with_the_cause(cards, library):
    code, message = cards("import", saved(library, "<html>"))
    assert code == 2 and "web page" in message
    code, message = cards("show", "Lightning Blot")
    assert code == 2 and '"Lightning Bolt"' in message


def test_update_says_what_arrived_and_what_did_not(cards, server, monkeypatch):
    monkeypatch.setattr(services, "LIVE", server.services())
    server.replies["/rulings.gz"] = [status(404), server.replies["/rulings.gz"]]
    code, message = cards("update")
    assert code == 2 and "Read 1 card" in message and "404" in message
    code, message = cards("update")
    assert code == 0 and "cards are up to date" in message


def test_coverage_lists_each_card_and_ranks_causes(cards, library):
    many = [card(f"Test Bird {n}", "When this creature enters, gimble." if n % 2 else "Haste") for n in range(1000)]
    cards("import", saved(library, *many))
    lines = [json.loads(line) for line in cards("coverage", "--json")[1].splitlines()]
    assert [line["name"] for line in lines] == [each.name for each in library.cards()]
    assert {"name": "Test Bird 0", "supported": True, "unread": []} in lines
    assert {"name": "Test Bird 1", "supported": False, "unread": ["When this creature enters, gimble."]} in lines
    summary, _, _, commonest, *_ = cards("coverage")[1].splitlines()
    assert summary.startswith(f"{sum(line['supported'] for line in lines):,} of {len(lines):,} cards")
    assert commonest.split()[:3] == ["500", "500", "gimble"]
