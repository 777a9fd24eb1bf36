"""Numbers that are worked out from X, and fractions whose rounding a later sentence gives (107.1a)."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from engine.abilities.amounts import SETTLED_X, Arithmetic, Count, Stat, X
from engine.abilities.changes import SetPT
from engine.abilities.effects.damage import GainLife, LoseLife, SetLife
from engine.abilities.effects.flow import Let, in_order
from engine.abilities.effects.library import cards_in
from engine.abilities.effects.permanents import Create, PutCounters
from engine.abilities.effects.zones import DrawCards, MoveTo
from engine.abilities.filters import Relation, all_of
from engine.abilities.node import Amount, Effect, Filter, Quantity, Selector, walk
from engine.abilities.selectors import ACTOR, YOU, All, Choice
from engine.oracle.grammar.sentences import action, by
from engine.oracle.kernel import phrase, vocabulary
from engine.terms.zones import Zone

Way = Literal["/ up", "/ down"]

phrase("count", "x minus <whole number>")(lambda fewer: Arithmetic(X, "-", fewer))
phrase("amount", "x plus <whole number>")(lambda more: Arithmetic(X, "+", more))
phrase("amount", "<whole number> minus x")(lambda whole: Arithmetic(whole, "-", X))
phrase("bound", "x plus <whole number>")(lambda more: ("=", Arithmetic(X, "+", more)))
phrase("life", "half x life <rounding>")(lambda way: Arithmetic(X, way, 2))
phrase("tokens", "half x <token> <rounding>")(lambda token, way: Create(token, Arithmetic(X, way, 2)))
action("get half x <counter> <rounding>")(lambda kind, way: PutCounters(ACTOR, kind, Arithmetic(X, way, 2)))
action("get a number of <counter> equal to <amount>")(lambda kind, count: PutCounters(ACTOR, kind, count))

# A <portion> is an instruction about a part of something, as a function of the way it is rounded.
vocabulary("fraction", {"half": 2, "a third of": 3, "a tenth of": 10})


def _part(whole: Quantity, parts: int, way: Way) -> Amount:
    return Arithmetic(whole, way, parts)


def _some_of(verb: str, description: Filter, parts: int, way: Way) -> Effect:
    count = _part(Count(All(description)), parts, way)
    return MoveTo(Choice(description, count, count, words=f"what to {verb}"), Zone.GRAVEYARD, verb)


@phrase("portion", "(lose|loses) <fraction> (your|their) life")
def _of_life(parts: int) -> Callable[[Way], Effect]:
    return lambda way: LoseLife(_part(Stat("life", ACTOR), parts, way))


phrase("portion", "discard[s] <fraction> the cards in (your|their) hand")(
    lambda parts: partial(_some_of, "discard", cards_in(Zone.HAND), parts)
)
phrase("portion", "sacrifice[s] <fraction> the <core noun> (you|they) control [of their choice]")(
    lambda parts, noun: partial(_some_of, "sacrifice", all_of(noun.filter, Relation("controller", ACTOR)), parts)
)
phrase("portion", "gain[s] half x life")(lambda: lambda way: GainLife(_part(X, 2, way)))
phrase("portion", "draw[s] half x cards")(lambda: lambda way: DrawCards(_part(X, 2, way)))
phrase("portion", "draw[s] cards equal to half the number of cards in (your|their) library")(
    lambda: lambda way: DrawCards(_part(Count(All(cards_in(Zone.LIBRARY))), 2, way))
)
phrase("portions", "<portion> (and|, then) <portion>")(lambda *both: both)
phrase("portions", "<portions> , then <portion>")(lambda earlier, last: (*earlier, last))
vocabulary("each time", {"round up each time": "/ up", "round down each time": "/ down"})


@phrase("sentences", "<players> <portions> . <each time> .")
def _rounded_each_time(players: Selector, portions: tuple[Callable[[Way], Effect], ...], way: Way) -> Effect:
    return by(players, in_order(*(portion(way) for portion in portions)))


phrase("exception", "(its|their) power is half <term> and (its|their) toughness is half <term> . <each time>")(
    lambda power, toughness, way: (SetPT(_part(power, 2, way), _part(toughness, 2, way)),)
)


@phrase("statement", "<players> <portion> <rounding>")
def _rounded_once(players: Selector, portion: Callable[[Way], Effect], way: Way) -> Effect | None:
    """Halves have phrases of their own."""
    effect = portion(way)
    return None if any(isinstance(n, Arithmetic) and n.right == 2 for n in walk(effect)) else by(players, effect)


# One amount that serves two verbs.
vocabulary("bare verb", {"gain[s] life": GainLife, "lose[s] life": LoseLife, "draw[s] cards": DrawCards})


@phrase("statement", "<players> <bare verb> and <bare verb> equal to <amount>")
def _both_equal_to(players: Selector, first: type[GainLife], second: type[GainLife], amount: Quantity) -> Effect:
    return by(players, in_order(Let(amount), first(SETTLED_X), second(SETTLED_X)))


@phrase("sentences", "count the number of <each> . <whose> life total becomes that number .")
def _life_by_count(number: Amount, player: Selector) -> Effect | None:
    return SetLife(number) if player == YOU else None
