import errno
import os
import subprocess
import sys

import pytest
from attrs import evolve

from engine.scenario.files import load, load_each, loads, save, save_one
from engine.terms.errors import InputError
from tests.shared import ROOT

FIRST = "# typed by hand\ntitle:   First   # odd spacing\nplayers: [Alice, Bob]\n"
SECOND = """\
# about the second
title: Second  # from a real game
notes: Keep me.
players: [Alice, Bob]
script:
  - {resolve: all, note: "Me too, #1."}
  - expect: [{player: Bob, life: 20}]
"""
BROKEN = "title: Third\nplayers: [\n"
TYPED = f"{FIRST}---\n{SECOND}---\n{BROKEN}"
(NEW,) = loads("title: New\nplayers: [Alice, Bob]")
posix = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals, limits or permissions")


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "cases.yaml").write_text(TYPED)
    return path


def save_in_a_process(path, before):
    code = f"import os, sys\nfrom engine.scenario.files import *\n{before}\nsave(sys.argv[1], loads('players: [A, B]'))"
    return subprocess.run(
        [sys.executable, "-B", "-c", code, path], cwd=ROOT, capture_output=True, text=True, timeout=60
    )


def test_saving_one_scenario_keeps_the_others_and_its_own_notes(path):
    second = load_each(path)[1]
    save_one(path, changed := evolve(second, seed=3), second)
    first, saved, last = path.read_text().split("---\n")
    assert (first, last) == (FIRST, BROKEN)
    assert loads(saved) == [changed]
    assert saved.startswith("# about the second\n# from a real game\nformat: 1\n")


def test_saving_what_did_not_change_leaves_the_text(path):
    save(path, load_each(path))
    assert path.read_text() == TYPED


def test_two_windows_that_change_one_scenario_both_keep_their_work(path):
    first = load_each(path)[0]
    save_one(path, evolve(first, title="Mine"), first)
    save_one(path, evolve(first, title="Yours"), first)
    assert [each.title for each in load_each(path)] == ["Mine", "Second", "Third", "Yours"]


@posix
@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_during_a_save_leaves_the_old_file(path, moment):
    assert save_in_a_process(path, f"os.{moment} = lambda *_: os.kill(os.getpid(), 9)").returncode == -9
    assert path.read_text() == TYPED
    assert list(path.parent.glob("*.yaml")) == [path]


@posix
def test_a_write_that_is_cut_short_leaves_the_old_file(path):
    done = save_in_a_process(path, "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))")
    assert "cannot save the file" in done.stderr
    assert path.read_text() == TYPED
    assert list(path.parent.iterdir()) == [path]


def test_a_full_disk_leaves_the_old_file(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match=r"cases.yaml: cannot save the file: No space left"):
        save(path, NEW)
    assert path.read_text() == TYPED
    assert list(path.parent.iterdir()) == [path]


@posix
def test_a_read_only_folder_leaves_the_old_file(path):
    path.chmod(0o666)
    path.parent.chmod(0o555)
    # Permissions do not bind the superuser, so the process gives that up.
    before = f"os.chdir({str(path.parent)!r}); os.getuid() or os.setuid(65534)"
    done = save_in_a_process(path.name, before)
    path.parent.chmod(0o755)
    assert "cannot save the file: Permission denied" in done.stderr
    assert path.read_text() == TYPED


@posix
def test_links_and_permissions_are_kept(path):
    path.chmod(0o600)
    (link := path.with_name("link.yaml")).symlink_to(path)
    save(link, NEW)
    assert (link.is_symlink(), path.stat().st_mode & 0o777, load(path)) == (True, 0o600, [NEW])


def test_what_could_not_be_opened_again_is_not_saved(path):
    with pytest.raises(InputError, match="could not be opened again"):
        save(path, evolve(NEW, players=NEW.players[:1]))
    assert path.read_text() == TYPED


@pytest.mark.parametrize("name", ["picture.png", "puzzle.pzl"])
def test_a_picture_or_a_puzzle_is_never_overwritten(name, tmp_path):
    with pytest.raises(InputError, match=r"ends in \.yaml"):
        save(tmp_path / name, NEW)


def test_comments_are_told_from_text_that_only_looks_like_one(path):
    path.write_text(
        "notes: |\n  # a heading\nplayers:\n\t- name: Alice # first\n\t  mana: {G}{G} # floating\n\t- Bob\n"
    )
    (opened,) = load(path)
    save_one(path, evolve(opened, notes=""), opened)
    assert path.read_text().startswith("# first\n# floating\nformat: 1\n")
