"""Numbers that the game works out. <amount> follows "equal to" or "where X is"; <each> follows "for each"."""

from attrs import evolve

from engine.abilities.amounts import Arithmetic, Count, CountersOn, Stat, times
from engine.abilities.node import Amount, Selector
from engine.abilities.selectors import All, Pronoun
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import other_than_this
from engine.oracle.kernel import includes, phrase


@phrase("each", "[<other>] <noun>")
def _things(other: bool | None, noun: Noun) -> Amount | None:
    return Count(All(other_than_this(noun) if other else noun.filter)) if noun.is_located else None


@phrase("each", "<counter> on <named object>")
def _counters(kind: str, on: Selector) -> Amount:
    return CountersOn(kind, as_possessive(on))


def as_possessive(selector: Selector) -> Selector:
    """Lets "it" mean something in the same instruction, as "its" can."""
    return evolve(selector, possessive=True) if isinstance(selector, Pronoun) else selector


includes("term", "the number of <each>", "<that many>")
phrase("term", "<its> <stat>")(lambda whose, stat: Stat(stat, whose))
phrase("term", "the <stat> of <named object>")(Stat)
phrase("term", "<whose> life total")(lambda player: None if isinstance(player, All) else Stat("life", player))
phrase("term", "twice <term>")(lambda amount: times(2, amount))
includes("amount", "<term>", "<number>")
phrase("amount", "<number> plus <term>", "<term> plus <number>", "<term> plus <term>")(
    lambda a, b: Arithmetic(a, "+", b)
)
phrase("amount", "<number> minus <term>", "<term> minus <number>")(lambda a, b: Arithmetic(a, "-", b))

# <how much> goes before "damage" or "life".
includes("how much", "<number>", "<that many>")
phrase("how much", "twice <that many>")(lambda amount: times(2, amount))
