import gzip

import pytest
from attrs import evolve

from app.download.art import cached_art, fetch_art
from app.download.client import Client, DownloadError
from app.download.update import update_library
from engine.cards.entry import Art
from engine.cards.importing import undo_import
from engine.terms.errors import InputError
from tests.card_data import RULES, card, cut_off, fill, json_lines, ruling, stall, status
from tests.shared import SHARED, needs_shared


def quietly(*_):
    pass


def update(library, server, progress=quietly, **options):
    return update_library(library, server.services(**options), progress)


def test_cards_rulings_and_rules_arrive(library, server):
    steps = []
    assert update(library, server, lambda doing, done, total: steps.append((doing, done, total))).failures == []
    assert [each.text for each in library.rulings("Test Owl")] == ["It hoots."]
    assert library.rulebook().date == "January 2, 2030"
    assert ("Downloading cards", *[len(server.replies["/cards.gz"])] * 2) in steps
    assert all(sent["User-Agent"].startswith("Stackwise/") and sent["Accept"] for _, sent in server.requests)


@needs_shared
@pytest.mark.parametrize("reply", ["bulk-data-2026-07-31.json", "bulk-data-2023-old-shape.json"])
def test_the_saved_replies_are_followed(library, server, reply):
    samples = SHARED / "data" / "formats" / "scryfall"
    listing = (samples / reply).read_text(encoding="utf-8").replace("https://", f"{server.url}/")
    server.replies["/bulk-data"] = listing.encode()
    for address in listing.split('"'):
        for folder, sample in (("/oracle-cards/", "cards-2026-07.jsonl"), ("/rulings/", "rulings-reply-2023.json")):
            if folder in address:
                server.replies[address.removeprefix(server.url)] = gzip.compress((samples / sample).read_bytes())
    result = update(library, server)
    assert (result.failures, result.report.cards, result.report.rulings) == ([], 16, 2)


def test_only_what_is_new_is_fetched(library, server):
    update(library, server)
    assert update(library, server).current == ["cards", "rulings"]
    assert server.paths.count("/cards.gz") == 1
    server.replies["/bulk-data"] = server.bulk_list("tuesday")
    server.replies["/rulings.gz"] = json_lines(ruling("Test Owl", "It never hoots."))
    update(library, server)
    assert [each.text for each in library.rulings("Test Owl")] == ["It never hoots."]


def test_an_update_that_changes_nothing_keeps_the_last_one_undoable(library, server):
    update(library, server)
    server.replies["/bulk-data"] = server.bulk_list("tuesday")
    assert not update(library, server).report.changed
    undo_import(library)
    assert library.find("Test Owl") is None
    assert update(library, server).report.added == 1


def test_redirects_are_followed(library, server):
    server.replies["/moved"] = server.replies["/cards.gz"]
    server.replies["/cards.gz"] = status(302, Location="/moved")
    assert update(library, server).report.cards == 1


@pytest.mark.parametrize("broken", [status(404), b"<html>Moved</html>"], ids=["404", "web page"])
def test_dead_rules_fall_back_to_the_other_address(library, server, broken):
    server.replies |= {
        "/Magic%20CompRules.txt": broken,
        "/fallback": status(307, Location="/new"),
        "/new": RULES.encode(),
    }
    assert update(library, server).failures == []
    assert library.rulebook()


def test_after_a_429_it_waits_and_tries_once_more(library, server):
    server.replies["/bulk-data"] = [status(429), server.replies["/bulk-data"]]
    steps = []
    assert update(library, server, lambda doing, *_: steps.append(doing)).failures == []
    assert any("busy" in doing for doing in steps)


@pytest.mark.parametrize(
    ("reply", "cause", "tries"),
    [
        (status(404), "404", 1),
        (status(503), "503", 1),
        (status(429), "too many requests", 2),
        (status(429, Retry_After=9999), "too many requests", 1),
        (status(302, Location="/cards.gz"), "loop", 5),
        (cut_off, "cut off", 1),
        (stall, "stalled", 1),
    ],
)
def test_a_failed_file_is_named_and_the_others_arrive(library, server, reply, cause, tries):
    good, server.replies["/cards.gz"] = server.replies["/cards.gz"], reply
    [failure] = update(library, server, timeout=1.5 if reply is stall else 10).failures
    assert failure.startswith("Cards: ") and cause in failure
    assert server.paths.count("/cards.gz") == tries
    assert library.rulebook() and not library.imported_count
    server.replies["/cards.gz"] = good
    assert update(library, server).report.added == 1


@pytest.mark.parametrize(
    "body", [gzip.compress(json_lines(card("Test Crow")))[:-9], b"<html>Sign in</html>"], ids=["cut", "page"]
)
def test_a_body_that_is_not_whole_card_data_changes_nothing(library, server, body):
    fill(library, card("Test Wren"))
    before = library.path.read_bytes()
    server.replies["/cards.gz"] = body
    with pytest.raises(InputError, match=r"^the downloaded cards"):
        update(library, server)
    assert library.path.read_bytes() == before


def test_a_list_that_is_not_one_is_named(library, server):
    server.replies["/bulk-data"] = b"<html>"
    assert "did not send a list" in update(library, server).failures[0]


def test_a_stalled_download_can_be_cancelled(library, server):
    def progress(doing, done, total):
        if doing == "Downloading rulings" and done:
            raise KeyboardInterrupt

    server.replies["/rulings.gz"] = stall
    with pytest.raises(KeyboardInterrupt):
        update(library, server, progress)
    assert not library.path.exists()


def test_by_default_only_secure_addresses_are_asked(library, server):
    result = update_library(library, evolve(server.services(), client=Client()), quietly)
    assert len(result.failures) == 2 and all("not a secure" in failure for failure in result.failures)
    assert server.requests == []


def test_art_is_fetched_once_and_kept(library, server):
    art = Art("Test Owl", f"{server.url}/owl", "An Artist")
    server.replies["/owl"] = b"\x89PNG and so on"
    assert cached_art(library.home, art) is None
    for _ in range(2):
        assert fetch_art(library.home, art, server.services(), quietly) == cached_art(library.home, art)
    assert server.paths == ["/owl"]


def test_art_must_be_a_picture_from_the_art_host(library, server):
    art = Art("Test Owl", f"{server.url}/rules", "An Artist")
    with pytest.raises(DownloadError, match="only from"):
        fetch_art(library.home, art, evolve(server.services(), art_domain="localhost"), quietly)
    assert server.requests == []
    with pytest.raises(DownloadError, match="did not send a picture"):
        fetch_art(library.home, art, server.services(), quietly)
