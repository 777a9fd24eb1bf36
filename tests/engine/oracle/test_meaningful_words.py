"""Variations of a wording whose meaning the tree could not hold stay unread."""

import pytest

from engine.abilities.ability import Unread
from engine.oracle import compile_abilities

TIE = " If two or more creatures are tied for {} power, you choose one of them."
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
        ("{{T}}: Tap the creature with the least power.{}", TIE.format("least"), ""),
        ("{{T}}: Tap the creature with the least power.{}", TIE.format("least"), TIE.format("greatest")),
        ("Whenever you scry or surveil, draw a card if you've done all {} this turn.", "two", "three"),
        ("{} draw a card if you've done all two this turn.", "Whenever you scry or surveil,", "{T}:"),
        ("If you would get one or more {{E}}, you get half that many {{E}} instead{}.", ", rounded up", ""),
        ("If an opponent would get one or more {{E}}, {} get twice that many {{E}} instead.", "they", "you"),
        ("If a player would search a library, {} search the top card of that library instead.", "they", "you"),
        ("If you would create a Clue or {} token, instead create one of each.", "Food", "Goblin"),
        ("{{T}}: Draw a card if you have the most life or are tied for {} life.", "most", "least"),
        ("You may spend {}mana as though it were red mana.", "white ", ""),
    ],
)
def test_a_word_that_would_be_dropped_makes_the_line_unread(line, read, unread):
    assert is_read(line.format(read))
    assert not is_read(line.format(unread))
