from itertools import pairwise

import pytest
from attrs import evolve
from PySide6.QtCore import QRectF

from app.table import Place, TableWidget
from app.table.card import Face, describe, natural_height
from app.table.card.rules_text import fit_text, set_text
from app.table.drawing.routes import find_routes
from app.table.drawing.scene import fit_bar, pool_text
from app.table.drawing.sprites import sprite
from app.table.scene import HEADING, PlayerSpot
from app.theme import LIGHT, SEMIBOLD
from app.theme.text import Type
from engine.explain.view import AnnotationView, LineView
from engine.terms.zones import Zone
from tests.app.views import ALICE, BOB, bear, brawl, crowd, table

pytestmark = [pytest.mark.usefixtures("qapp"), pytest.mark.qt_log_ignore("This plugin does not support")]


def all_differ(images):
    return len({bytes(image.constBits()) for image in images}) == len(images)


def test_every_state_of_a_card_shows():
    states = [
        *({"lines": (LineView("Flying", status),)} for status in ("printed", "gained", "lost", "unread")),
        *({flag: True} for flag in ("tapped", "face_down", "summoning_sick", "phased_out")),
        *({"changed": frozenset({part})} for part in ("name", "cost", "colors", "type_line", "pt")),
        {"damage": 1}, {"counters": (("+1/+1", 2),)}, {"attacking": 0}, {"blocking": (9,)}, {"kind": "token"}, {},
    ]  # fmt: skip
    assert all_differ([sprite(Face(evolve(bear(), **state), 150, 190), 1).toImage() for state in states])


def test_a_miniature_keeps_what_matters_most():
    states = [
        *({flag: True} for flag in ("tapped", "face_down", "summoning_sick", "phased_out")),
        {"lines": (LineView("Flying", "unread"),)}, {"changed": frozenset({"pt"})}, {"pt": "3/3"},
        {"damage": 1}, {"counters": (("+1/+1", 2),)}, {"attacking": 0}, {"blocking": (9,)}, {"kind": "token"}, {},
    ]  # fmt: skip
    assert all_differ([sprite(Face(evolve(bear(), **state), 46, 24), 1).toImage() for state in states])


def test_a_colour_that_no_cost_shows_is_put_in_words():
    assert "Green" in describe(evolve(bear(), cost="", kind="token"))
    assert "Green" not in describe(bear())


def test_every_mark_shows(judge):
    view, angel = judge.table.view, judge.id("Serra Angel")
    pictures = [judge.picture()]
    for kind in ("arrow", "highlight", "badge", "note"):
        judge.table.set_view(evolve(view, annotations=(AnnotationView(kind, angel, ALICE, "1"),)))
        pictures.append(judge.picture())
    judge.table.set_view(view)
    for kind in ("playable", "legal", "chosen"):
        judge.table.set_highlights(**{kind: [angel]})
        pictures.append(judge.picture())
    judge.table.set_theme(LIGHT)
    assert all_differ([*pictures, judge.picture()])


def test_the_table_is_a_function_of_its_view(judge):
    view, before = judge.table.view, judge.picture()
    judge.table.set_view(brawl(5))
    assert judge.picture() != before
    judge.table.set_view(view)
    assert judge.picture() == before


def test_an_event_is_animated_unless_that_is_off(judge, qtbot):
    alive = bear()
    dead = evolve(alive, id=alive.id + 10_000, zone=Zone.GRAVEYARD)
    first_frames = []
    for judge.table.animated in (False, True):
        judge.table.set_view(table(alive))
        judge.picture()
        judge.table.set_view(table(dead, touched=frozenset({dead.id})))
        first_frames.append(judge.picture())
    assert first_frames[0] != first_frames[1]
    qtbot.waitUntil(lambda: judge.picture() == first_frames[0])


def test_the_page_turns_to_what_an_event_touched(judge):
    view = crowd(1200)
    last = view.players[0].battlefield[-1].id
    judge.table.set_view(view)
    assert judge.table.scene.spot_of(last) is None
    judge.table.set_view(evolve(view, touched=frozenset({last})))
    assert judge.table.scene.spot_of(last)


@pytest.mark.parametrize("size", [(480, 320), (1280, 720), (2560, 1440)])
def test_everything_can_be_pointed_at(qtbot, size):
    widget = TableWidget()
    qtbot.addWidget(widget)
    widget.resize(*size)
    widget.grab()
    widget.set_view(brawl(4))
    widget.grab()
    for each in (*widget.view.cards(), *widget.view.players):
        assert widget.spot_at(widget.point_of(each.id)).key == each.id
    assert widget.spot_at(widget.point_of(Place(Zone.EXILE, BOB))).key == Place(Zone.EXILE, BOB)


def test_an_unread_line_says_where_reading_stopped():
    (paragraph,) = set_text((LineView("Flip it.", "unread", "Flip"),), 400, 12)
    assert paragraph.rows == ("{!} Flip it. [stopped at “Flip”]",)


def test_shortened_text_says_so_and_keeps_what_changed():
    lines = (LineView("Some long printed words. " * 9), LineView("Flying", "gained"))
    (paragraph,) = fit_text(lines, 120, 18, 12)
    assert paragraph.rows == ("+ Flying …",)


def test_keywords_share_a_line_when_room_is_short():
    lines = (LineView("Flying"), LineView("First strike"), LineView("Haste", "lost"), LineView("Draw a card."))
    assert len(fit_text(lines, 200, 200, 12)) == 4
    assert [each.rows[0] for each in fit_text(lines, 200, 56, 12)] == ["Flying, first strike", "Haste", "Draw a card."]


def test_a_whole_card_grows_with_its_text():
    short, long = (Face(bear(lines=(LineView("Some words. " * count),)), 200, 0, text_size=13) for count in (1, 40))
    assert natural_height(long) > natural_height(short) + 200


def test_an_arrow_goes_round_a_card():
    start, between, end = (20, 100, 120, 200), (140, 100, 240, 200), (260, 100, 360, 200)
    (route,) = find_routes((("target", start, end),), (start, between, end), (0, 0, 400, 300))
    legs = [
        QRectF(a.real, a.imag, (b - a).real + 0.1, (b - a).imag + 0.1).normalized() for a, b in pairwise(route.points)
    ]
    assert not route.is_curve
    assert not any(leg.intersects(QRectF(140, 100, 100, 100)) for leg in legs)


def test_a_large_pool_is_counted():
    assert (pool_text("{G}{U}"), pool_text("{G}" * 12 + "{U}")) == ("{G}{U}", "12{G} 1{U}")


@pytest.mark.parametrize("mana", ["", "{W}{U}{B}{R}", "{W}{U}{B}{R}{G}{C}" * 3])
def test_name_priority_and_mana_stand_apart_in_a_narrow_seat(mana):
    spot, style = PlayerSpot(QRectF(), evolve(table().players[0], name="Alice", mana=mana), 0, True), Type(13, SEMIBOLD)
    for room in range(100, 300, 10):
        name, tag, pool, pool_style = fit_bar(spot, style, room)
        assert tag and name.startswith("A") and bool(pool) == bool(mana)
        assert style.width(name) + HEADING.width(tag) + pool_style.width(pool) + 15 <= room + 0.1
    assert (name, tag) == ("Alice", "PRIORITY")
