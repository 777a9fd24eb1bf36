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
from engine.abilities.filters import PERMANENT, HasType, Is, Status, all_of, any_of, conjuncts
from engine.abilities.node import Effect, Filter, Quantity, Selector, walk
from engine.abilities.patterns import BY_AN_EFFECT, Pattern, TokenIs
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import YOU
from engine.oracle.grammar.events import counters_event
from engine.oracle.grammar.fractions import Rounding
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting, is_the_same_player
from engine.oracle.grammar.tokens import described
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.tokens import PREDEFINED

_TOKEN = all_of(Status("token"), PERMANENT)
_OF_THOSE = "of (those|each of those kinds of) counters"
_THERE = "on (it|that creature|that permanent|that permanent or player)"
_PUTS = "[you|they|it] put[s]"
_HALF = Arithmetic(THAT_MUCH, "/ down", 2)
"""Until the end of the sentence says how it is rounded."""


def _rounded(amount: Quantity, rounding: Rounding | None) -> Quantity | None:
    if amount == _HALF:
        return Arithmetic(THAT_MUCH, rounding, 2) if rounding else None
    return None if rounding else amount


phrase("new amount", "that many plus <number>")(lambda more: Arithmetic(THAT_MUCH, "+", more))
phrase("new amount", "<multiple> that many")(lambda factor: times(factor, THAT_MUCH))
vocabulary("new amount", {"half that many": _HALF})
# <new counters> is their kind, if that is said again, and how many.
phrase("new counters", f"<new amount> {_OF_THOSE}")(lambda amount: (None, amount))
phrase("new counters", "<new amount> <counter>")(lambda amount, kind: (kind, amount))
phrase("new counters", "<new amount> {e}")(lambda amount: ("energy", amount))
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


@phrase("replacement", "if <would be put> , <put instead> [<rounding>]")
def _other_counters(pattern: Pattern, new: tuple[str | None, Quantity], rounding: Rounding | None) -> Replace | None:
    """Only their number can change."""
    kind, amount = new[0], _rounded(new[1], rounding)
    is_same_kind = kind is None or f"{kind} counter" in pattern.kinds
    return Replace(pattern, SetAmount(amount)) if is_same_kind and amount is not None else None


includes("counters got", "<some counters>")
vocabulary("counters got", {"one or more {e}": Pattern(("energy counter",))})


@phrase(
    "replacement", "if <any player> would get <counters got> , <one player> get[s] <new counters> instead [<rounding>]"
)
def _gets_others(player: Selector, counters: Pattern, again: Selector, *new: Any) -> Replace | None:
    is_the_same = is_the_same_player(again, fitting(player))
    return _other_counters(_would_be_put(counters, player), *new) if is_the_same else None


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
phrase("other tokens", "<new amount> of those tokens")(lambda count: None if count == _HALF else (count, None))
phrase("other tokens", "those tokens plus <tokens>")(lambda more: (THAT_MUCH, more))
phrase("other tokens", "those tokens plus an additional <token>")(lambda token: (THAT_MUCH, Create(token)))
phrase("other tokens", "<tokens>")(lambda others: (0, others) if others.count == THAT_MUCH else None)
includes("tokens instead", "<other tokens> are created instead", "it creates <other tokens> instead")
includes("tokens instead", "instead create <other tokens>")


@phrase("replacement", "if <would create> , <tokens instead>")
def _other_tokens(pattern: Pattern, outcome: tuple[Quantity, Effect | None]) -> Replace:
    return Replace(pattern, AlterTokens(pattern.when.filter if isinstance(pattern.when, TokenIs) else None, *outcome))


vocabulary("tokens in its place", {"one of each": ()})
phrase("tokens in its place", "<tokens>")(
    lambda new: None if type(new) is not Create or new.tapped or new.edits else (new,)
)
includes("created in its place", "instead create <tokens in its place>", "create <tokens in its place> instead")


@phrase("replacement", "if you would create (a|an) <core noun> , <created in its place>")
def _for_each_token(noun: Noun, others: tuple[Create, ...]) -> Replace | None:
    """Each such token is replaced, however many are created at once."""
    sorts = [part for part in conjuncts(noun.filter) if part not in conjuncts(_TOKEN)]
    others = others or _one_of_each(noun.filter)
    if noun.head != "token" or not others or not all(type(each.count) is int for each in others):
        return None
    which = all_of(*sorts) if sorts else _TOKEN
    made = in_order(*(evolve(each, count=times(each.count, THAT_MUCH), at=-1) for each in others))
    return Replace(Pattern(("would create",), player=Is(YOU), when=TokenIs(which)), AlterTokens(which, 0, made))


def _one_of_each(sorts: Filter) -> tuple[Create, ...]:
    """Only of predefined tokens, which their names describe."""
    names = [node.word for node in walk(sorts) if isinstance(node, HasType)]
    tokens = [token for name in names if name in PREDEFINED and (token := described(PREDEFINED[name]))]
    is_a_list = len(tokens) == len(names) > 1 and any_of(*map(HasType, names)) in conjuncts(sorts)
    return tuple(map(Create, tokens)) if is_a_list else ()
