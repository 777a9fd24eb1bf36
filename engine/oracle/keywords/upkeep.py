"""Keywords that trigger at the beginning of their controller's upkeep."""

from attrs import evolve

from engine.abilities.ability import Keyword, Triggered
from engine.abilities.amounts import Count, CountersOn, times
from engine.abilities.conditions import Fits, at_least_one
from engine.abilities.effects.chance import Flip
from engine.abilities.effects.costs import PayLife, PayMana
from engine.abilities.effects.flow import By, If, May, Repeat, in_order, steps_of
from engine.abilities.effects.mana import AddMana
from engine.abilities.effects.permanents import PutCounters, RemoveCounters
from engine.abilities.effects.zones import DrawCards, MoveTo
from engine.abilities.filters import PERMANENT, Status
from engine.abilities.node import Effect, Quantity
from engine.abilities.selectors import THIS, YOU, Choice, Only
from engine.oracle.grammar.triggers import beginning_of
from engine.oracle.kernel import phrase
from engine.oracle.keywords.defining import keyword
from engine.oracle.keywords.entering import enters_with
from engine.terms.mana import COLORS, ManaCost
from engine.terms.zones import TurnStep, Zone

_YOUR_UPKEEP = beginning_of((TurnStep.UPKEEP,), YOU)
_SACRIFICE = MoveTo(THIS, Zone.GRAVEYARD, "sacrifice")
_AGE = CountersOn("age", THIS)

phrase("upkeep cost", "<mana>")(lambda cost: PayMana(cost, words=f"pay {cost}"))
phrase("upkeep cost", "— <costs>")(lambda costs: in_order(*costs))


@phrase("upkeep cost", "<mana> or <mana>")
def _either_color(first: ManaCost, second: ManaCost) -> Effect | None:
    """One mana of either color is what a hybrid symbol asks for."""
    symbols = (*first.symbols, *second.symbols)
    if len(symbols) != 2 or not set(symbols) <= set(COLORS):
        return None
    return PayMana(ManaCost(("/".join(symbols),)), words=f"pay {first} or {second}")


@phrase("keyword", "echo <upkeep cost>")
def _echo(cost: Effect) -> Keyword | None:
    """702.30a."""
    is_new = Fits(THIS, Status("owes echo"), words="it came under your control since your last upkeep began")
    words = "it is new, so pay this cost or sacrifice it"
    return keyword("echo", Triggered(_YOUR_UPKEEP, May(cost, otherwise=_SACRIFICE), is_new, words=words))


def _for_each_age_counter(cost: Effect) -> Effect | None:
    """The whole set of payments as one, since none of it may be paid unless all is."""
    match cost:
        case PayMana():
            return evolve(cost, times=_AGE)
        case PayLife(amount):
            return evolve(cost, amount=times(amount, _AGE))
        case MoveTo(Choice(_, least, most) as cards) if least == most:
            return evolve(cost, what=evolve(cards, least=times(least, _AGE), most=times(least, _AGE)))
        case AddMana() | DrawCards() | Flip() | By():
            return Repeat(cost, _AGE)
        case PutCounters(holder) if holder == THIS or isinstance(holder, Choice):
            return Repeat(cost, _AGE)
    return None


@phrase("keyword", "cumulative upkeep <upkeep cost>")
def _cumulative_upkeep(cost: Effect) -> Keyword | None:
    """702.24a."""
    parts = [_for_each_age_counter(part) for part in steps_of(cost)]
    if None in parts:
        return None
    total = evolve(in_order(*filter(None, parts)), words=f"{cost.words} for each age counter")
    is_here = evolve(at_least_one(Count(Only(THIS, PERMANENT))), words="it is on the battlefield")
    effect = in_order(PutCounters(THIS, "age"), May(total, otherwise=_SACRIFICE))
    words = "put an age counter on it, then pay this cost for each one or sacrifice it"
    return keyword("cumulative upkeep", Triggered(_YOUR_UPKEEP, effect, is_here, words=words))


@phrase("keyword", "fading <number>")
def _fading(number: Quantity) -> Keyword | None:
    """702.32a."""
    fade = If(at_least_one(CountersOn("fade", THIS)), RemoveCounters(THIS, "fade"), _SACRIFICE)
    upkeep = Triggered(_YOUR_UPKEEP, fade, words="remove a fade counter from it, or sacrifice it if it has none")
    return keyword("fading", enters_with(number, "fade"), upkeep, argument=number)


@phrase("keyword", "vanishing [<number>]")
def _vanishing(number: Quantity | None) -> Keyword | None:
    """702.63a, b."""
    has_time = evolve(at_least_one(CountersOn("time", THIS)), words="it has a time counter on it")
    return keyword(
        "vanishing",
        *([] if number is None else [enters_with(number, "time")]),
        Triggered(_YOUR_UPKEEP, RemoveCounters(THIS, "time"), has_time, words="remove a time counter from it"),
        "When the last time counter is removed from this permanent, sacrifice it.",
        argument=number,
    )
