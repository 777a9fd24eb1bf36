"""Keywords that trigger on a spell being cast or on another creature entering, and their kin."""

from engine.abilities.ability import Static, Triggered
from engine.abilities.amounts import Count, Stat, Variable
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Did, Fits, Junction, at_least_one
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.damage import GainLife, LoseLife
from engine.abilities.effects.flow import By, If, May, in_order
from engine.abilities.effects.mana import Spent
from engine.abilities.effects.permanents import PutCounters
from engine.abilities.effects.triggers import Achieve, Pair
from engine.abilities.filters import CREATURE, ITSELF, OPPONENT, SPELL, YOU_CONTROL, Is, Not, Status, all_of
from engine.abilities.node import Ability, Change, Condition, Quantity, Selector
from engine.abilities.selectors import EVENT_SUBJECT, THIS, YOU, All, Both, Choice, Only, Related
from engine.oracle.grammar.events import on
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import plain_keyword, priced_keyword
from engine.terms.mana import ManaCost

_YOU_CAST = on("cast", subject=SPELL, player=Is(YOU))
_YOURS = all_of(CREATURE, YOU_CONTROL)
_GROW = PutCounters(THIS, "+1/+1")


def _outgrown(power: Quantity, toughness: Quantity, words: str) -> Condition:
    """Nothing is greater than the power or the toughness of a noncreature (702.100c)."""
    greater = (Compare(power, ">", Stat("power", THIS)), Compare(toughness, ">", Stat("toughness", THIS)))
    return Junction("all", (Fits(THIS, CREATURE), Junction("any", greater)), words=words)


plain_keyword("prowess", "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn.")

_IS_BIGGER = _outgrown(
    Stat("power", EVENT_SUBJECT), Stat("toughness", EVENT_SUBJECT), "that creature has greater power or toughness"
)
plain_keyword("evolve", Triggered(on("enters", subject=_YOURS), Achieve("evolve", _GROW), _IS_BIGGER))
vocabulary("happens", {"evolves": on("evolve")})

_SPENT = Spent(EVENT_SUBJECT, "")
_COST_MORE = _outgrown(_SPENT, _SPENT, "the mana spent is greater than its power or its toughness")
plain_keyword("increment", Triggered(_YOU_CAST, _GROW, _COST_MORE))

_DRAIN = in_order(By(All(OPPONENT), LoseLife(1, slot="extorted")), GainLife(Variable("extorted")))
_EXTORTION = May(PayMana(ManaCost(("W/B",)), words="pay {W/B}"))
plain_keyword("extort", Triggered(_YOU_CAST, in_order(_EXTORTION, If(Did(), _DRAIN))))


priced_keyword("outlast", "{cost}, {T}: Put a +1/+1 counter on this creature. Activate only as a sorcery.")  # 702.107a


_SINGLE = all_of(_YOURS, Not(Status("paired")))
_OTHER_SINGLE = all_of(_SINGLE, Not(ITSELF))


def _bond(patterns: Patterns, partner: Selector, candidates: Selector) -> Triggered:
    """702.95a."""
    both = (at_least_one(Count(Only(THIS, _SINGLE))), at_least_one(Count(candidates)))
    condition = Junction("all", both, words="you control both creatures and both are unpaired")
    return Triggered(patterns, May(Pair(partner, words="pair them")), condition)


plain_keyword(
    "soulbond",
    _bond(on("enters", subject=ITSELF), Choice(_OTHER_SINGLE, words="its partner"), All(_OTHER_SINGLE)),
    _bond(on("enters", subject=all_of(_YOURS, Not(ITSELF))), EVENT_SUBJECT, Only(EVENT_SUBJECT, _SINGLE)),
)


@phrase(
    "ability",
    "as long as <self> is paired with another creature , (both creatures|each of those creatures) <changes> .",
)
def _while_paired(_: Selector, changes: tuple[Change, ...]) -> Ability:
    both = Both((THIS, Related("partner", THIS)))
    return Static(Continuous(both, changes, condition=Fits(THIS, Status("paired"))))
