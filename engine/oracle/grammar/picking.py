"""Further ways to pick objects out: by size, colors, place or history, as a second target, or type by type."""

from engine.abilities.amounts import Happened
from engine.abilities.conditions import at_least_one
from engine.abilities.filters import Where
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE
from engine.oracle.kernel import vocabulary

vocabulary(
    "qualifier",
    {
        "that (was|were) milled this turn": Where(
            at_least_one(Happened(Pattern(("mill",)), who=CANDIDATE, party="result"))
        )
    },
)
