"""Further numbers: what was paid, the greater of two, and an X with a Y."""

from engine.abilities.amounts import DefinedX, Either, Stat, ThisWay
from engine.abilities.changes import Duration, ModifyPT
from engine.abilities.conditions import Compare
from engine.abilities.node import Amount, Quantity, walk
from engine.abilities.selectors import Pronoun, Target
from engine.oracle.grammar.continuous import Changes, Timed
from engine.oracle.kernel import phrase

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
