"""Checks over many cards. Each of these has a command in tests/tools that covers the whole pool."""

import random

import pytest

from engine.cards import Library
from engine.oracle import compile_card
from tests.shared import needs_shared
from tests.tools import ratchet
from tests.tools.dropped_words import unnoticed
from tests.tools.pool import listed_cards
from tests.tools.sweep import sweep

PARTS = 4


def _sample(size, seed):
    return [card for card in random.Random(seed).sample(listed_cards(), size) if compile_card(card).supported]


@needs_shared
@pytest.mark.parametrize("seed", range(PARTS))
def test_a_sample_of_supported_cards_plays_without_a_fault(seed):
    cards = _sample(60, seed)
    assert len(cards) > 30
    for card in cards:
        sweep(card)


def test_a_sample_of_starter_cards_drops_no_word():
    cards = random.Random(0).sample(list(Library.open().cards()), 250)
    assert [text for card in cards for text in unnoticed(card)] == []


@needs_shared
@pytest.mark.parametrize("part", range(PARTS))
def test_no_supported_card_becomes_unsupported(part):
    assert ratchet.losses(listed_cards()[part::PARTS]) == []
