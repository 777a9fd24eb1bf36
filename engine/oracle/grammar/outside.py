"""Cards outside the game (400.11)."""

from engine.abilities.filters import Relation, conjuncts
from engine.abilities.outside_play import OUTSIDE_THE_GAME
from engine.abilities.selectors import YOU
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase
from engine.terms.zones import Zone


@phrase("closed noun", "<closed noun> [from] outside the game")
def _outside(noun: Noun) -> Noun | None:
    """Only one's own can be had."""
    is_own = noun.head == "card" and Relation("owner", YOU) in conjuncts(noun.filter)
    return noun.narrowed(OUTSIDE_THE_GAME) if is_own and not noun.is_located else None


@phrase("any piles", "<pile> and/or outside the game", "<pile> , <pile> , and/or outside the game")
def _piles_or_outside(*piles: Zone) -> tuple[Zone, ...]:
    return (*piles, Zone.SIDEBOARD)
