"""The most, the fewest and the most common, and the differences between numbers."""

from functools import partial

from attrs import evolve

from engine.abilities.alike import MostAlike
from engine.abilities.amounts import Arithmetic, Count, Either, Extreme, Stat
from engine.abilities.conditions import Compare, Comparison, Fits, Junction, at_least_one
from engine.abilities.effects.damage import DealDamage
from engine.abilities.effects.flow import By
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import (
    CREATURE,
    OPPONENT,
    PERMANENT,
    PLAYER,
    HasColor,
    Is,
    Not,
    Relation,
    Where,
    all_of,
    any_of,
)
from engine.abilities.node import Ability, Amount, Condition, Effect, Filter, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, All, Choice, Pronoun
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.players import Measure
from engine.oracle.grammar.qualifiers import Bound, foremost_among, with_stat
from engine.oracle.grammar.references import as_possessive
from engine.oracle.grammar.triggers import Patterns, triggered
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.mana import COLORS
from engine.terms.zones import Zone

_PLAYERS = All(PLAYER)
_PERMANENTS = All(PERMANENT)

# A <lead> is a number that players have, and whether the most of it is meant.
vocabulary("most", {"most": True, "(fewest|least)": False})
phrase("lead", "(with|who has) the <most> <owned>", "who controls the <most> <controlled>")(lambda *lead: lead[::-1])
phrase("lead", "with the <greatest> life total")(lambda most: (partial(Stat, "life"), most))


def _is_ahead(lead: tuple[Measure, bool], among: Selector = _PLAYERS) -> Filter:
    """Or tied for the lead."""
    measure, most = lead
    return Where(Compare(measure(CANDIDATE), ">=" if most else "<=", Extreme(measure(CANDIDATE), among, most)))


@phrase("noun", "<lone head> <lead>")
def _leaders(noun: Noun, lead: tuple[Measure, bool]) -> Noun | None:
    return noun.narrowed(_is_ahead(lead)) if noun.filter == PLAYER else None


phrase("noun", "<lone head> <lead> or tied for most life")(_leaders)
phrase("noun", "opponent <lead> among your opponents")(
    lambda lead: Noun(all_of(OPPONENT, _is_ahead(lead, All(OPPONENT))), head="opponent")
)


@phrase("triggered", "<trigger> , if <condition> , the player <lead> <acts in turn> .")
def _the_leader(patterns: Patterns, condition: Condition, lead: tuple[Measure, bool], deed: Effect) -> Ability | None:
    """The condition must see to it that there is just one."""
    leader = By(All(all_of(PLAYER, _is_ahead(lead))), deed, words=deed.words, at=deed.at)
    return triggered(patterns, condition, leader) if condition.words.endswith("than each other player") else None


phrase("fact", "<named object> (is|'s) attacking the player <lead> or tied for most life")(
    lambda it, lead: Fits(it, Relation("attacked", All(all_of(PLAYER, _is_ahead(lead)))))
)
phrase("term", "the number of <controlled> controlled by the player who controls the <most>")(
    lambda measure, most: Extreme(measure(CANDIDATE), _PLAYERS, most)
)
phrase("term", "the greatest number of <controlled> <some player> controls")(
    lambda measure, players: Extreme(measure(CANDIDATE), players)
)


def _is_most_common(color: str) -> Condition:
    """No color is common while nothing has one."""
    having = Count(All(all_of(PERMANENT, HasColor(color))))
    return Junction("all", (at_least_one(having), Compare(having, ">=", MostAlike("color", _PERMANENTS))))


phrase("fact", "<color> is the most common color among all permanents or is tied for most common")(_is_most_common)
phrase("sharing", "a color with the most common color among all permanents or a color tied for most common")(
    lambda: any_of(*(all_of(HasColor(color), Where(_is_most_common(color))) for color in COLORS))
)


@phrase("term", "the greatest number of <things> that have a <shared trait> in common")
def _most_alike(things: All, trait: str) -> Amount:
    return MostAlike(trait, things)


@phrase("holding", "<bound> <noun> that share a <shared trait>")
def _enough_alike(bound: Bound, noun: Noun, trait: str) -> Condition | None:
    theirs = All(all_of(noun.filter, Relation("controller", CANDIDATE)))
    return Compare(MostAlike(trait, theirs), *bound) if bound[0] == ">=" else None


@phrase("fact", "<known object> has the <greatest> <stat> or is tied for <greatest> <stat> among <bare plural>")
def _is_foremost(it: Selector, greatest: bool, stat: str, again: bool, same: str, among: Selector) -> Condition | None:
    return Fits(it, foremost_among(greatest, stat, among)) if (greatest, stat) == (again, same) else None


@phrase("noun", "<closed noun> with the <greatest> <stat>")
def _foremost_of_its_kind(noun: Noun, greatest: bool, stat: str) -> Noun | None:
    return noun.narrowed(foremost_among(greatest, stat, All(noun.filter))) if noun.is_located else None


@phrase("the foremost", "the <closed noun> with the <greatest> <stat>")
def _the_foremost(noun: Noun, greatest: bool, stat: str) -> Choice | None:
    """A later sentence must say who settles a tie."""
    foremost = _foremost_of_its_kind(noun, greatest, stat)
    return Choice(foremost.filter) if foremost else None


includes(
    "tiebreak", "if two or more (creatures|cards) are tied for <greatest> (power|toughness) , you choose one of them ."
)
phrase("deed to the foremost", "destroy <the foremost> .")(lambda it: MoveTo(it, Zone.GRAVEYARD, "destroy"))
phrase("deed to the foremost", "return <destination> <the foremost> .")(lambda fields, it: MoveTo(it, **fields))
phrase("deed to the foremost", "<self> deals <number> damage to <the foremost> .")(DealDamage)
phrase("deed to the foremost", "<deed to the foremost> <rider> .")(lambda effect, alter: alter(effect))
phrase("sentences", "<deed to the foremost> <tiebreak>")(lambda effect, _: effect)
phrase("possession", "<relative> power or toughness than <named object>")(
    lambda operator, other: any_of(
        *(with_stat(stat, (operator, Stat(stat, as_possessive(other)))) for stat in ("power", "toughness"))
    )
)


@phrase("fact", "<its> <stat> is <comparison> <self> 's")
def _compared_with_this(whose: Selector, stat: str, operator: Comparison, this: Selector) -> Condition:
    return Compare(Stat(stat, whose), operator, Stat(stat, this))


@phrase("fact", "<its> <stat> is greater than each other creature's <stat>")
def _exceeds_all_others(whose: Selector, stat: str, same: str) -> Condition | None:
    at_least_as_great = Count(All(all_of(CREATURE, with_stat(stat, (">=", Stat(stat, whose))), Not(Is(evolve(whose))))))
    return Compare(at_least_as_great, "=", 0) if stat == same else None


def _gap(first: Quantity, second: Quantity) -> Amount:
    return Either(Compare(first, ">=", second), Arithmetic(first, "-", second), Arithmetic(second, "-", first))


phrase("term", "the difference between <term> and <term>")(_gap)
phrase("term", "the difference between <its> power and toughness")(
    lambda whose: _gap(Stat("power", whose), Stat("toughness", whose))
)


@phrase("term", "the difference between those players' life totals")
def _gap_in_life() -> Amount:
    players, life = Pronoun(player=True, plural=True, possessive=True, words="those players"), Stat("life", CANDIDATE)
    return Arithmetic(Extreme(life, players), "-", Extreme(life, evolve(players), greatest=False))
