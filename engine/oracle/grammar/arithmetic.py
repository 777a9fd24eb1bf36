"""Numbers that are worked out from X, and numbers that are worked out once for later words to use (608.2h)."""

from collections.abc import Iterator

from engine.abilities.amounts import SETTLED_X, Arithmetic, ThisWay, X
from engine.abilities.changes import SetPT
from engine.abilities.effects.damage import GainLife, LoseLife
from engine.abilities.effects.flow import Let, Tally, in_order
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.zones import DrawCards
from engine.abilities.node import Effect, Quantity, Selector
from engine.oracle.grammar.sentences import by
from engine.oracle.kernel import Reading, lexical, phrase, vocabulary
from engine.oracle.words import Words

phrase("count", "x minus <whole number>")(lambda fewer: Arithmetic(X, "-", fewer))
phrase("amount", "x plus <whole number>")(lambda more: Arithmetic(X, "+", more))
phrase("amount", "<whole number> minus x")(lambda whole: Arithmetic(whole, "-", X))
phrase("bound", "x plus <whole number>")(lambda more: ("=", Arithmetic(X, "+", more)))
phrase("tokens", "<fraction> <number> <token> [<rounding>]")(
    lambda fraction, whole, token, way: (count := fraction.of(whole, way)) and Create(token, count)
)
phrase("exception", "(its|their) power is <term> and (its|their) toughness is <term>")(
    lambda power, toughness: (SetPT(power, toughness),)
)

# One amount that serves two verbs.
vocabulary("bare verb", {"gain[s] life": GainLife, "lose[s] life": LoseLife, "draw[s] cards": DrawCards})


@phrase("statement", "<players> <bare verb> and <bare verb> equal to <amount>")
def _both_equal_to(players: Selector, first: type[GainLife], second: type[GainLife], amount: Quantity) -> Effect:
    return by(players, in_order(Let(amount), first(SETTLED_X), second(SETTLED_X)))


phrase("statement", "count the number of <each>")(Tally)
phrase("term", "(that|the) <counted number>")(ThisWay)


@lexical("counted number", "number")
def _counted_number(words: Words, at: int) -> Iterator[Reading]:
    """Where nothing was counted, "that number" is left to other phrases."""
    if Tally.verb in words.lower[:at]:
        yield Tally.verb, at + 1
