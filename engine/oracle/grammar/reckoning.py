"""Further numbers: what was paid, the greatest of several, and an X with a Y."""

from engine.abilities.ability import Keyword, own
from engine.abilities.amounts import DefinedX, Either, Extreme, Stat, ThisWay
from engine.abilities.casting import CostChange
from engine.abilities.changes import Duration, ModifyPT
from engine.abilities.conditions import Compare, Fits
from engine.abilities.filters import PERMANENT, InZone, all_of, any_of, conjuncts
from engine.abilities.node import Ability, Amount, Quantity, walk
from engine.abilities.selectors import CANDIDATE, THIS, All, Pronoun, Target
from engine.abilities.spells import CastWith
from engine.oracle.grammar.continuous import Changes, Timed
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

phrase("term", "the amount of {e} paid this way")(lambda: ThisWay("pay energy"))
phrase("term", "the total amount of mana paid this way")(lambda: ThisWay("pay"))


@phrase("amount", "<number> or <term> , whichever is greater", "<term> or <term> , whichever is greater")
def _greater(first: Quantity, second: Amount) -> Amount | None:
    greater = Either(Compare(first, ">=", second), first, second)
    return None if any(isinstance(node, Pronoun | Target) for node in walk(greater)) else greater


@phrase("x and y", ", where x is <amount> [,] and y is <amount>")
def _bonus(x: Quantity, y: Quantity) -> Changes:
    """In "X is that card's power and Y is its toughness", both are of one object."""
    if isinstance(x, Stat) and isinstance(y, Stat) and y.words.startswith("its "):
        y = Stat(y.name, x.of)
    return (ModifyPT(DefinedX(x), DefinedX(y)),)


phrase("change", "get[s] +x/+y <x and y>")(lambda bonus: bonus)


@phrase("timed change", "get[s] +x/+y <duration> <x and y>")
def _timed_bonus(duration: Duration, bonus: Changes) -> Timed:
    return bonus, duration


@phrase("term", "the greatest <stat> of a <noun> on the battlefield or in the command zone")
def _greatest_at_large(stat: str, noun: Noun) -> Amount:
    parts = (part for part in conjuncts(noun.filter) if not isinstance(part, InZone))
    return Extreme(Stat(stat, CANDIDATE), All(all_of(*parts, any_of(PERMANENT, InZone(Zone.COMMAND)))))


@phrase("line", "<keyword> . this spell costs {x} less to cast this way , where x is <amount> .")
def _cheaper_this_way(way: Keyword, amount: Quantity) -> tuple[Ability, ...]:
    saving = Either(Fits(THIS, CastWith(way.keyword)), amount, 0)
    return way, own(CostChange("less", ManaCost.of(1), times=saving), zones=frozenset({Zone.STACK}))
