"""What is said of several objects taken together: "neither creature", "different names among"."""

from engine.abilities.amounts import Count
from engine.abilities.conditions import Compare
from engine.abilities.filters import PERMANENT, YOU_CONTROL, Not, all_of
from engine.abilities.node import Condition, Selector
from engine.abilities.selectors import All, Only, Pronoun
from engine.oracle.grammar.conditions import Some, with_different
from engine.oracle.grammar.nouns import Types
from engine.oracle.kernel import phrase


@phrase("fact", "you control neither <type word>")
def _neither(kind: Types) -> Condition | None:
    """It must be known of both, and nothing is known of an illegal target (608.2b)."""
    both = Pronoun(plural=True, noun=all_of(kind.filter, PERMANENT), possessive=True)
    return None if kind.plural else Compare(Count(Only(both, Not(YOU_CONTROL))), "=", 2)


@phrase("fact", "there are <some> with <different> among the <bare plural>")
def _different_among(some: Some, trait: str, among: Selector) -> Condition | None:
    return with_different(some, trait, among.filter) if isinstance(among, All) else None
