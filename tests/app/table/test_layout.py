from itertools import combinations

import pytest
from attrs import evolve
from PySide6.QtCore import QSizeF

from app.table import Place
from app.table.card import shows_all_text
from app.table.layout import Arrangement, lay_out
from engine.terms.zones import Zone
from tests.app.views import ALICE, BOB, bear, brawl, card, crowd, table

pytestmark = pytest.mark.usefixtures("qapp")


def piles(view):
    return [spot.ids for spot in lay_out(view, QSizeF(1000, 700), Arrangement()).cards]


@pytest.mark.parametrize("size", [(760, 440), (860, 520), (1280, 720), (1365, 768)])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_nothing_overlaps_or_is_lost(size, players):
    opened = Arrangement(opened=Place(Zone.GRAVEYARD, ALICE))
    for view in (crowd(2, players), brawl(players), crowd(200, players)):
        for arrangement in (Arrangement(), Arrangement(zoom=2), opened):
            scene = lay_out(view, QSizeF(*size), arrangement)
            cards = [spot for spot in scene.cards if spot.place.zone is not Zone.GRAVEYARD]
            rects = [
                spot.rect for spot in (*cards, *scene.players, *scene.chips) if "more" not in getattr(spot, "text", "")
            ]
            assert all(scene.bounds.contains(rect) for rect in rects)
            assert not [pair for pair in combinations(rects, 2) if pair[0].intersects(pair[1])]
            assert set(scene.anchors) == {each.id for each in (*view.cards(), *view.players)}


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_two_hundred_different_permanents_are_all_in_sight_on_a_small_screen(players):
    scene = lay_out(crowd(200, players), QSizeF(974, 521), Arrangement())
    assert len(scene.cards) == 200 and not scene.pages
    assert all(spot.rect.height() >= 21 and spot.rect.width() < 3 * spot.rect.height() for spot in scene.cards)


def test_a_crowded_seat_takes_room_from_an_empty_one():
    scene = lay_out(table(*crowd(200, 1).cards()), QSizeF(974, 521), Arrangement())
    far, near, _ = scene.panels
    assert len(scene.cards) == 200 and near.height() > 2 * far.height()


def test_cards_grow_to_show_their_text_where_there_is_room():
    text = "Choose a creature. Its controller sacrifices it, draws two cards, loses 2 life and discards a card. " * 2
    view = table(bear(), card("Long Bargain", "{B}", "Sorcery", text, zone=Zone.HAND), card("Wall", "", "Land", text))
    assert all(shows_all_text(spot.face) for spot in lay_out(view, QSizeF(1000, 640), Arrangement()).cards)


def test_only_identical_permanents_pile_up():
    one, two, tapped = bear(), bear(), bear(tapped=True)
    assert piles(table(one, tapped, two)) == [(one.id, two.id), (tapped.id,)]


def test_a_target_leaves_its_pile():
    one, two = bear(), bear()
    spell = card("Shock", zone=Zone.STACK, targets=(two.id,))
    assert piles(table(one, two, spell)) == [(one.id,), (two.id,), (spell.id,)]


def test_an_attachment_lies_beside_its_host():
    host, other = bear(), bear("Runeclaw Bear")
    aura = card("Rancor", "{G}", "Enchantment — Aura", attached_to=host.id)
    assert piles(table(aura, host, other)) == [(host.id,), (aura.id,), (other.id,)]


def test_a_borrowed_card_names_its_owner():
    scene = lay_out(table(evolve(bear(), owner=BOB)), QSizeF(1000, 700), Arrangement())
    assert scene.cards[0].face.notes == ("Owner: Bob",)


def test_a_card_on_the_stack_grows_to_show_its_text():
    spell = card("Spell", "{U}", "Instant", "Some words of rules text. " * 8, zone=Zone.STACK)
    (spot,) = lay_out(table(spell), QSizeF(780, 480), Arrangement()).cards
    assert shows_all_text(spot.face)


def test_the_count_of_a_pile_leaves_its_cost_in_sight():
    (spot,) = lay_out(table(*(bear() for _ in range(12))), QSizeF(1000, 700), Arrangement()).cards
    assert spot.face.covered >= spot.rect.right() - spot.count_rect.left() - 4
