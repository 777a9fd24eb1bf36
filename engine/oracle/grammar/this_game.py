"""What has happened in this game, earlier turns included (608.2i)."""

from attrs import evolve

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Compare, Fits
from engine.abilities.filters import Is, Not, Where, all_of
from engine.abilities.node import Condition, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import THIS_SPELL, YOU
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase


@phrase("fact", "<player who has> <past deed> this game")
def _did(player: Selector, deed: Condition) -> Condition | None:
    if not any(isinstance(node, Happened) for node in walk(deed)):
        return None
    ever = substitute(deed, lambda node: evolve(node, this_game=True) if isinstance(node, Happened) else None)
    return Fits(player, Where(ever))


@phrase("fact", "<self> is the first <noun> you've cast this game")
def _is_the_first(_: Selector, noun: Noun) -> Condition | None:
    others = Happened(Pattern(("cast",), all_of(noun.filter, Not(Is(THIS_SPELL)))), who=YOU, this_game=True)
    return Compare(others, "=", 0) if noun.head == "spell" else None


phrase("fact", "the ring has tempted you <bound> times this game")(
    lambda bound: Compare(Happened(Pattern(("tempt",)), who=YOU, this_game=True), *bound)
)
