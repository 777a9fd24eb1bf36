import pytest
from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

import engine
from app.sharing.export_dialog import ExportDialog
from app.teaching.lessons import LessonsPanel
from app.teaching.presenting import Presentation
from app.theme import DARK, LIGHT
from app.why.outcomes_dialog import OutcomesDialog
from app.why.panels import EffectsPanel, WhyPanel
from app.window import patience
from tests.app.library.pages import click
from tests.app.window.judge import BOB, LEFT

RULING = """
title: Chimera <b>& Bolt</b>
free_mana: true
players:
  - {name: Alice, battlefield: [Perplexing Chimera, Glorious Anthem, Grizzly Bears]}
  - {name: Bob, hand: [Lightning Bolt]}
script: [{cast: Lightning Bolt, targets: [Alice]}, {resolve: all, choices: [yes, Bob]}]
"""


@pytest.fixture
def judge(judge):
    judge.open(RULING)
    judge.keys("End")
    yield judge
    QApplication.clipboard().clear()


def test_the_picture_the_text_and_the_scenario_are_copied(judge):
    clipboard = QApplication.clipboard()
    judge.keys("Ctrl+Shift+C")
    assert clipboard.image().width() == 1600
    judge.menu("Share", "Copy as text")
    assert "deals 3 damage to Bob" in clipboard.text() and "<b>" not in clipboard.text().replace("\\<", "")
    judge.menu("Share", "Copy scenario")
    assert engine.loads(clipboard.text())[0].script == judge.scenario.script


def test_a_storyboard_of_the_ticked_moments_is_exported(judge, tmp_path):
    judge.keys("Ctrl+E")
    dialog = judge.window.findChild(ExportDialog)
    alone = dialog.preview.image.height()
    dialog.shape.setFocus()
    judge.keys("Down")
    assert dialog.preview.image.height() > alone
    panels = len(dialog.ruling().panels)
    dialog.moments.setFocus()
    judge.keys("Home", "Space")
    assert len(dialog.ruling().panels) == panels - 1
    judge.press("Save")
    judge.name_file(tmp_path / "ruling.png")
    assert engine.load(tmp_path / "ruling.png")[0].script == judge.scenario.script


def stop_the_next_long_work(monkeypatch):
    """Its dialog shows at once, and Stop is pressed as soon as it does."""
    dialog = patience._dialog

    def stopped(parent):
        shown = dialog(parent)
        QTimer.singleShot(0, lambda: QTest.mouseClick(shown.findChild(QPushButton), LEFT))
        monkeypatch.setattr(patience, "QUIET_SECONDS", 600)
        return shown

    monkeypatch.setattr(patience, "QUIET_SECONDS", 0)
    monkeypatch.setattr(patience, "_dialog", stopped)


@pytest.mark.parametrize("ending", ["png", "pdf", "gif", "svg"])
def test_an_export_that_is_stopped_writes_nothing_and_can_be_tried_again(judge, monkeypatch, tmp_path, ending):
    judge.keys("Ctrl+E")
    dialog, path = judge.front, tmp_path / f"ruling.{ending}"
    judge.press("Save")
    stop_the_next_long_work(monkeypatch)
    judge.name_file(path)
    assert judge.front is dialog and not list(tmp_path.iterdir())
    assert "Stopped" in judge.window.furniture.status.text()
    judge.press("Save")
    judge.name_file(path)
    assert judge.front is judge.window and path.stat().st_size


def test_an_export_whose_preview_is_stopped_can_still_be_saved(judge, monkeypatch, tmp_path):
    judge.keys("Ctrl+E")
    judge.front.shape.setFocus()
    stop_the_next_long_work(monkeypatch)
    judge.keys("Down")
    assert "preview was stopped" in judge.words
    judge.press("Save")
    judge.name_file(tmp_path / "ruling.pdf")
    assert PdfReader(tmp_path / "ruling.pdf").pages


def test_marks_belong_to_their_moment_and_can_be_undone(judge):
    judge.click("Grizzly Bears")
    judge.keys("H", "B", "A")
    judge.click(BOB)
    judge.right_click("Perplexing Chimera", "Mark", "Add note")
    judge.type("Now Bob's")
    judge.keys("Return")
    assert [each.kind for each in judge.table.view.annotations] == ["highlight", "badge", "arrow", "note"]
    judge.keys("Home")
    assert not judge.table.view.annotations
    judge.keys("End", "Ctrl+Z")
    assert len(judge.scenario.annotations) == 3
    judge.menu("Share", "Remove a mark", "Arrow")
    assert [each.kind for each in judge.table.view.annotations] == ["highlight", "badge"]


