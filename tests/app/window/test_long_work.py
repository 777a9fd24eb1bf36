"""Long work lets events run. Whatever started it must outlast it, and go afterwards."""

from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from app.window import patience
from engine.terms.pulse import pulse

BOARD = """
players:
  - {name: Alice, battlefield: [Mountain], hand: [Lightning Bolt]}
  - {name: Bob, battlefield: [Grizzly Bears]}
"""


@pytest.fixture
def outlasts(judge, monkeypatch):
    """While this is open, each change to the scenario is long work, which the widget must live through."""

    @contextmanager
    def watching(widget):
        seen = []

        def work():
            for _ in range(3):
                pulse()
            seen.append(isValid(widget))

        with monkeypatch.context() as patch:
            patch.setattr(patience, "QUIET_SECONDS", 0)
            patch.setattr(patience, "_BREATH", 0)
            judge.window.changed.connect(work)
            yield
            judge.window.changed.disconnect(work)
        assert seen and all(seen)
        judge.qtbot.waitUntil(lambda: is_deleted(widget))

    judge.open(BOARD)
    return watching


def is_deleted(widget):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return not isValid(widget)


@pytest.mark.parametrize("path", [["Tapped"], ["Controller", "Alice"]])
def test_a_context_menu(judge, outlasts, path):
    judge.right_click("Grizzly Bears")
    with outlasts(QApplication.activePopupWidget()):
        judge.pick(*path)


def test_a_menu_worked_by_keyboard(judge, outlasts):
    judge.search("island")
    judge.keys("Return")
    with outlasts(QApplication.activePopupWidget()):
        judge.keys("Return")


def test_a_form(judge, outlasts):
    judge.double_click(0)
    with outlasts(judge.front):
        judge.fill({"Life": 7}, "Set")


def test_a_note(judge, outlasts):
    judge.keys("N")
    judge.type("Look here")
    with outlasts(judge.front):
        judge.keys("Return")


def test_a_token(judge, outlasts):
    judge.menu("Library", "Add a token")
    with outlasts(judge.front):
        judge.fill({"Token description": "Treasure"}, "Add token")


def test_a_custom_card(judge, outlasts):
    judge.menu("Library", "Make a custom card")
    with outlasts(judge.front):
        judge.fill({"Name": "Pebble", "Type line": "Artifact"}, "Use this card")


def test_a_file_dialog(judge, tmp_path, outlasts):
    judge.keys("Ctrl+S")
    with outlasts(judge.front):
        judge.name_file(tmp_path / "board.yaml")


def test_a_prompt(judge, outlasts):
    judge.keys("Ctrl+2")
    judge.double_click("Lightning Bolt")
    with outlasts(judge.prompt):
        judge.choose("Grizzly Bears")


def test_a_row_of_the_board_panel(judge, outlasts):
    judge.line("emblem Creatures you control get +1/+1.")
    with outlasts(judge.field("Remove Alice’s emblem: Creatures you control get +1/+1.")):
        judge.press("Remove")


def test_a_banner(judge, outlasts):
    judge.open(BOARD + "script: [{cast: Grizzly Bears}]")
    with outlasts(judge.window.furniture.banners.itemAt(0).widget()):
        judge.press("Remove it")


def test_the_outcomes(judge, outlasts):
    judge.open(BOARD + "script: [{cast: Lightning Bolt, targets: [Bob]}]")
    judge.keys("End", "F8")
    with outlasts(judge.front):
        judge.press("Open as a variation")


def test_a_quiz(judge, outlasts):
    judge.open(BOARD + "script: [{cast: Lightning Bolt, targets: [Bob]}, {resolve: all}]")
    judge.keys("F7")
    judge.press("Check")
    with outlasts(judge.front):
        judge.press("Step through it")
