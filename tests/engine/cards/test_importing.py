import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from engine.cards import Library
from engine.cards.importing import import_files, undo_import
from engine.terms.errors import InputError
from tests.card_data import RULES, card, fill, json_lines, ruling, saved
from tests.shared import ROOT

MANY = [card(f"Test Bird {number}") for number in range(400)]
IMPORT = """
import os, sys
from pathlib import Path
from engine.cards import Library
from engine.cards.importing import import_files
from engine.terms.errors import InputError
progress = None
{}
try:
    import_files(Library(Path(sys.argv[1])), [Path(sys.argv[2])], progress)
except InputError as error:
    sys.exit(str(error))
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


def importer(library, records, preparation=""):
    command = [sys.executable, "-c", IMPORT.format(preparation), library.home, saved(library, *records)]
    return subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True)


def contents(library):
    """Every row, as a fresh start would find it."""
    with closing(sqlite3.connect(library.path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return list(connection.iterdump())


@pytest.fixture
def before(library):
    fill(library, card("Test Owl"), ruling("Test Owl", "It hoots."))
    return contents(library)


def test_looking_at_an_empty_library_writes_nothing(library):
    assert library.find("island").name == "Island"
    assert (library.imported_count, library.problem, library.rulebook(), library.can_undo) == (0, "", None, False)
    assert not library.home.exists()


def test_the_home_is_named_by_the_environment(monkeypatch, tmp_path):
    monkeypatch.setenv("STACKWISE_HOME", str(tmp_path))
    assert Library.open().path.parent == tmp_path


def test_imports_merge(library, before):
    fill(library, card("Test Crow"), ruling("Test Owl", "It blinks.", "2020-01-01"), ruling("Test Owl", "It hoots."))
    fill(library, RULES)
    assert library.imported_count == 2
    assert [each.text for each in library.rulings("test owl")] == ["It blinks.", "It hoots."]
    assert library.rulebook().date == "January 2, 2030"


def test_rulings_may_come_before_their_card(library):
    fill(library, ruling("Test Owl", "It hoots."))
    fill(library, card("Test Owl"))
    assert [each.date for each in library.rulings("Test Owl")] == ["2024-01-02"]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("together", [True, False])
@pytest.mark.parametrize("lesser", [{"layout": "token"}, {"set_type": "funny"}, {"promo_types": ["playtest"]}])
def test_a_token_or_joke_never_hides_a_real_card(library, lesser, together, order):
    records = [card("Test Owl"), card("Test Owl", "Shroud", oracle_id="other", legalities={}, **lesser)][::order]
    for batch in [records] if together else [[record] for record in records]:
        fill(library, *batch)
    assert library.find("Test Owl").faces[0].text == "Haste"
    assert library.search("test owl")[0].card.faces[0].text == "Haste"


def test_changed_wordings_are_reported_and_can_be_undone(library):
    fill(library, card("Test Owl"), card("Test Crow"), card("Test Wren"))
    reworded = [
        card("Test Owl", "Gyre and gimble."),
        card("Test Crow", "Shroud"),
        card("Test Wren", "Haste (It is quick.)"),
    ]
    report = fill(library, *reworded, card("Test Lark"))
    assert (report.added, report.reworded, report.no_longer_read) == (1, ["Test Owl", "Test Crow"], ["Test Owl"])
    assert not fill(library, *reworded).changed

    undo_import(library)
    assert library.find("Test Owl").faces[0].text == "Haste"
    assert library.find("Test Lark") is None
    assert library.search("o:gimble") == []
    with pytest.raises(InputError, match="no import to undo"):
        undo_import(library)


def test_one_bad_file_stops_the_whole_import(library, before):
    with pytest.raises(InputError, match="cut off"):
        import_files(library, [saved(library, *MANY), saved(library, json_lines(*MANY)[:-9])])
    with pytest.raises(InputError, match=r"missing\.json: cannot be read"):
        import_files(library, [saved(library, *MANY), library.home / "missing.json"])
    assert contents(library) == before


def test_cancelling_at_the_last_moment_changes_nothing(library, before):
    def progress(doing, done, total):
        if doing == "Saving" and done == total:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        import_files(library, [saved(library, *MANY)], progress)
    assert contents(library) == before


@posix_only
def test_a_full_disk_leaves_the_library_whole(library, before):
    room = library.path.stat().st_size + 8192
    process = importer(library, MANY, f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))")
    assert "cannot be written" in process.communicate()[1]
    assert library.find("Test Owl")
    assert contents(library) == before


@posix_only
def test_being_killed_halfway_through_the_commit_leaves_the_library_whole(library, before):
    size = library.path.stat().st_size
    die_on_growing = f"""
