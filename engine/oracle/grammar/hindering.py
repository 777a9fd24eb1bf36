"""Static abilities about libraries, hands and counters: who may see what, and what can't be done."""

from engine.abilities.changes import Continuous
from engine.abilities.effects.edits import SetAmount
from engine.abilities.filters import Is
from engine.abilities.node import Filter, Quantity, Selector
from engine.abilities.patterns import CausedBy, Pattern
from engine.abilities.rule_changes import Can, CantHappen, Replace
from engine.abilities.selectors import AFFECTED, YOU
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import phrase, vocabulary

vocabulary(
    "continuous",
    {
        "you may look at the top card of your library any time": Continuous(YOU, (Can("see their top card"),)),
        "play with the top card of your library revealed": Continuous(YOU, (Can("show their top card"),)),
        "play with your hand revealed": Continuous(YOU, (Can("show their hand"),)),
    },
)
vocabulary(
    "on show",
    {"their hand[s]": "show their hand", "the top card of their (library|libraries)": "show their top card"},
)
phrase("continuous", "<one player> play[s] with <on show> revealed")(lambda who, what: Continuous(who, (Can(what),)))
phrase("continuous", "you may look at <bare plural> any time")(
    lambda what: Continuous(YOU, (Can("see", fitting(what)),))
)


def _never(pattern: Pattern) -> Continuous:
    return Continuous(None, (CantHappen(pattern),))


def _counters_added(kind: str | None, on: Filter) -> Pattern:
    return Pattern(("counters added", f"{kind} counter") if kind else ("counters added",), on)


phrase("continuous", "<one player> can't search libraries")(
    lambda who: _never(Pattern(("search library",), player=fitting(who)))
)
phrase("continuous", "<one player> can't get <kind of counter>")(
    lambda who, kind: _never(_counters_added(kind[0], fitting(who)))
)
phrase("continuous", "<kind of counter> can't be put on <bare plural>")(
    lambda kind, on: _never(_counters_added(kind[0], fitting(on)))
)
phrase("change", "can't have <kind of counter> put on (it|them)")(
    lambda kind: (CantHappen(_counters_added(kind[0], Is(AFFECTED))),)
)
vocabulary("change", {"can't be sacrificed": (CantHappen(Pattern(("sacrifice",), Is(AFFECTED))),)})

vocabulary("forced deeds", {"discard cards": ("discard",), "sacrifice permanents": ("sacrifice",)})
phrase("forced deeds", "<forced deeds> or <forced deeds>")(lambda first, second: first + second)


@phrase("continuous", "spells and abilities <any player> control[s] can't cause you to <forced deeds>")
def _cannot_be_forced(controller: Selector, kinds: tuple[str, ...]) -> Continuous:
    cause = CausedBy(fitting(controller))
    return Continuous(None, tuple(CantHappen(Pattern((kind,), player=Is(YOU), when=cause)) for kind in kinds))


@phrase(
    "continuous",
    "if <any player> would search a library, that player searches the top <number> cards of that library instead",
)
def _search_less(who: Selector, depth: Quantity) -> Continuous:
    return Continuous(None, (Replace(Pattern(("search library",), player=fitting(who)), SetAmount(depth)),))
