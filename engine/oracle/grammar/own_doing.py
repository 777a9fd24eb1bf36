"""What a spell or an ability has itself brought about."""

from engine.abilities.amounts import Happened
from engine.abilities.changes import Duration
from engine.abilities.conditions import Fits, at_least_one
from engine.abilities.filters import CARD, Is, Not, Where
from engine.abilities.node import Filter, Selector
from engine.abilities.patterns import Pattern, WorkOf
from engine.abilities.selectors import CANDIDATE, THIS
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import phrase, vocabulary

_BY_THIS = WorkOf(Is(THIS))


@phrase("qualifier", "that had [a|an|one or more] <kind of counter> put on (it|them) this way")
def _got_counters(kind: tuple[str | None]) -> Filter:
    pattern = Pattern(("counters added", *(f"{name} counter" for name in kind if name)), when=_BY_THIS)
    return Where(at_least_one(Happened(pattern, who=CANDIDATE, party="subject")))


_ADDED_MANA = Happened(Pattern(("mana",), when=_BY_THIS), who=CANDIDATE)
vocabulary("past deed", {"added mana with this ability": at_least_one(_ADDED_MANA)})
_PUT_BY_THIS = Where(at_least_one(Happened(Pattern(("enters",), when=_BY_THIS), who=CANDIDATE, party="result")))
phrase("fact", "<known object> <was> put onto the battlefield with this ability")(
    lambda it, affirmed: Fits(it, _PUT_BY_THIS if affirmed else Not(_PUT_BY_THIS))
)
phrase("duration", "until you exile another card with <self>")(
    lambda this: Duration(until=Pattern(("move", "to exile"), CARD, when=WorkOf(Is(this))))
)


@phrase("event", "(a|an) <noun> causes <any player> to <life change> life")
def _causes(noun: Noun, player: Selector, kind: str) -> tuple[Pattern, ...] | None:
    return (Pattern((kind,), player=fitting(player), when=WorkOf(noun.filter)),) if noun.head == "spell" else None
