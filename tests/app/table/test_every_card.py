"""Cards of every layout are painted, at every size."""

import random
from itertools import groupby

import pytest
from attrs import evolve

import engine
from app.table.card import Face, natural_height
from app.table.card.face import describe
from app.table.drawing.sprites import sprite
from engine.explain.viewing import table_view
from engine.scenario.format import Entry
from engine.terms.zones import Zone
from tests.shared import needs_shared
from tests.tools.pool import all_cards

(BOARD,) = engine.loads("players: [{name: Alice}, {name: Bob}]")
SIZES = (80, 22), (100, 60), (170, 220)


def sample(of_each_layout, of_all):
    cards, pick = sorted(all_cards(), key=lambda card: (card.layout, card.name)), random.Random(0).sample
    layouts = [list(group) for _, group in groupby(cards, lambda card: card.layout)]
    return [card for group in layouts for card in pick(group, min(of_each_layout, len(group)))] + pick(cards, of_all)


def paint(card):
    alice = evolve(BOARD.players[0], zones=dict.fromkeys((Zone.HAND, Zone.BATTLEFIELD), (Entry(card.name),)))
    played = engine.play(evolve(BOARD, cards=(card,), players=(alice, BOARD.players[1])))
    assert not [each for each in played.problems if each.kind == "fault"], card.name
    player = table_view(played.timeline[0].state).players[0]
    assert player.hand, card.name
    for view in (*player.hand, *player.battlefield):
        whole = Face(view, 290, 0, text_size=15)
        for face in (*(Face(view, *size) for size in SIZES), evolve(whole, height=natural_height(whole))):
            assert describe(view) and not sprite(face, 1).isNull(), card.name


@needs_shared
@pytest.mark.usefixtures("qapp")
def test_a_sample_of_every_layout_is_painted_in_hand_and_on_the_battlefield():
    for card in sample(of_each_layout=6, of_all=50):
        paint(card)
