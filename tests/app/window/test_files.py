import os
import subprocess
import sys

import pytest
from attrs import evolve
from PySide6.QtCore import QBuffer, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from app.panels.card_list import CardList
from app.theme import LIGHT
from engine.scenario.files import embed, load
from tests.app.window.judge import ALICE, BOB, LEFT, PLAIN, battlefield

TWO = """# Typed by hand
title: First
notes: Keep me.
players: [{name: Alice, battlefield: [Island]}, {name: Bob}]
script: [{expect: [{card: Island}]}]
---
title: Second   # and this comment
players: [{name: Alice}, {name: Bob, life: 3}]
"""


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


def test_a_bad_file_is_named_though_a_good_one_opens_after_it(another, tmp_path):
    (bad := tmp_path / "bad.yaml").write_text("players: 3")
    (good := tmp_path / "good.yaml").write_text(TWO)
    judge = another(tmp_path, bad, good)
    assert judge.study.title == "First" and "bad.yaml" in judge.notice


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
