"""Characteristics that objects can share or differ in."""

from collections import Counter
from collections.abc import Iterable

from engine.abilities.alike import MostAlike
from engine.abilities.amounts import ManaSymbols, Variety
from engine.abilities.filters import HasCost, Named, Shares
from engine.model.objects import Snapshot
from engine.rules.reading.amounts import mana_value
from engine.rules.scope import Scope, counts, fits, stat, status, trait
from engine.terms.names import fold
from engine.terms.subtypes import CREATURE_TYPES, LAND_TYPES
from engine.terms.types import BASIC_LAND_TYPES, CARD_TYPES, PERMANENT_TYPES

_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")

trait("color")(lambda it: it.values.colors)
trait("name")(lambda it: map(fold, it.values.names))
trait("card type")(lambda it: it.values.types.intersection(CARD_TYPES))
trait("permanent type")(lambda it: it.values.types & PERMANENT_TYPES)
trait("creature type")(lambda it: it.values.types & CREATURE_TYPES)
trait("land type")(lambda it: it.values.types & LAND_TYPES)
trait("basic land type")(lambda it: it.values.types.intersection(BASIC_LAND_TYPES))
trait("mana value")(lambda it: (mana_value(it),))
trait("power")(lambda it: (it.values.power or 0,))
trait("toughness")(lambda it: (it.values.toughness or 0,))
trait("kind of counter")(lambda it: it.object.counters)


def values_of(name: str, ids: Iterable[int], scope: Scope) -> set[object]:
    return {value for id in ids if (it := scope.known(id)) for value in trait[name](it)}


@counts(Variety)
def _variety(node: Variety, scope: Scope) -> int:
    return len(values_of(node.trait, scope.select(node.of), scope))


@fits(Shares)
def _shares(node: Shares, scope: Scope, id: int) -> bool:
    return not values_of(node.trait, (id,), scope).isdisjoint(values_of(node.trait, scope.select(node.with_), scope))


@fits(Named)
def _named(node: Named, scope: Scope, id: int) -> bool:
    return fold(node.name) in values_of("name", (id,), scope)


def _symbols(id: int, scope: Scope) -> tuple[str, ...]:
    return it.values.cost.symbols if (it := scope.known(id)) and it.values.cost else ()


@fits(HasCost)
def _has_cost(node: HasCost, scope: Scope, id: int) -> bool:
    return node.symbol in _symbols(id, scope)


@counts(ManaSymbols)
def _mana_symbols(node: ManaSymbols, scope: Scope) -> int:
    symbols = (symbol for id in scope.select(node.of) for symbol in _symbols(id, scope))
    return sum(not set(symbol.split("/")).isdisjoint(node.colors) for symbol in symbols)


@stat("party")
def _party(scope: Scope, player: int) -> int:
    """Each creature fills one role, in the way that gives the largest party (700.8b)."""
    creatures: list[Snapshot] = [it for it in scope.board.permanents(player) if it.is_a("Creature")]
    filled = {frozenset[str]()}
    for creature in creatures:
        filled |= {roles | {role} for roles in filled for role in _PARTY if creature.is_a(role)}
    return max(map(len, filled))


status("odd mana value")(lambda scope, it: mana_value(it) % 2 == 1)


@counts(MostAlike)
def _most_alike(node: MostAlike, scope: Scope) -> int:
    tally = Counter(value for id in scope.select(node.of) for value in values_of(node.trait, (id,), scope))
    return max(tally.values(), default=0)
