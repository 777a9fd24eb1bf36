"""Taking after the card that was exiled last."""

from engine.abilities.amounts import Count, Stat
from engine.abilities.changes import Continuous, SetPT
from engine.abilities.conditions import at_least_one
from engine.abilities.filters import all_of, places
from engine.abilities.imprinting import Last, TakeCreatureTypes
from engine.abilities.node import Condition, Selector
from engine.abilities.selectors import All
from engine.oracle.grammar.nouns import Noun, Types
from engine.oracle.kernel import phrase, series, vocabulary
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


vocabulary("taken trait", {name: name for name in ("power", "toughness", "creature types")})
series("taken traits", "taken trait", "and")
phrase("taken traits", "<taken trait>")(lambda trait: (trait,))


@phrase("continuous", "<self> has the <taken traits> of <named object> [<kept types>]")
def _takes_after(
    this: Selector, traits: tuple[str, ...], model: Selector, kept: frozenset[str] | None
) -> Continuous | None:
    types = [TakeCreatureTypes(model, kept or frozenset())] if "creature types" in traits else []
    size = [Stat(name, model) if name in traits else None for name in ("power", "toughness")]
    changes = (*types, *([SetPT(*size)] if any(size) else []))
    return Continuous(this, changes) if isinstance(model, Last) and (types or not kept) else None


@phrase("kept types", ". it's still (a|an) <types>")
def _kept(types: Types) -> frozenset[str]:
    return frozenset(types.words)
