"""Lands described by the mana that they could produce, and players by what they tapped for mana (106.7, 106.12)."""

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Compare
from engine.abilities.effects.mana import Overlap, Palette
from engine.abilities.filters import Where, any_of
from engine.abilities.node import Condition, Filter
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE
from engine.oracle.grammar.conditions import Some
from engine.oracle.kernel import phrase


@phrase("qualifier", "that is <adjective> or could produce <producible>")
def _is_or_could_produce(word: Filter, types: Palette) -> Filter:
    return any_of(word, Where(Overlap(Palette("could produce", CANDIDATE), types)))


@phrase("past deed", "tapped <some> for mana")
def _tapped_for_mana(some: Some) -> Condition:
    bound, noun = some
    return Compare(Happened(Pattern(("tapped for mana",), noun.filter), "times", CANDIDATE), *bound)
