"""Variations of a wording whose meaning the tree could not hold stay unread."""

import pytest

from engine.abilities.ability import Unread
from engine.oracle import compile_abilities

MORE_COUNTERS = (
    "If one or more +1/+1 counters would be put on a creature you control, twice that many {} counters are put on it "
    "instead."
)


def is_read(line):
    return not any(isinstance(each, Unread) for each in compile_abilities(line))


@pytest.mark.parametrize(
    ("line", "read", "unread"),
    [
        ("{{T}}: Target player sacrifices a creature of {} choice.", "their", "your"),
        ("{{T}}: Target player discards {} hand.", "their", "your"),
        (MORE_COUNTERS, "+1/+1", "-1/-1"),
        ("Creature spells you cast have {} {{2}}.", "blitz", "evoke"),
        ("Creature spells you cast have {} {{2}}.", "blitz", "offspring"),
        ("Creature cards in your hand have {} {{2}}.", "warp", "dash"),
    ],
)
def test_a_word_that_would_be_dropped_makes_the_line_unread(line, read, unread):
    assert is_read(line.format(read))
    assert not is_read(line.format(unread))
