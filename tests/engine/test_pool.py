"""Checks over many cards. Each of these has a command in tests/tools that covers the whole pool."""

import random

import pytest

from engine.oracle import compile_card
from tests.shared import needs_shared
from tests.tools import ratchet
from tests.tools.dangling import faults_of
from tests.tools.dropped_words import unexplained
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


@needs_shared
def test_a_sample_of_supported_cards_drops_no_word():
    assert [text for card in _sample(600, 0) for text in unexplained(card)] == []


@needs_shared
@pytest.mark.parametrize("part", range(PARTS))
def test_no_supported_card_becomes_unsupported_or_points_back_to_nothing(part):
    losses, faults = [], []
    for card in listed_cards()[part::PARTS]:
        faults += [(card.name, fault) for fault in faults_of(card)]
        losses += [] if compile_card(card).supported else [card]
    assert (ratchet.losses(losses), faults) == ([], [])
