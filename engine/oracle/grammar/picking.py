"""Further ways to pick objects out: by size, colors, place or history, as a second target, or type by type."""

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Fits, at_least_one
from engine.abilities.filters import Is, Not, Status, Where
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, EVENT_SUBJECT
from engine.oracle.kernel import phrase, vocabulary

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
