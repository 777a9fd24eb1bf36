"""Crashes, full disks, damaged files and missing permissions lose nothing that was saved."""

import errno
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from app.theme import DARK
from app.window import study
from app.window.recovery import Recovery
from engine.scenario.files import load

SAVED = "title: Saved\nplayers: [{name: Alice}, {name: Bob}]\n"
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and user ids")


@pytest.mark.parametrize(
    "text", ["{not json", '{"theme": 3, "zoom": NaN, "columns": ["x"], "geometry": "zz", "recent": 1}']
)
def test_damaged_settings_are_ignored(another, tmp_path, text):
    (tmp_path / "settings.json").write_text(text)
    judge = another(tmp_path)
    assert (judge.table.theme, judge.table.zoom) == (DARK, 1)


def test_a_home_that_cannot_be_written_costs_only_autosave(another, qtbot, tmp_path):
    (tmp_path / "file").write_text("")
    judge = another(tmp_path / "file" / "home")
    judge.line("forest")
    qtbot.waitUntil(lambda: "Autosave cannot write" in judge.notice)
    judge.keys("Ctrl+S")
    judge.name_file(tmp_path / "mine.yaml")
    assert load(tmp_path / "mine.yaml")


def test_two_windows_leave_each_other_s_work_alone(another, tmp_path):
    (path := tmp_path / "both.yaml").write_text("title: Both\nplayers: [{name: Alice}, {name: Bob}]\n")
    first = another(tmp_path, path)
    first.line("island")
    first.window.findChild(Recovery).write()
    second = another(tmp_path, path)
    assert not second.cards("Island")
    second.line("forest")
    for judge in (second, first):
        judge.settle()
        judge.keys("Ctrl+S")
    assert [each.card_text[0].name for each in load(path)] == ["Forest", "Island"]


CRASH = """
import os, sys
from app.qt import application
application()
from app.window.features import build_window
from app.window.recovery import Recovery
from engine.cards import Library
from engine.scenario.editing import add_player
window = build_window(Library.open(sys.argv[1]))
recovery = Recovery(window)
window.edit("Add", add_player)
recovery.write()
os._exit(9)
"""


def test_work_comes_back_after_a_crash_once(another, tmp_path):
    assert subprocess.run([sys.executable, "-c", CRASH, tmp_path], capture_output=True).returncode == 9
    (folder,) = (tmp_path / "unsaved").iterdir()
    (folder / "cut.json").write_text('{"scenario": "play')
    judge = another(tmp_path)
    assert len(judge.scenario.players) == 3 and judge.study.is_modified
    assert (tmp_path / "unsaved" / "cut.damaged").exists()
    assert len(another(tmp_path).scenario.players) == 2


@posix
@pytest.mark.parametrize("moment", ["fsync", "replace"])
def test_a_kill_during_an_autosave_leaves_the_one_before(another, tmp_path, moment):
    again = f"os.{moment} = lambda *_: os.kill(os.getpid(), 9); window.edit('Add', add_player); recovery.write()"
    assert subprocess.run([sys.executable, "-c", CRASH.replace("os._exit(9)", again), tmp_path]).returncode == -9
    (folder,) = (tmp_path / "unsaved").iterdir()
    assert len(another(tmp_path).scenario.players) == 3 and not folder.exists()


def test_unsaved_work_that_faults_is_set_aside_and_the_window_opens(another, tmp_path, monkeypatch):
    (folder := tmp_path / "unsaved" / "crashed").mkdir(parents=True)
    (folder / "one.json").write_text(json.dumps({"scenario": SAVED, "path": None, "in file": None}))
    play = study.play
    monkeypatch.setattr(
        study, "play", lambda it, *more, **how: 1 / 0 if it.title == "Saved" else play(it, *more, **how)
    )
    judge = another(tmp_path)
    assert "Saved" in (tmp_path / "unsaved" / "one.damaged").read_text()
    assert "could not be recovered" in judge.notice


def test_a_full_disk_keeps_the_file_and_the_changes(another, qtbot, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "saved.yaml").write_text(SAVED)
    judge = another(tmp_path, path)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        judge.line("forest")
        qtbot.waitUntil(lambda: "Autosave cannot write" in judge.notice)
        judge.keys("Ctrl+Q")
        judge.press("Save")
        assert "No space left" in judge.notice and judge.window.isVisible() and path.read_text() == SAVED
    judge.keys("Ctrl+S")
    assert load(path)[0].card_text[0].name == "Forest"


def test_a_damaged_library_is_named_and_the_starter_cards_still_work(another, tmp_path):
    (tmp_path / "library.sqlite").write_bytes(b"Not a database. " * 500)
    judge = another(tmp_path)
    judge.line("forest")
    assert "library cannot be read" in judge.words and judge.cards("Forest")


AS_A_USER = """
import os, sys
from pathlib import Path
from app.qt import application
application()
from PySide6.QtTest import QTest
from app.window.starting import start
from engine.cards import Library
from tests.app.window.judge import Judge

def work(home, path):
    judge = Judge(None, Library.open(home))
    start(judge.window, [path])
    judge.line("forest")
    while "Autosave" not in judge.notice and not list(home.glob("unsaved/*/*.json")):
        QTest.qWait(50)
    yield judge.notice
    judge.keys("Ctrl+S")
    yield judge.notice
    judge.menu("View", "Light theme")
    yield judge.table.theme.name
    judge.leave()

folder = Path(sys.argv[1])
list(work(folder / "rehearsal", folder / "rehearsal.yaml"))  # Python itself may be out of the other user's reach.
if os.getuid() == 0:  # Permissions do not bind root.
    os.setuid(65534)
print(*work(folder / "home", folder / "home" / "saved.yaml"), sep="\\n")
"""


@posix
def test_a_read_only_home_is_said_to_be_so_and_stays_as_it_was():
    with tempfile.TemporaryDirectory() as name:  # Another user cannot enter pytest's own folders.
        (home := Path(name) / "home").mkdir()
        files = {home / "saved.yaml": SAVED, home / "settings.json": '{"has run": true}'}
        for path, text in {**files, home.with_name("rehearsal.yaml"): SAVED}.items():
            path.write_text(text)
        home.parent.chmod(0o755)
        home.chmod(0o555)
        done = subprocess.run([sys.executable, "-c", AS_A_USER, name], capture_output=True, text=True, timeout=120)
        assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
        autosave, save, theme = done.stdout.splitlines()
        assert "Autosave cannot write" in autosave and "Permission denied" in autosave
        assert "cannot save" in save and theme == "light"
        assert {path: path.read_text() for path in home.iterdir()} == files
