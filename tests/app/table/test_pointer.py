from random import Random

import pytest
from attrs import evolve
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QToolTip

from app.table import Place
from app.table.drawing.annotations import place_annotations
from app.table.scene import CloseZone, NextPage
from engine.explain.view import AnnotationView
from engine.terms.zones import TurnStep, Zone
from tests.app.views import ALICE, BOB, bear, brawl, crowd, table

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")

CTRL = Qt.KeyboardModifier.ControlModifier
FIELD = Place(Zone.BATTLEFIELD, ALICE)


def test_a_click_reports_cards_players_and_steps(judge):
    clicks, steps = judge.hear(judge.table.clicked), judge.hear(judge.table.step_clicked)
    for what in ("Willbender", BOB, "Sudden Shock", *TurnStep):
        judge.click(what)
    assert clicks == [judge.id("Willbender"), BOB, judge.id("Sudden Shock")]
    assert steps == list(TurnStep)
    assert all(isinstance(step, TurnStep) for step in steps)


def test_a_double_click_activates(judge, qtbot):
    heard = judge.hear(judge.table.activated)
    qtbot.mouseDClick(judge.table, Qt.MouseButton.LeftButton, pos=judge.point("Cancel"))
    assert heard == [judge.id("Cancel")]


def test_a_zone_opens_on_a_click_and_closes_again(judge):
    library = Place(Zone.LIBRARY, ALICE)
    judge.click(library)
    assert sum(spot.place == library for spot in judge.table.scene.cards) == 20
    judge.click(judge.table.point_on(judge.table.scene.spot_of(CloseZone())))
    assert judge.table.opened is None


def test_control_click_adds_to_the_selection_and_takes_away(judge):
    judge.click("Willbender")
    judge.click("Serra Angel", CTRL)
    assert judge.table.selection == (judge.id("Willbender"), judge.id("Serra Angel"))
    judge.click("Willbender", CTRL)
    assert judge.table.selection == (judge.id("Serra Angel"),)
    judge.click(FIELD)
    assert judge.table.selection == ()


def test_a_band_selects_whole_piles(judge):
    judge.drag(judge.table.scene.spot_of(FIELD).rect.bottomRight().toPoint() - QPoint(2, 2), "Willbender")
    assert set(judge.table.selection) == {card.id for card in judge.table.view.players[0].battlefield}


def test_the_selection_forgets_what_has_gone(judge):
    judge.click("Willbender")
    heard = judge.hear(judge.table.selection_changed)
    judge.table.set_view(table())
    assert heard == [()]


def test_the_second_of_two_identical_tokens_can_be_chosen(judge):
    first, second = bear(), bear()
    judge.table.set_view(table(first, second))
    judge.table.set_highlights(legal=[first.id, second.id])
    heard = judge.hear(judge.table.clicked)
    (pile,) = judge.table.scene.cards
    judge.click(pile.count_rect.center().toPoint())
    judge.click(judge.table.scene.cards[1].rect.center().toPoint())
    assert heard == [second.id]
    assert judge.table.selection == ()


def test_a_click_on_a_pile_gives_the_one_that_can_be_chosen(judge):
    first, second = bear(), bear()
    judge.table.set_view(table(first, second))
    judge.table.set_highlights(legal=[second.id])
    heard = judge.hear(judge.table.clicked)
    judge.click(first.id)
    assert heard == [second.id]


def test_choices_in_a_closed_zone_open_it(judge):
    judge.table.set_highlights(legal=[judge.id("Plains")])
    assert judge.table.opened == Place(Zone.LIBRARY, ALICE)


def test_menus(judge):
    widget = judge.table
    note = AnnotationView("note", judge.id("Willbender"), text="Look here")
    widget.set_view(evolve(widget.view, annotations=(note,)))
    signals = widget.card_menu_requested, widget.player_menu_requested, widget.zone_menu_requested
    heard = [judge.hear(signal) for signal in (*signals, widget.annotation_menu_requested)]
    for what in ("Riddleform", BOB, FIELD, place_annotations(widget.scene)[0][1].center().toPoint()):
        judge.right_click(what)
    assert [[what for what, _ in each] for each in heard] == [[judge.id("Riddleform")], [BOB], [FIELD], [note]]


def test_hovering_previews_the_whole_card(judge, qtbot):
    heard = judge.hear(judge.table.hovered)
    judge.table.explain = lambda id: "Why not"
    judge.hover(FIELD)
    judge.hover("Overwhelming Splendor")
    qtbot.waitUntil(lambda: judge.table.preview.face is not None)
    assert judge.table.preview.face.card.name == "Overwhelming Splendor"
    assert judge.table.preview.caption == "Why not"
    judge.hover(FIELD)
    assert judge.table.preview.face is None
    assert heard[-2:] == [judge.id("Overwhelming Splendor"), None]


def test_a_tooltip_is_plain_text_from_the_hook(judge):
    judge.table.explain = {judge.id("Cancel"): "<b>Split second</b>"}.get
    judge.wait_for_tooltip("Cancel")
    assert "&lt;b&gt;Split second" in QToolTip.text()
    QToolTip.hideText()


def test_the_wheel_zooms_with_control_and_turns_pages_without(judge):
    judge.table.set_view(crowd(60))
    before = judge.table.scene.cards[0].rect.width()
    judge.scroll(FIELD, 4, CTRL)
    assert judge.table.scene.cards[0].rect.width() > 1.5 * before
    pages = judge.table.scene.pages[FIELD]

    def showing():
        return {spot.key for spot in judge.table.scene.cards if spot.place == FIELD}

    judge.scroll(FIELD, -1)
    assert showing() == pages[1]
    judge.click(judge.table.point_on(judge.table.scene.spot_of(NextPage(FIELD))))
    assert showing() == pages[2]


def test_a_random_walk_raises_nothing(judge, qtbot):
    dice, widget = Random(5), judge.table
    views = [widget.view, table(), brawl(6), crowd(150, 3)]
    keys = [getattr(Qt.Key, f"Key_{name}") for name in ("Left", "Up", "Down", "Space", "Return", "M", "S", "Escape")]

    def point():
        return QPoint(dice.randrange(widget.width()), dice.randrange(widget.height()))

    moves = [
        lambda: judge.click(point()),
        lambda: judge.drag(point(), point()),
        lambda: judge.right_click(point()),
        lambda: judge.scroll(point(), dice.choice([-2, 2]), dice.choice([CTRL, Qt.KeyboardModifier.NoModifier])),
        lambda: [qtbot.keyClick(widget, key) for key in dice.choices(keys, k=4)],
        lambda: widget.set_view(dice.choice(views)),
    ]
    for _ in range(150):
        dice.choice(moves)()
        widget.repaint()
        assert set(widget.selection) <= {card.id for card in widget.view.cards()}
