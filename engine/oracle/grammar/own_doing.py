"""What a spell or an ability has itself brought about."""

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Fits, at_least_one, negated
from engine.abilities.filters import Is, Not, Where
from engine.abilities.limits import WorkOf
from engine.abilities.node import Filter
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, THIS, YOU
from engine.oracle.kernel import phrase, vocabulary

_BY_THIS = WorkOf(Is(THIS))


@phrase("qualifier", "that had <some counters> put on (it|them) this way", "that had counters put on it this way")
def _got_counters(counters: Pattern | None = None) -> Filter:
    pattern = Pattern(("counters added", *(counters.kinds if counters else ())), when=_BY_THIS)
    return Where(at_least_one(Happened(pattern, who=CANDIDATE, party="subject")))


vocabulary(
    "fact",
    {
        "you haven't added mana with this ability this turn": negated(
            at_least_one(Happened(Pattern(("mana",), when=_BY_THIS)))
        )
    },
)
phrase("fact", "<known object> wasn't put onto the battlefield with this ability")(
    lambda it: Fits(
        it, Not(Where(at_least_one(Happened(Pattern(("enters",), when=_BY_THIS), who=CANDIDATE, party="result"))))
    )
)
phrase("event", "(a|an) <noun> causes you to gain life")(
    lambda noun: (Pattern(("gain life",), player=Is(YOU), when=WorkOf(noun.filter)),) if noun.head == "spell" else None
)
