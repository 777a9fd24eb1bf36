"""Enchant and equip."""

from engine.abilities.ability import Keyword
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase
from engine.oracle.keywords.defining import keyword
from engine.terms.mana import ManaCost


@phrase("keyword", "enchant <noun>")
def _enchant(noun: Noun) -> Keyword | None:
    """702.5a."""
    return keyword("enchant", argument=noun.filter) if noun.is_located else None


@phrase("keyword", "equip <mana>")
def _equip(cost: ManaCost) -> Keyword | None:
    """702.6a."""
    return keyword(
        "equip", f"{cost}: Attach this permanent to target creature you control. Activate only as a sorcery."
    )
