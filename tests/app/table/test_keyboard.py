import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QLabel

from app.table import STACK, Drop, Place
from engine.terms.zones import Zone
from tests.app.views import ALICE, BOB

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

Key = Qt.Key


@pytest.fixture
def typist(judge):
    judge.list.setFocus()
    judge.press(Key.Key_Tab)
    return judge


def test_arrows_move_over_the_table_and_say_where_they_are(typist):
    typist.walk_to(typist.id("Riddleform"))
    typist.press(Key.Key_Right)
    assert typist.table.accessibleDescription().startswith("Serra Angel")
    assert "lost: Flying, vigilance" in typist.table.accessibleDescription()


def test_everything_can_be_reached(typist):
    reached = set()
    for _ in typist.table.scene.spots():
        typist.press(Key.Key_PageUp)
        reached.add(typist.table.keyboard.spot.key)
    assert reached == {spot.key for spot in typist.table.scene.spots()}


def test_select_activate_and_menu(typist):
    widget, cancel = typist.table, typist.id("Cancel")
    activated, menus = typist.hear(widget.activated), typist.hear(widget.card_menu_requested)
    typist.walk_to(cancel)
    typist.press(Key.Key_Space)
    typist.press(Key.Key_Return)
    typist.press(Key.Key_F10, Qt.KeyboardModifier.ShiftModifier)
    assert (widget.selection, activated, menus[0][0]) == ((cancel,), [cancel], cancel)


def test_enter_chooses_a_legal_target(typist):
    clicks = typist.hear(typist.table.clicked)
    typist.table.set_highlights(legal=[BOB])
    typist.walk_to(BOB)
    typist.press(Key.Key_Return)
    assert clicks == [BOB]


def test_a_card_can_be_carried(typist):
    drops = typist.hear(typist.table.dropped)
    typist.walk_to(typist.id("Cancel"))
    typist.press(Key.Key_M)
    typist.walk_to(STACK)
    typist.press(Key.Key_Return)
    assert [(drag.ids, drop) for drag, drop in drops] == [((typist.id("Cancel"),), Drop(STACK))]


def test_escape_undoes_one_thing_at_a_time(typist):
    widget = typist.table
    typist.walk_to(typist.id("Island"))
    typist.press(Key.Key_S)
    typist.press(Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    typist.walk_to(Place(Zone.LIBRARY, ALICE))
    typist.press(Key.Key_Return)
    left = []
    for _ in range(4):
        left.append(sum(map(bool, (widget.opened, widget.selection, widget.has_spread_piles))))
        typist.press(Key.Key_Escape)
    assert left == [3, 2, 1, 0]


def test_arrow_keys_are_the_windows_again_after_a_click(typist):
    fired = typist.hear(QShortcut(Key.Key_Right, typist.window).activated)
    typist.press(Key.Key_Right)
    assert not fired
    typist.click("Willbender")
    typist.press(Key.Key_Right)
    assert fired


def test_cards_players_and_zones_have_accessible_names(judge, qtbot):
    def names():
        return "\n".join(label.accessibleName() for label in judge.table.findChildren(QLabel))

    judge.table.set_highlights(playable=[judge.id("Cancel")])
    qtbot.waitUntil(lambda: "playable, in Alice’s hand" in names())
    for words in ("Bob, 20 life", "Alice’s library, 20 cards", "Tapped", "pile of 2", "aimed at Bob", "phase, current"):
        assert words in names()
