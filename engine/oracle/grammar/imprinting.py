"""Taking after the card that was exiled last."""

from engine.abilities.amounts import Count, Stat
from engine.abilities.changes import Continuous, SetPT
from engine.abilities.conditions import at_least_one
from engine.abilities.filters import all_of, places
from engine.abilities.imprinting import Last, TakeCreatureTypes
from engine.abilities.node import Condition, Selector
from engine.abilities.selectors import All
from engine.oracle.grammar.nouns import Noun, Types
from engine.oracle.kernel import phrase
from engine.terms.zones import Zone


def _is_exiled(noun: Noun) -> bool:
    return places(noun.filter) == {Zone.EXILE} and not noun.plural


@phrase("fact", "a <noun> is (a|an) <core noun>")
def _one_is(exiled: Noun, kind: Noun) -> Condition | None:
    fits = _is_exiled(exiled) and kind.head == "card"
    return at_least_one(Count(All(all_of(exiled.filter, kind.filter)))) if fits else None


@phrase("named object", "the last <noun>")
def _last(noun: Noun) -> Selector | None:
    return Last(All(noun.filter)) if _is_exiled(noun) else None


@phrase("continuous", "<self> has the power , toughness , and creature types of <named object> [<kept types>]")
def _takes_after(this: Selector, model: Selector, kept: frozenset[str] | None) -> Continuous | None:
    changes = TakeCreatureTypes(model, kept or frozenset()), SetPT(Stat("power", model), Stat("toughness", model))
    return Continuous(this, changes) if isinstance(model, Last) else None


@phrase("kept types", ". it's still (a|an) <types>")
def _kept(types: Types) -> frozenset[str]:
    return frozenset(types.words)
