"""Costs, and activated abilities. <costs> is a tuple of effects; any <action> can be one."""

from collections.abc import Iterator

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.amounts import Arithmetic, times
from engine.abilities.casting import Costs
from engine.abilities.effects.costs import EitherCost, Loyalty, PayAnyTimes, PayLife, PayMana, PayManaCost, TapSymbol
from engine.abilities.effects.flow import in_order
from engine.abilities.effects.stack import CastNow
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import CARD
from engine.abilities.node import Effect
from engine.abilities.selectors import Choice
from engine.oracle.grammar.abilities import zones_for
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import Parser, Reading, includes, lexical, phrase, series, vocabulary
from engine.oracle.words import Words
from engine.terms.mana import ManaCost

_GERUNDS = {"paying": "pay", "discarding": "discard", "exiling": "exile", "sacrificing": "sacrifice"}
_GERUNDS |= {"removing": "remove", "returning": "return", "tapping": "tap", "revealing": "reveal", "foraging": "forage"}

phrase("payment", "<mana> [for each <each>]")(lambda mana, each: PayMana(mana, 1 if each is None else each))
phrase("payment", "<mana> plus an additional <mana> for each <each>")(
    lambda base, more, each: (
        PayMana(ManaCost.of(1), Arithmetic(base.generic, "+", times(more.generic, each)))
        if not (base + more).specific
        else None
    )
)
phrase("payment", "<life>")(PayLife)
phrase("payment", "mana equal to <amount>")(lambda amount: PayMana(ManaCost.of(1), amount))
phrase("payment", "<its> mana cost [reduced by <mana>]")(
    lambda it, less: None if less and less.specific else PayManaCost(it, less.generic if less else 0)
)
action("pay <payment>")(lambda payment: payment)
action("pay <payment> and <payment>")(in_order)
series("payments", "payment", "or")
action("pay <payments>")(EitherCost)
action("pay <mana> any number of times")(lambda mana: PayAnyTimes(PayMana(mana)))
action("pay <mana> up to <number> times")(
    lambda mana, most: PayAnyTimes(PayMana(mana), most=most) if isinstance(most, int) else None
)
action("pay any amount of mana")(lambda: PayAnyTimes(PayMana(ManaCost.of(1))))
action("pay any amount of life")(lambda: PayAnyTimes(PayLife(1)))
action("waterbend <mana>")(lambda mana: PayMana(mana, waterbend=True))

phrase("cost", "<action>")(lambda action: None if isinstance(action, CastNow) else action)
phrase("cost", "<mana>")(PayMana)
vocabulary("cost", {"{t}": TapSymbol(), "{q}": TapSymbol(untap=True)})
includes("cost or choice", "<cost>")
phrase("cost or choice", "<cost> or <cost>")(lambda *options: EitherCost(options))
phrase("costs", "<cost or choice>")(lambda cost: (cost,))


@phrase("costs", "<costs> (,|and) <cost or choice>")
def _one_more_cost(earlier: Costs, cost: Effect) -> Costs:
    """In "{3}, {T} or {U}, {T}" the choice is between two whole lists, which end alike."""
    match earlier:
        case (first, EitherCost((shared, second))) if shared == cost:
            return EitherCost((first, second), words=f"{first.words} or {second.words}", at=first.at), cost
    return (*earlier, cost)


# A <cost list> is costs in a sentence.
series("every cost", "action", "and")
series("any cost", "action", "or")
phrase("cost list", "<action>")(lambda cost: (cost,))
includes("cost list", "<every cost>")
phrase("cost list", "<action> and another card")(
    lambda first: (
        (first, evolve(first, what=Choice(CARD, words="another card")))
        if isinstance(first, MoveTo) and first.verb == "discard"
        else None
    )
)
phrase("cost list", "<any cost>")(lambda options: (EitherCost(options),))


@lexical("paying", "|".join(_GERUNDS))
def _paying(words: Words, at: int) -> Iterator[Reading]:
    """ "Paying 3 life and discarding a card" is read as the cost list with plain verbs."""
    if words.lower[at - 1] == "by":
        parser = Parser(" ".join(_GERUNDS.get(word, word) for word in words.written[at:]))
        for size in range(1, len(words.lower) - at + 1):
            yield from ((costs, at + size) for costs in parser.until(size, "cost list"))


vocabulary("activation cost", {"0": (Loyalty(0),)})
phrase("activation cost", "+ <number>")(lambda number: (Loyalty(number),))
phrase("activation cost", "- <number>")(lambda n: (Loyalty(-n if isinstance(n, int) else Arithmetic(0, "-", n)),))
includes("activation cost", "<costs>")


@phrase("activated", "<activation cost> : <instructions>")
def _activated(costs: Costs, effect: Effect) -> Activated:
    return Activated(costs, effect, zones_for(*costs, effect))


includes("ability", "<activated>")