import resource, signal
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, ({size + 8192},) * 2)"""
    process = importer(library, MANY, die_on_growing)
    process.communicate()
    assert process.returncode < 0 and library.path.stat().st_size > size
    assert Library(library.home).imported_count == 1
    assert contents(library) == before
    assert fill(library, *MANY).added == len(MANY)


@posix_only
def test_a_read_only_home_is_read_but_not_written():
    as_a_user = """
import encodings.utf_8_sig
from engine.cards.starter import starter_entries
list(starter_entries())
if os.getuid() == 0:  # Permissions do not bind root.
    os.setuid(65534)
assert Library(Path(sys.argv[1])).find("Test Owl")"""
    with tempfile.TemporaryDirectory() as folder:  # Another user cannot enter pytest's own folders.
        library = Library(Path(folder) / "home")
        fill(library, card("Test Owl"))
        before = contents(library)
        for path, mode in ((Path(folder), 0o755), (library.path, 0o444), (library.home, 0o555)):
            path.chmod(mode)
        assert "cannot be written" in importer(library, MANY, as_a_user).communicate()[1]
        assert contents(library) == before


def test_a_home_that_cannot_be_made_is_named(library):
    library.home.write_text("a file is in the way")
    with pytest.raises(InputError, match=r"home.*cannot be written"):
        fill(library, card("Test Owl"))


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data.replace(b'"faces":', b'"faces"!'),
        lambda data: data.replace(b'"type_line":', b'"tyXe_line":'),
        lambda data: data.replace(b"CREATE TABLE cards", b"CREATE \xffABLE cards"),
    ],
    ids=["replaced", "cut off", "overwritten", "one card", "one field", "schema"],
)
def test_a_damaged_library_is_reported_and_set_aside_by_the_next_import(library, before, damage):
    damaged = damage(library.path.read_bytes())
    library.path.write_bytes(damaged)
    library.refresh()
    assert library.find("Test Owl") is None
    assert "cannot be read" in str(library.unknown("Test Owl"))
    assert library.search("island")[0].name == "Island"
    with pytest.raises(InputError, match="download the cards again"):
        undo_import(library)

    report = fill(library, card("Test Owl"))
    assert report.set_aside.read_bytes() == damaged
    assert library.find("Test Owl") and not library.problem


def test_a_newer_library_is_left_alone(library, before):
    with closing(sqlite3.connect(library.path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    library.refresh()
    assert "upgrade" in library.problem
    with pytest.raises(InputError, match="upgrade"):
        fill(library, card("Test Crow"))
    assert contents(library) == before


def test_two_processes_import_at_once_and_a_third_sees_both(library):
    assert library.search("test bird 399") == []
    processes = [importer(library, MANY[:200]), importer(library, MANY[200:])]
    assert [process.communicate()[1] for process in processes] == ["", ""]
    assert library.imported_count == len(MANY)
    assert library.search("test bird 399")[0].name == "Test Bird 399"


def test_a_reader_sees_the_old_library_until_the_import_ends(library, before):
    reader, seen = Library(library.home), set()
    import_files(library, [saved(library, *MANY)], lambda *_: seen.add(reader.imported_count))
    assert (seen, reader.imported_count) == ({1}, len(MANY) + 1)
