"""Any card at all can be placed and looked at, whether or not it can be played."""

import random

import pytest
from attrs import evolve

import engine
from engine.explain.viewing import table_view
from engine.scenario.format import Entry
from engine.terms.zones import Zone
from tests.shared import needs_shared
from tests.tools.pool import all_cards

SAMPLE, PARTS = 1500, 3
(BOARD,) = engine.loads("players: [{name: Alice}, {name: Bob}]\nstack: [{card: Opt, by: Alice}]")


def view_of(card):
    alice, entries = BOARD.players[0], (Entry(card.name),)
    alice = evolve(alice, zones={Zone.LIBRARY: entries, Zone.GRAVEYARD: entries})
    stack = (evolve(BOARD.stack[0], card=card.name),)
    played = engine.play(evolve(BOARD, cards=(card,), players=(alice, BOARD.players[1]), stack=stack))
    assert not played.problems, f"{card.name}: {played.problems[0].message}"
    return table_view(played.state)


@needs_shared
@pytest.mark.parametrize("part", range(PARTS))
def test_a_sample_of_all_cards_is_shown_in_the_library_the_graveyard_and_on_the_stack(part):
    for card in random.Random(0).sample(all_cards(), SAMPLE)[part::PARTS]:
        view = view_of(card)
        assert len(view.stack) == len(view.players[0].library) == len(view.players[0].graveyard) == 1, card.name
