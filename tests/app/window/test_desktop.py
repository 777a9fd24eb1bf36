"""What is asked of any desktop program: names, keys, sizes and screens."""

import os
import subprocess
import sys
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu, QWidget

from app.table.card import is_miniature
from app.table.scene import STACK
from tests.app.window.judge import ALICE, battlefield

RULING = """
free_mana: true
players:
  - {name: Alice, battlefield: [Grizzly Bears], hand: [Lightning Bolt, Hill Giant]}
  - {name: Bob, battlefield: [Island]}
script: [{cast: Lightning Bolt, targets: [Bob]}, resolve: all]
"""


def crowd(size):
    """No two are alike, so none pile up."""
    bears = ", ".join(f"{{card: Grizzly Bears, counters: {{charge: {n + 1}}}}}" for n in range(size // 2))
    return f"players: [{{name: Alice, battlefield: [{bears}]}}, {{name: Bob, battlefield: [{bears}]}}]"


def tab_through(judge):
    """The widgets that Tab visits. It must come round."""
    seen = []
    while (widget := QApplication.focusWidget()) not in seen:
        seen.append(widget)
        judge.keys("Tab")
    assert widget is seen[0], f"Tab is caught by {widget} in {judge.front.windowTitle()}"
    return seen


def faults_of(judge):
    stops = tab_through(judge)
    nameless = [each for each in stops if not spoken_name(each)]
    controls = [each for each in judge.front.findChildren(QWidget) if each.isVisible() and each.isEnabled()]
    passed = [
        each
        for each in controls
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus and not each.focusProxy() and each not in stops
        if not any(stop.isAncestorOf(each) or each.isAncestorOf(stop) for stop in stops)
    ]
    title = judge.front.windowTitle()
    return [f"{title}: no name for {each}" for each in nameless] + [f"{title}: Tab misses {each}" for each in passed]


def spoken_name(widget):
    """A combo box speaks its value as its name, and its label beside that."""
    it = QAccessible.queryAccessibleInterface(widget)
    return it.text(QAccessible.Text.Name) or it.relations()


@pytest.mark.parametrize("mode", ["Ctrl+1", "Ctrl+2"])
def test_in_every_dialog_tab_reaches_each_control_each_has_a_name_and_escape_leaves(judge, mode):
    judge.open(RULING)
    judge.keys(mode)
    judge.click("Grizzly Bears")
    faults, opened = faults_of(judge), 0
    for action in [each for each in judge.window.commands if each.text().endswith("…") or "Quiz" in each.text()]:
        action.trigger()
        judge.settle()
        if judge.front is not judge.window:
            faults += [] if isinstance(judge.front, QFileDialog) else faults_of(judge)
            judge.keys("Escape")
            opened += 1
        assert judge.front is judge.window, action.text()
        for dialog in judge.window.findChildren(QDialog):
            dialog.reject()
    assert opened > 10 and not faults


def test_every_command_is_in_a_menu_and_no_two_entries_share_a_letter(judge):
    menus = judge.window.menuBar().findChildren(QMenu)
    assert set(judge.window.commands) <= {action for menu in menus for action in menu.actions()}
    letters = Counter(
        (menu.title(), QKeySequence.mnemonic(action.text()).toString()) for menu in menus for action in menu.actions()
    )
    assert not [key for key, count in letters.items() if key[1] and count > 1]


def test_enter_twice_puts_a_found_card_on_the_battlefield(judge):
    judge.search("grizzly bears")
    judge.keys("Return", "Return")
    assert judge.card("Grizzly Bears").controller == ALICE


def test_the_way_past_a_refusal_is_one_tab_away(judge):
    judge.line("hand lightning bolt")
    judge.keys("Ctrl+2")
    judge.drag("Lightning Bolt", STACK)
    while judge.prompt:
        judge.keys("Return")
    assert judge.notice
    judge.keys("Tab")
    assert judge.window.notice.isAncestorOf(QApplication.focusWidget())
    judge.keys("Space")
    assert not judge.notice and (judge.prompt or judge.stack)


def test_the_panels_keep_their_share_of_the_window_until_they_are_sized(judge):
    columns = judge.window.furniture.columns
    judge.window.resize(1280, 720)
    judge.settle()
    assert columns.sizes()[::2] == [196, 300]
    columns.setSizes([220, 700, 350])
    sizes = columns.sizes()[::2]
    judge.window.resize(1600, 900)
    judge.settle()
    assert columns.sizes()[::2] == sizes


def test_a_crowd_is_all_in_sight_with_its_detail_a_hover_or_a_zoom_away(judge):
    judge.window.resize(1280, 720)
    judge.open(crowd(200))
    table, sources = judge.table, judge.window.furniture.sources
    assert len(table.scene.cards) == 200 and not judge.window.furniture.columns.sizes()[0]
    assert all(is_miniature(spot.face) for spot in table.scene.cards)
    judge.qtbot.mouseMove(table, table.point_of(table.scene.cards[150].key))
    judge.qtbot.waitUntil(lambda: table.preview.face is not None)
    assert not is_miniature(table.preview.face)
    judge.keys(*["Ctrl+="] * 8)
    assert not any(is_miniature(spot.face) for spot in table.scene.cards)
    judge.window.resize(1600, 900)
    judge.settle()
    assert judge.window.furniture.columns.sizes()[::2] == [0, 352]
    judge.keys("Ctrl+N")
    assert sources.width() > 150
    judge.fetch("island", battlefield(ALICE))
    assert judge.cards("Island")


SHARP = """
from app.qt import application
application()
from engine.cards import Library
from tests.app.window.judge import Judge, battlefield
judge = Judge(None, Library.open())
judge.fetch("grizzly bears", battlefield(1))
picture = judge.table.grab().toImage()
rect = judge.table.scene.cards[0].rect
corner = (rect.topLeft() * judge.table.scale * 2).toPoint()
name = picture.copy(corner.x(), corner.y(), 200, 50)
pairs = [(name.pixel(x, y), name.pixel(x + 1, y)) for x in range(0, 200, 2) for y in range(50)]
is_sharp = sum(a != b for a, b in pairs) > 200
print(picture.width() // judge.table.width(), judge.card("Grizzly Bears").controller, is_sharp)
judge.leave()
"""


def test_a_screen_with_double_density_takes_drags_and_is_drawn_at_its_own_density():
    env = os.environ | {"QT_SCALE_FACTOR": "2"}
    done = subprocess.run([sys.executable, "-c", SHARP], env=env, capture_output=True, text=True)
    assert done.stdout.split() == ["2", "1", "True"], done.stderr
