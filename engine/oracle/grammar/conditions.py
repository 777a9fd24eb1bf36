"""Conditions: what follows "if", "unless" and "as long as"."""

from attrs import evolve

from engine.abilities.amounts import Count, Stat
from engine.abilities.conditions import Compare, During, Fits, Junction, negated
from engine.abilities.filters import Relation, all_of
from engine.abilities.node import Condition, Selector
from engine.abilities.selectors import YOU, All
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.grammar.references import other_than_this
from engine.oracle.kernel import includes, phrase, vocabulary

includes("condition", "<fact>")
phrase("condition", "<fact> and <fact>")(lambda *both: Junction("all", both))
phrase("condition", "<fact> or [if] <fact>")(lambda *both: Junction("any", both))

# <some> is a (bound, noun) pair: "three or more artifacts".
includes("at least", "<bound>")
vocabulary("at least", {"(a|an|any)": (">=", 1), "no": ("=", 0)})
phrase("some", "<at least> <noun>")(lambda bound, noun: (bound, noun))
phrase("some", "<at least> other <noun>")(lambda bound, noun: (bound, evolve(noun, filter=other_than_this(noun))))
phrase("some", "another <noun>")(lambda noun: ((">=", 1), evolve(noun, filter=other_than_this(noun))))


@phrase("fact", "there (is|are|'s) <some>")
def _there_are(some: tuple[Bound, Noun]) -> Condition | None:
    bound, noun = some
    return Compare(Count(All(noun.filter)), *bound) if noun.is_located else None


@phrase("fact", "<one player> control[s] <some>")
def _controls(player: Selector, some: tuple[Bound, Noun]) -> Condition | None:
    bound, noun = some
    if isinstance(player, All):
        return None
    return Compare(Count(All(all_of(noun.filter, Relation("controller", player)))), *bound)


phrase("fact", "you have <bound> life")(lambda bound: Compare(Stat("life", YOU), *bound))
phrase("fact", "<named object> (is|'s) <adjective choice>")(Fits)
phrase("fact", "<named object> (isn't|'s not) <adjective choice>")(lambda subject, word: negated(Fits(subject, word)))
vocabulary("fact", {"it's your turn": During(YOU), "it's not your turn": negated(During(YOU))})
