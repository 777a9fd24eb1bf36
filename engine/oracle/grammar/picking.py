"""Further ways to pick objects out: by size, colors, place or history, as a second target, or type by type."""

from engine.abilities.amounts import Happened, Variety
from engine.abilities.conditions import Compare, Fits, at_least_one
from engine.abilities.filters import CREATURE, Is, Not, Status, Where, all_of
from engine.abilities.node import Filter, Quantity
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, EVENT_SUBJECT
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import with_stat
from engine.oracle.kernel import phrase, vocabulary


@phrase("closed noun", "<pt> creature")
def _sized(size: tuple[int, int]) -> Noun | None:
    if not all(isinstance(each, int) for each in size):
        return None
    return Noun(all_of(CREATURE, with_stat("power", ("=", size[0])), with_stat("toughness", ("=", size[1]))))


@phrase("one state", "exactly <number> colors")
@phrase("possession", "exactly <number> colors")
def _so_many_colors(number: Quantity) -> Filter:
    return Where(Compare(Variety("color", CANDIDATE), "=", number))


vocabulary("adjective", {"goaded": Status("goaded")})
vocabulary(
    "qualifier",
    {
        "that (was|were) milled this turn": Where(
            at_least_one(Happened(Pattern(("mill",)), who=CANDIDATE, party="result"))
        )
    },
)


phrase("fact", "you chose a creature other than <self> as your ring-bearer")(
    lambda this: Fits(EVENT_SUBJECT, Not(Is(this)))
)
