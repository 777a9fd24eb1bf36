"""What the two objects of an exchange of control must be like, and what follows if there is none (701.12)."""

from attrs import evolve

from engine.abilities.amounts import Stat
from engine.abilities.conditions import Comparison, Did, Fits, negated
from engine.abilities.effects.continuous import ExchangeControl
from engine.abilities.filters import YOU_CONTROL, HasType, Not, Relation, Where, all_of, any_of
from engine.abilities.jointly import AllShare
from engine.abilities.node import Effect, Filter, Selector, walk
from engine.abilities.selectors import YOU, Both, Group, Target
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import with_stat
from engine.oracle.grammar.references import as_possessive
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, vocabulary

vocabulary("jointly", {"that share a permanent type": AllShare("permanent type")})
vocabulary("qualifier", {"you neither own nor control": all_of(Not(Relation("owner", YOU)), Not(YOU_CONTROL))})
vocabulary("whether done", {"if you don't or can't make an exchange": negated(Did())})


@action("exchange control of <group> and <group> that shares one of those types with <named object>")
def _like_for_like(first: Group, second: Group, it: Selector) -> Effect | None:
    """ "Those types" are the ones that describe the first."""
    types, it = [node for node in walk(first.filter) if isinstance(node, HasType)], as_possessive(it)
    if not types or not isinstance(first, Target) or not isinstance(second, Target):
        return None
    shared = any_of(*(all_of(each, Where(Fits(it, each))) for each in types))
    return ExchangeControl(Both((first, evolve(second, filter=all_of(second.filter, shared)))))


@phrase("noun", "<closed noun> with <stat> <comparison> <its> <stat> <whose side>")
def _measured_against(noun: Noun, stat: str, operator: Comparison, other: Selector, its: str, side: Filter) -> Noun:
    return noun.narrowed(with_stat(stat, (operator, Stat(its, other))), side)


phrase("possession", "<its> mana value")(lambda other: with_stat("mana value", ("=", Stat("mana value", other))))