def test_present_moves_by_the_arrow_keys(judge):
    judge.keys("F5")
    presentation = judge.window.findChild(Presentation)
    assert presentation.isFullScreen()
    assert presentation.preview.image.width() > 1.5 * presentation.preview.image.height()
    small = presentation.progress.height()
    presentation.resize(2560, 1440)
    judge.qtbot.waitUntil(lambda: presentation.progress.height() > 1.5 * small)
    judge.qtbot.keyClick(presentation, "\x20")
    assert presentation.progress.text().startswith("2 of")
    assert "casts Lightning Bolt" in presentation.preview.label.accessibleDescription()


def test_a_quiz_is_made_asked_and_marked(judge):
    judge.menu("Share", "Make a quiz")
    judge.type("Who takes the damage?")
    judge.press("Make quiz")
    judge.keys("F7")
    assert "Who takes the damage?" in judge.front.preview.label.accessibleDescription()
    assert "3 damage to Bob" not in judge.front.preview.label.accessibleDescription()
    judge.fill({"What is Bob’s life total?": 17}, then="Check")
    assert "✓ Right." in judge.words and "✗ The answer is" in judge.words
    judge.press("Step through it")
    assert judge.stack


def test_a_quiz_tells_the_players_choices_only_as_a_hint(judge):
    judge.menu("Library", "Lessons")
    judge.type("willbender sudden shock")
    judge.press("Quiz")
    assert "“Bob”" not in judge.front.preview.label.accessibleDescription()
    judge.press("Hint")
    assert "“Bob”" in judge.front.preview.label.accessibleDescription()


def test_lessons_are_searched_opened_and_printed(judge, tmp_path):
    judge.menu("Library", "Lessons")
    judge.type("urborg blood moon")
    judge.keys("Return")
    assert judge.cards("Blood Moon")
    judge.menu("Library", "Print a handout")
    judge.name_file(tmp_path / "handout.pdf")
    pages = [page.extract_text() for page in PdfReader(tmp_path / "handout.pdf").pages]
    assert "Question" in pages[0] and "Answer" in pages[-1]


def test_a_folder_is_a_course(judge, tmp_path):
    (tmp_path / "course").mkdir()
    (tmp_path / "course" / "one.yaml").write_text(RULING)
    judge.menu("Library", "Open a course")
    judge.name_file(tmp_path / "course")
    assert [each.title for each in judge.window.findChild(LessonsPanel).listed] == [judge.scenario.title]


def test_why_follows_the_selection_and_the_event(judge):
    panel = judge.window.findChild(WhyPanel)
    judge.keys("Y")
    assert "Because" in panel.toPlainText()
    judge.click("Grizzly Bears")
    assert "Glorious Anthem" in panel.toPlainText() and "613.4c" in panel.toPlainText()
    judge.right_click("Perplexing Chimera", "Why didn’t it trigger")
    assert "does not trigger" in panel.toPlainText()


def test_why_follows_the_theme_and_its_links(judge):
    panel = judge.window.findChild(WhyPanel)
    judge.keys("Y")
    judge.click("Grizzly Bears")
    judge.menu("View", "Light theme")
    assert LIGHT.accent_text in panel.toHtml() and DARK.muted not in panel.toHtml()
    with judge.qtbot.waitSignal(judge.window.rule_requested) as asked:
        click(panel, "613.4c")
    assert asked.args == ["613.4c"]


def test_selecting_an_effect_lights_up_what_it_affects(judge):
    judge.menu("Judge", "Effects in force")
    panel = judge.window.findChild(EffectsPanel)
    judge.click_row(panel, 0)
    assert panel.affected == (judge.card("Grizzly Bears").id,)


def test_an_outcome_opens_as_a_variation_that_can_be_compared_and_pinned(judge):
    judge.keys("F8")
    dialog = judge.window.findChild(OutcomesDialog)
    assert "Every choice was tried" in dialog.summary.text()
    judge.click_row(dialog.list, dialog.list.count() - 1)
    judge.press("Open as a variation")
    assert judge.study.line.startswith("Outcome") and judge.life(BOB) == 20
    judge.menu("Judge", "Compare with", "The end of the main line")
    assert "Bob has 20 life, not 17" in judge.window.findChild(WhyPanel).toPlainText()
    judge.keys("Ctrl+P")
    assert judge.scenario.variations[0].script[-1].verb == "expect"
