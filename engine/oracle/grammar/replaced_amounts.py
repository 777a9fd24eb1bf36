"""Replacement effects on how many counters are put, and on which tokens are created (614.1a, 614.16).

A <new amount> speaks of the amount that there would have been.
"""

from functools import partial
from typing import Any

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH, Arithmetic, times
from engine.abilities.effects.edits import AlterTokens, SetAmount
from engine.abilities.effects.flow import in_order
from engine.abilities.effects.permanents import Create
from engine.abilities.filters import PERMANENT, HasType, Status, all_of, any_of, conjuncts
from engine.abilities.node import Effect, Quantity, Selector
from engine.abilities.patterns import BY_AN_EFFECT, Pattern, TokenIs
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import YOU
from engine.oracle.grammar.events import counters_event
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.tokens import described
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.tokens import PREDEFINED

_TOKEN = all_of(Status("token"), PERMANENT)
_OF_THOSE = "of (those|each of those kinds of) counters"
_THERE = "on (it|that creature|that permanent|that permanent or player)"
_PUTS = "[you|they|it] put[s]"

phrase("new amount", "that many plus <number>")(lambda more: Arithmetic(THAT_MUCH, "+", more))
phrase("new amount", "<multiple> that many")(lambda factor: times(factor, THAT_MUCH))
# <new counters> is their kind, if that is said again, and how many.
phrase("new counters", f"<new amount> {_OF_THOSE}")(lambda amount: (None, amount))
phrase("new counters", "<new amount> <counter>")(lambda amount, kind: (kind, amount))
phrase("new counters", "that many <counter> minus <number>")(
    lambda kind, fewer: (kind, Arithmetic(THAT_MUCH, "-", fewer))
)


@phrase("would be put", "<some counters> would be put on <counter holder>")
def _would_be_put(counters: Pattern, holder: Selector, **terms: Any) -> Pattern:
    (pattern,) = counters_event("counters added", counters, holder)
    return evolve(pattern, batched=False, per=(), **terms)


phrase("would be put", "<any player> would put <some counters> on <counter holder>")(
    lambda player, *what: _would_be_put(*what, player=fitting(player))
)
phrase("would be put", "an effect would put <some counters> on <counter holder>")(
    partial(_would_be_put, when=BY_AN_EFFECT)
)
includes("put instead", f"<new counters> are put {_THERE} instead", f"{_PUTS} <new counters> {_THERE} instead")
phrase("put instead", f"{_PUTS} half that many {_OF_THOSE} {_THERE} instead <rounding>")(
    lambda rounding: (None, Arithmetic(THAT_MUCH, rounding, 2))
)


@phrase("replacement", "if <would be put> , <put instead>")
def _other_counters(pattern: Pattern, new: tuple[str | None, Quantity]) -> Replace | None:
    """Only their number can change."""
    kind, amount = new
    return Replace(pattern, SetAmount(amount)) if kind is None or f"{kind} counter" in pattern.kinds else None


phrase("replacement", "if you would get <some counters> , you get <new counters> instead")(
    lambda counters, new: _other_counters(_would_be_put(counters, YOU), new)
)
phrase("replacement", "if you would get one or more {e} , you get <new amount> {e} instead")(
    lambda amount: _other_counters(_would_be_put(Pattern(("energy counter",)), YOU), (None, amount))
)


@phrase("would create", "one or more <noun> would be created [under <whose> control]")
def _tokens(noun: Noun, whose: Selector | None) -> Pattern | None:
    if Status("token") not in conjuncts(noun.filter):
        return None
    sort = None if noun.filter == _TOKEN else TokenIs(noun.filter)
    return Pattern(("would create",), player=fitting(whose) if whose else None, when=sort)


phrase("would create", "<any player> would create one or more <noun>")(lambda who, noun: _tokens(noun, who))
phrase("would create", "an effect would create one or more tokens [under <whose> control]")(
    lambda whose: Pattern(("would create",), player=whose and fitting(whose), when=BY_AN_EFFECT)
)

# <other tokens> is how many of those are created, and what else is.
phrase("other tokens", "<new amount> of those tokens")(lambda count: (count, None))
phrase("other tokens", "those tokens plus <tokens>")(lambda more: (THAT_MUCH, more))
phrase("other tokens", "those tokens plus an additional <token>")(lambda token: (THAT_MUCH, Create(token)))
phrase("other tokens", "<tokens>")(lambda others: (0, others) if others.count == THAT_MUCH else None)
includes("tokens instead", "<other tokens> are created instead", "it creates <other tokens> instead")
includes("tokens instead", "instead create <other tokens>")


@phrase("replacement", "if <would create> , <tokens instead>")
def _other_tokens(pattern: Pattern, outcome: tuple[Quantity, Effect | None]) -> Replace:
    return Replace(pattern, AlterTokens(pattern.when.filter if isinstance(pattern.when, TokenIs) else None, *outcome))


vocabulary("kind of token", {name.lower(): name for name in PREDEFINED})
series("kinds of token", "kind of token", "or")


@phrase("replacement", "if <any player> would create (a|an) <kinds of token> token , instead create one of each")
def _one_of_each(player: Selector, names: tuple[str, ...]) -> Replace:
    which = any_of(*(HasType(name) for name in names))
    tokens = [token for name in names if (token := described(PREDEFINED[name]))]
    assert len(tokens) == len(names)
    each = in_order(*(Create(token, THAT_MUCH) for token in tokens))
    return Replace(Pattern(("would create",), player=fitting(player), when=TokenIs(which)), AlterTokens(which, 0, each))
