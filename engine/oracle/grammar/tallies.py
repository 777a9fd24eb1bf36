"""Counting the life of an event point by point, and counting what is missing."""

from engine.abilities.amounts import THAT_MUCH, Arithmetic, Count
from engine.abilities.node import Amount, Filter, Quantity
from engine.abilities.selectors import All
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase, vocabulary

vocabulary("each", {"1 life (you|they) (lost|gained)": THAT_MUCH})


@phrase("each", "<core noun> fewer than <number> in <zone>")
def _shortfall(noun: Noun, full: Quantity, zone: Filter) -> Amount | None:
    return None if noun.is_located else Arithmetic(full, "-", Count(All(noun.narrowed(zone).filter)))
