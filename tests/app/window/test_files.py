import os
import subprocess
import sys

import pytest
from attrs import evolve
from PySide6.QtCore import QBuffer, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from app.panels.card_list import CardList
from app.theme import DARK, LIGHT
from app.window.recovery import Recovery
from app.window.starting import start
from engine.cards import Library
from engine.scenario.files import embed, load
from tests.app.window.judge import ALICE, BOB, LEFT, PLAIN, Judge, battlefield

TWO = """# Typed by hand
title: First
notes: Keep me.
players: [{name: Alice, battlefield: [Island]}, {name: Bob}]
script: [{expect: [{card: Island}]}]
---
title: Second   # and this comment
players: [{name: Alice}, {name: Bob, life: 3}]
"""


@pytest.fixture
def another(qtbot):
    """Starts more windows, as `stackwise` does."""
    judges = []

    def begin(home, *paths):
        judges.append(Judge(qtbot, Library.open(home)))
        start(judges[-1].window, paths)
        judges[-1].settle()
        return judges[-1]

    yield begin
    for each in judges:
        each.leave()


def drop(judge, data):
    how = Qt.DropAction.CopyAction, data, LEFT, PLAIN
    QApplication.sendEvent(judge.window, QDragEnterEvent(QPointF(400, 300), *how))
    QApplication.sendEvent(judge.window, QDropEvent(QPointF(400, 300), *how))
    judge.settle()


def file_data(path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    return data


def picture():
    buffer = QBuffer()
    QImage(4, 4, QImage.Format.Format_RGB32).save(buffer, "PNG")
    return bytes(buffer.data().data())


def test_saving_a_typed_file_keeps_its_other_scenarios_notes_and_expectations(judge, tmp_path):
    path = tmp_path / "typed.yaml"
    path.write_text(TWO)
    drop(judge, file_data(path))
    assert [study.title for study in judge.window.studies] == ["First", "Second"]
    for line in ("mountain", "forest"):
        judge.line(line)
        judge.keys("Ctrl+S")
    first, _ = load(path)
    assert (first.notes, first.script[0].verb, len(first.card_text)) == ("Keep me.", "expect", 3)
    assert path.read_text().endswith(TWO.partition("---")[2])
    judge.keys("Ctrl+W", "Ctrl+W")
    judge.menu("File", "Open recent", str(path))
    assert judge.cards("Forest")


def test_unsaved_work_is_not_lost_without_a_warning(judge, tmp_path):
    judge.line("island")
    judge.keys("Ctrl+W")
    judge.press("Cancel")
    judge.keys("Ctrl+Q")
    assert judge.window.isVisible()
    judge.press("Save")
    judge.name_file(tmp_path / "kept.yaml")
    assert not judge.window.isVisible() and load(tmp_path / "kept.yaml")


def test_each_tab_has_its_own_undo(judge):
    judge.line("island")
    judge.keys("Ctrl+N")
    judge.line("forest")
    judge.keys("Ctrl+Tab", "Ctrl+Z", "Ctrl+Tab")
    assert judge.cards("Forest") and not judge.window.studies[0].is_modified


def test_pasting_a_scenario_or_a_picture_that_carries_one(judge):
    QApplication.clipboard().setText("```yaml\ntitle: Pasted\nplayers: [{name: Alice}, {name: Bob}]\n```")
    judge.keys("Ctrl+V")
    assert judge.study.title == "Pasted"
    for data, is_carried in ((embed(picture(), evolve(judge.scenario, title="Carried")), True), (picture(), False)):
        pasted = QMimeData()
        pasted.setData("image/png", data)
        drop(judge, pasted)
        assert judge.study.title == "Carried" and bool(judge.notice) != is_carried


def test_a_puzzle_opens_with_what_was_left_out_and_is_never_saved_over(judge, tmp_path):
    (path := tmp_path / "one.pzl").write_text("[state]\nhumanlife=4\nailife=2\nhumanbattlefield=Island;No Such Card\n")
    drop(judge, file_data(path))
    assert judge.life(ALICE) == 4 and "could not be carried over" in judge.words and judge.study.path is None


def test_a_bad_file_names_its_line(judge, tmp_path):
    (path := tmp_path / "bad.yaml").write_text(
        "players:\n  - {name: Alice, hand: [Lightening Bolt]}\n  - {name: Bob}\n"
    )
    drop(judge, file_data(path))
    assert "bad.yaml, line 2" in judge.notice and "Lightning Bolt" in judge.notice


def test_a_deck_goes_into_a_library_with_its_slips_corrected(judge):
    QApplication.clipboard().setText("4 Island\n2 Lightening Bolt\n1 Qqqqzzzz")
    judge.keys("Ctrl+V")
    judge.fill({"Into": "Bob’s library"}, "Load")
    judge.fill({"Line 2: Lightening Bolt": "Lightning Bolt"}, "Load")
    assert len(judge.table.view.players[BOB].library) == 6 and "Qqqqzzzz" in judge.scenario.left_out[0]


def test_a_deck_file_goes_into_the_tray(judge, tmp_path):
    (path := tmp_path / "bears.txt").write_text("4 Grizzly Bears\n")
    judge.menu("File", "Load a deck list")
    judge.press("Choose a file")
    judge.name_file(path)
    judge.press("Load")
    judge.drag_from(next(each for each in judge.window.findChildren(CardList) if each.isVisible()), 0, battlefield(BOB))
    assert judge.card("Grizzly Bears").controller == BOB


def test_the_first_start_shows_a_sample_and_the_next_remembers_the_look(another, tmp_path):
    first = another(tmp_path)
    assert first.cards("Willbender") and first.study.playing
    first.menu("View", "Light theme")
    first.menu("View", "Preview cards")
    first.keys("Ctrl+=")
    first.window.furniture.columns.setSizes([0, 500, 300])
    first.keys("Ctrl+Q")
    second = another(tmp_path)
    assert (second.table.theme, second.table.previews, second.table.zoom) == (LIGHT, False, 1.15)
    assert not second.cards("Willbender") and not second.window.furniture.columns.sizes()[0]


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


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_it_says_so():
    env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key and key != "QT_QPA_PLATFORM"}
    ended = subprocess.run([sys.executable, "-m", "app"], env=env, capture_output=True, text=True)
    assert ended.returncode == 2 and "no display" in ended.stderr


def test_a_remark_does_not_cut_the_title_short(judge):
    judge.window.resize(1280, 720)
    judge.open("{title: Willbender turns a Sudden Shock around, players: [{name: Alice}, {name: Bob}]}")
    judge.keys("Ctrl+Alt+C")
    title = judge.field("Title")
    assert "copied" in judge.words and title.width() > title.fontMetrics().horizontalAdvance(title.text())
