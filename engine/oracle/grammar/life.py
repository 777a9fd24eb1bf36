"""Gaining, losing, setting and exchanging life."""

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH, Arithmetic, Stat, times
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Comparison, Junction
from engine.abilities.effects.damage import ExchangeLife, GainLife, LifeOffset, LoseLife, RedistributeLife, SetLife
from engine.abilities.effects.edits import SetAmount
from engine.abilities.filters import OPPONENT, PLAYER, Is, Not, all_of
from engine.abilities.node import Amount, Condition, Effect, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import CantHappen, Replace
from engine.abilities.selectors import ACTOR, AFFECTED, YOU, All, Both, Related, Target
from engine.oracle.grammar.amounts import plus
from engine.oracle.grammar.sentences import action, by
from engine.oracle.kernel import includes, phrase, vocabulary

_OWN_LIFE = Stat("life", ACTOR)

includes("life", "<how much> life", "life equal to <amount>", "an amount of life equal to <amount>")
phrase("life", "<number> life for each <each>")(times)
phrase("life", "<number> life plus <number> life for each <each>")(
    lambda base, more, each: plus(base, times(more, each))
)
phrase("life", "<that many> life plus <number>")(lambda that_much, more: Arithmetic(that_much, "+", more))
action("gain <life>")(GainLife)
action("lose <life>")(LoseLife)
phrase("term", "the amount of life you gained")(lambda: THAT_MUCH)
vocabulary("each", {"1 life (you|they) (lost|gained)": THAT_MUCH})


phrase("life", "<fraction> (your|their) life [<rounding>]")(lambda fraction, way: fraction.of(_OWN_LIFE, way))

includes("new total", "<amount>", "equal to <amount>")


@phrase("statement", "<whose> life total becomes <new total>")
@action("have <whose> life total become <new total>")
def _becomes(player: Selector, total: Quantity) -> Effect:
    return by(player, SetLife(total, isinstance(player, All)))


action("double <whose> life total")(lambda player: _becomes(player, times(2, _OWN_LIFE)))


@phrase("fact", "<term> is <comparison> half <whose> starting life total")
def _against_half(amount: Amount, operator: Comparison, whose: Selector) -> Condition | None:
    """The half is not rounded."""
    return None if isinstance(whose, All) else Compare(times(2, amount), operator, Stat("starting life", whose))


action("redistribute any number of players' life totals")(RedistributeLife)
action("exchange life totals with <one player>")(lambda other: ExchangeLife(Both((ACTOR, other))))


@phrase("statement", "<one player> exchange life totals")
@action("have <one player> exchange life totals")
def _exchange(players: Selector) -> Effect | None:
    return ExchangeLife(players) if isinstance(players, Target) and players.most == 2 else None


def _never(players: Selector, *kinds: str) -> Continuous:
    """It holds for their whole team (810.9g, h)."""
    team = Is(Related("team", AFFECTED))
    return Continuous(players, tuple(CantHappen(Pattern((kind,), player=team)) for kind in kinds))


phrase("continuous", "<one player> can't <life change> life")(_never)
phrase("continuous", "<whose> life total can't change")(lambda players: _never(players, "gain life", "lose life"))


@phrase("life floor", "damage that would reduce your life total to less than <number> reduces it to <number> instead")
def _floor(least: Quantity, floor: Quantity) -> Continuous:
    """A life total that is below the floor already is not reduced to less than it, and falls as usual.

    Damage to a teammate reduces it too (810.9).
    """
    life = Stat("life", YOU)
    spare = Arithmetic(Arithmetic(life, "+", LifeOffset()), "-", floor)
    crosses = Junction("all", (Compare(life, ">=", least), Compare(THAT_MUCH, ">", spare)))
    pattern = Pattern(("lose life", "from damage"), player=all_of(PLAYER, Not(OPPONENT)), when=crosses)
    return Continuous(None, (Replace(pattern, SetAmount(spare)),))


includes("continuous", "<life floor>")
phrase("static effects", "if <condition> , <life floor>")(lambda when, floor: (evolve(floor, condition=when),))


@action("exchange <whose> life total with <self> 's <stat>")
def _exchange_with(player: Selector, creature: Selector, stat: str) -> Effect | None:
    return ExchangeLife(player, creature, stat) if stat in ("power", "toughness") else None
