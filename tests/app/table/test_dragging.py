import pytest
from PySide6.QtCore import QPoint, Qt

from app.table import STACK, Drag, DragSource, Drop, Place
from engine.terms.zones import GAME_ZONES, Zone
from tests.app.views import ALICE, BOB, bear, table

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

LEFT = Qt.MouseButton.LeftButton


def test_a_card_can_be_dragged_to_every_zone(judge):
    drops = judge.hear(judge.table.dropped)
    places = [STACK, *(Place(zone, BOB) for zone in GAME_ZONES if zone is not Zone.STACK)]
    for place in places:
        judge.drag("Cancel", place)
    assert [drop for _, drop in drops] == [Drop(place) for place in places]
    assert {(drag.ids, drag.source) for drag, _ in drops} == {((judge.id("Cancel"),), Place(Zone.HAND, ALICE))}


def test_a_card_that_refuses_a_drop_passes_it_to_its_zone(judge):
    angel, field = judge.id("Serra Angel"), Place(Zone.BATTLEFIELD, BOB)
    judge.table.accepts = lambda drag, drop: drop.onto in (None, angel, BOB)
    drops = judge.hear(judge.table.dropped)
    for end in (angel, "Riddleform", BOB, ALICE):
        judge.drag("Cancel", end)
    assert [drop for _, drop in drops] == [Drop(field, angel), Drop(field), Drop(None, BOB)]


def test_the_selection_is_dragged_together(judge):
    drops = judge.hear(judge.table.dropped)
    judge.click("Willbender")
    judge.click("Riddleform", Qt.KeyboardModifier.ShiftModifier)
    judge.drag("Riddleform", Place(Zone.EXILE, BOB))
    assert drops[0][0].ids == (judge.id("Riddleform"), judge.id("Willbender"))


def test_only_accepting_zones_light_up(judge):
    judge.table.accepts = lambda drag, drop: drop == Drop(STACK)
    stack, hand = judge.point(STACK) - QPoint(20, 20), judge.point(Place(Zone.HAND, BOB)) + QPoint(80, 0)
    before = judge.picture()
    judge.hold("Cancel", "Willbender")
    during = judge.picture()
    judge.let_go("Willbender")
    assert during.pixel(stack) != before.pixel(stack)
    assert during.pixel(hand) == before.pixel(hand)


def test_escape_cancels(judge):
    drops, cancels, clicks = map(judge.hear, (judge.table.dropped, judge.table.drag_cancelled, judge.table.clicked))
    judge.hold("Cancel", STACK)
    judge.press(Qt.Key.Key_Escape)
    judge.let_go(STACK)
    assert (drops, cancels, clicks) == ([], [()], [])


def test_a_drag_ends_when_its_card_is_gone(judge):
    drops = judge.hear(judge.table.dropped)
    judge.hold("Cancel", STACK)
    judge.table.set_view(table())
    judge.let_go(STACK)
    assert drops == []


def test_a_row_of_a_list_can_be_dragged_in(judge, qtbot):
    judge.list.addItems(["Grizzly Bears", "Runeclaw Bear"])
    DragSource(judge.list, lambda: judge.table, lambda index: Drag(payload=index.data(), card=bear(index.data())))
    drops, viewport, hand = judge.hear(judge.table.dropped), judge.list.viewport(), Place(Zone.HAND, BOB)
    end = viewport.mapFromGlobal(judge.table.mapToGlobal(judge.point(hand)))
    for row, is_cancelled in ((0, True), (1, False)):
        qtbot.mousePress(viewport, LEFT, pos=judge.list.visualItemRect(judge.list.item(row)).center())
        qtbot.mouseMove(viewport, end)
        if is_cancelled:
            judge.press(Qt.Key.Key_Escape)
        qtbot.mouseRelease(viewport, LEFT, pos=end)
    assert [(drag.payload, drop) for drag, drop in drops] == [("Runeclaw Bear", Drop(hand))]
