"""Rarer ways to single out cards, abilities and players."""

from engine.abilities.amounts import Count
from engine.abilities.changes import AddAbilities, Continuous
from engine.abilities.conditions import at_least_one
from engine.abilities.filters import InZone, Not, OneOf, Relation, Status, all_of
from engine.abilities.node import Ability, Condition, Filter, Selector
from engine.abilities.selectors import All, Pronoun
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase, series
from engine.terms.zones import Zone


@phrase("group", "all cards they exiled this way")
def _their_own_exiled() -> All:
    return All(all_of(Status("card"), OneOf(Pronoun(plural=True, verb="exile"))))


@phrase("fact", "(a|an) <core noun> 's ability is countered this way")
def _ability_countered(noun: Noun) -> Condition:
    ability = all_of(Not(Status("spell")), InZone(Zone.STACK), Relation("source", All(noun.filter)))
    return at_least_one(Count(All(all_of(ability, OneOf(Pronoun(plural=True, verb="counter"))))))


phrase("gift if", "<one granted> if it's <adjective>")(lambda *both: both)
series("gifts if", "gift if", "and")


@phrase("static effects", "<group> has <gifts if>")
def _each_if_it_is(
    affected: Selector, gifts: tuple[tuple[tuple[Ability, ...], Filter], ...]
) -> tuple[Continuous, ...] | None:
    if not isinstance(affected, All):
        return None
    return tuple(Continuous(All(all_of(affected.filter, word)), (AddAbilities(each),)) for each, word in gifts)
