"""The most, the fewest and the most common, and the differences between numbers."""

from functools import partial

from attrs import evolve, frozen

from engine.abilities.alike import MostAlike
from engine.abilities.amounts import Arithmetic, Count, Either, Extreme, Stat
from engine.abilities.conditions import Compare, Comparison, Fits, Junction, at_least_one
from engine.abilities.effects.flow import By
from engine.abilities.filters import (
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
from engine.abilities.node import Ability, Amount, Condition, Effect, Filter, Quantity, Selector, substitute, walk
from engine.abilities.selectors import CANDIDATE, All, Choice, Pronoun
from engine.oracle.binding.doubts import Unsettled
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.players import Measure, leading, leading_or_tied
from engine.oracle.grammar.qualifiers import Bound, foremost_among, with_stat
from engine.oracle.grammar.references import as_possessive
from engine.oracle.grammar.riders import Rider
from engine.oracle.grammar.triggers import Patterns, triggered
from engine.oracle.kernel import phrase
from engine.terms.mana import COLORS

_PERMANENTS = All(PERMANENT)

# A <lead> is whether the most is meant, and of which number that players have.
Lead = tuple[bool, Measure]
phrase("lead", "(with|who has) the <most> <owned>", "who controls the <most> <controlled>")(lambda *lead: lead)
phrase("lead", "with the <greatest> life total")(lambda most: (most, partial(Stat, "life")))
phrase("shared lead", "<lead> <or tied>")(lambda lead, tie: leading_or_tied(lead[0], lead[1], tie) and lead)


def _is_ahead(lead: Lead, among: Selector | None = None) -> Filter:
    return Where(leading(*lead, among))


@phrase("noun", "<lone head> <lead>", "<lone head> <shared lead>")
def _leaders(noun: Noun, lead: Lead) -> Noun | None:
    return noun.narrowed(_is_ahead(lead)) if noun.filter == PLAYER else None


phrase("noun", "opponent <lead> among your opponents")(
    lambda lead: Noun(all_of(OPPONENT, _is_ahead(lead, All(OPPONENT))), head="opponent")
)
phrase("party", "the player <shared lead>")(lambda lead: All(all_of(PLAYER, _is_ahead(lead))))


@phrase("triggered", "<trigger> , if <condition> , the player <lead> <acts in turn> .")
def _the_leader(patterns: Patterns, condition: Condition, lead: Lead, deed: Effect) -> Ability | None:
    """The condition must see to it that there is just one."""
    leader = By(All(all_of(PLAYER, _is_ahead(lead))), deed, words=deed.words, at=deed.at)
    return triggered(patterns, condition, leader) if condition.words.endswith("than each other player") else None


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


@frozen
class _Foremost(Unsettled, Selector):
    """A later sentence must say who settles a tie."""

    among: Filter
    greatest: bool
    stat: str


@phrase("objects", "the <closed noun> with the <greatest> <stat>")
def _the_foremost(noun: Noun, greatest: bool, stat: str) -> Selector | None:
    return _Foremost(noun.filter, greatest, stat) if noun.is_located and not noun.plural else None


phrase("if tied", "if two or more (creatures|cards|permanents) [a player controls] are tied for <greatest> [<stat>]")(
    lambda greatest, stat: (greatest, stat)
)


@phrase("rider", "<if tied> , you choose one of them")
def _tiebreak(tie: tuple[bool, str | None]) -> Rider:
    def alter(effect: Effect) -> Effect | None:
        tied = [node for node in walk(effect) if isinstance(node, _Foremost)]
        is_anothers = any(isinstance(node, By) and not set(tied).isdisjoint(walk(node)) for node in walk(effect))
        if [(each.greatest, each.stat) for each in tied] != [tie] or is_anothers:
            return None
        (it,) = tied
        one = Choice(all_of(it.among, foremost_among(it.greatest, it.stat, All(it.among))), words=it.words, at=it.at)
        return substitute(effect, lambda node: one if node is it else None)

    return alter


phrase("possession", "<relative> power or toughness than <named object>")(
    lambda operator, other: any_of(
        *(with_stat(stat, (operator, Stat(stat, as_possessive(other)))) for stat in ("power", "toughness"))
    )
)


@phrase("fact", "<its> <stat> is <comparison> <self> 's")
def _compared_with_this(whose: Selector, stat: str, operator: Comparison, this: Selector) -> Condition:
    return Compare(Stat(stat, whose), operator, Stat(stat, this))


_BREAKING: dict[Comparison, Comparison] = {">": ">=", ">=": ">", "<": "<=", "<=": "<"}
"""How another's number compares with this one if it breaks the comparison."""


@phrase("fact", "<its> <stat> is <comparison> each other <core noun> 's <stat>")
def _against_all_others(whose: Selector, stat: str, operator: Comparison, noun: Noun, same: str) -> Condition | None:
    if stat != same or operator not in _BREAKING or not noun.is_located:
        return None
    breaks_it = with_stat(stat, (_BREAKING[operator], Stat(stat, whose)))
    return Compare(Count(All(all_of(noun.filter, breaks_it, Not(Is(evolve(whose)))))), "=", 0)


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
