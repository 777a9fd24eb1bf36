"""What each change does to one object."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any

from attrs import evolve

from engine.abilities.ability import Activated, Keyword, Static, flattened
from engine.abilities.amounts import Arithmetic, CountersOn
from engine.abilities.changes import (
    GRANTER,
    AddAbilities,
    BorrowAbilities,
    ChangeText,
    ChangeTypes,
    DefinePT,
    ModifyPT,
    RemoveAbilities,
    RemoveQuoted,
    SetColors,
    SetController,
    SetName,
    SetPT,
    SwitchPT,
)
from engine.abilities.filters import PERMANENT, Status
from engine.abilities.intrinsic import with_land_abilities
from engine.abilities.links import linked
from engine.abilities.node import Ability, Filter, N, Node, Quantity, rewrite_children
from engine.abilities.selectors import Fixed, Only
from engine.model.characteristics import Characteristics
from engine.model.objects import Snapshot
from engine.rules.reading.sieve import sift
from engine.rules.scope import Scope, stat, status
from engine.terms.memo import by_identity
from engine.terms.registry import Registry
from engine.terms.types import BASIC_LAND_TYPES, without_orphans

applies: Registry[type, Callable[[Any, Scope, Snapshot], Snapshot]] = Registry()

status("morph ability")(lambda scope, it: it.has("morph") or it.has("megamorph"))
stat("base power")(lambda scope, id: base_size(it.values)[0] if (it := scope.known(id)) else 0)
stat("base toughness")(lambda scope, id: base_size(it.values)[1] if (it := scope.known(id)) else 0)


def changed(it: Snapshot, **values: Any) -> Snapshot:
    return Snapshot(it.object, evolve(it.values, **values), it.controller)


def sized(it: Snapshot, power: int | None, toughness: int | None, base: tuple[int, int] | None = None) -> Snapshot:
    return Snapshot(it.object, _with_size(it.values, power, toughness, base), it.controller)


@by_identity
def _with_size(
    values: Characteristics, power: int | None, toughness: int | None, base: tuple[int, int] | None
) -> Characteristics:
    return evolve(values, power=power, toughness=toughness, base_size=base)


def base_size(values: Characteristics) -> tuple[int, int]:
    """208.4b."""
    return values.base_size or (values.power or 0, values.toughness or 0)


def modified(it: Snapshot, power: int, toughness: int) -> Snapshot:
    values = it.values
    return sized(it, (values.power or 0) + power, (values.toughness or 0) + toughness, base_size(values))


@applies(SetController)
def _set_controller(change: SetController, scope: Scope, it: Snapshot) -> Snapshot:
    """Nothing changes to the control of a player who has left the game (800.4b)."""
    players = scope.present(change.player)
    return Snapshot(it.object, it.values, players[0]) if players else it


@applies(SetName)
def _set_name(change: SetName, scope: Scope, it: Snapshot) -> Snapshot:
    return changed(it, name=change.name)


@applies(ChangeText)
def _change_text(change: ChangeText, scope: Scope, it: Snapshot) -> Snapshot:
    return Snapshot(it.object, _reworded(it.values, change), it.controller)


@by_identity
def _reworded(values: Characteristics, change: ChangeText) -> Characteristics:
    """Its rules text and its type line (612.1)."""
    old, new = change.old, change.new
    types = frozenset(new if word == old else word for word in values.types)
    abilities = with_land_abilities(change.reword(values.abilities, values.name, values.types, old, new), types)
    order = tuple(new if word == old else word for word in values.type_order)
    return evolve(values, abilities=abilities, types=types, type_order=tuple(dict.fromkeys(order)))


@applies(ChangeTypes)
def _change_types(change: ChangeTypes, scope: Scope, it: Snapshot) -> Snapshot:
    return Snapshot(it.object, _retyped(it.values, change), it.controller)


@by_identity
def _retyped(values: Characteristics, change: ChangeTypes) -> Characteristics:
    types = _without_orphans(values.types - change.remove | change.add)
    if change.removes_abilities and not types.isdisjoint(change.add & BASIC_LAND_TYPES.keys()):
        return evolve(values, types=types, abilities=with_land_abilities((), types))  # 305.7
    return evolve(values, types=types, abilities=with_land_abilities(values.abilities, types))


_without_orphans = lru_cache(maxsize=1024)(without_orphans)


@applies(SetColors)
def _set_colors(change: SetColors, scope: Scope, it: Snapshot) -> Snapshot:
    return changed(it, colors=change.colors | it.values.colors if change.keep_others else change.colors)


@applies(AddAbilities)
def _add_abilities(change: AddAbilities, scope: Scope, it: Snapshot) -> Snapshot:
    gained = granted_by(change, scope.context.source) if change.names_granter else change
    return changed(it, abilities=it.values.abilities + gained.abilities)


@by_identity
def granted_by(grant: N, granter: int | None) -> N:
    """201.5a. What a static ability counts on its granter is gone with it: it has no last known information."""
    it = Fixed(() if granter is None else (granter,))

    def settled(node: Node, is_static: bool = False) -> Node:
        if node == GRANTER:
            return evolve(it, words=node.words)
        if is_static and isinstance(node, CountersOn) and node.on == GRANTER:
            return evolve(node, on=Only(it, PERMANENT))
        is_static = isinstance(node, Static) if isinstance(node, Ability) else is_static
        return rewrite_children(node, partial(settled, is_static=is_static))

    return rewrite_children(grant, settled)


@applies(BorrowAbilities)
def _borrow_abilities(change: BorrowAbilities, scope: Scope, it: Snapshot) -> Snapshot:
    return changed(it, abilities=it.values.abilities + borrowed(change, scope, f"through {scope.context.source}"))


def borrowed(change: BorrowAbilities, scope: Scope, occasion: str) -> tuple[Ability, ...]:
    lenders = filter(None, map(scope.known, scope.select(change.of)))
    if change.keyword:
        found = (each for it in lenders for each in it.values.abilities if not stays(each, (change.keyword,)))
        return tuple(dict.fromkeys(found))
    lent = ((it.id, _fitting(it.values.all(Activated), change.only, scope, it)) for it in lenders)
    return tuple(each for id, abilities in lent for each in linked(tuple(abilities), f"{id} {occasion}"))


def _fitting(abilities: Iterable[Ability], description: Filter | None, scope: Scope, it: Snapshot) -> list[Ability]:
    def fits(ability: Ability) -> bool:
        stacked = Snapshot(evolve(it.object, ability=ability), it.values, it.controller)
        return description is None or bool(sift(description, scope, [stacked]))

    return list(filter(fits, abilities))


@applies(RemoveAbilities)
def _remove_abilities(change: RemoveAbilities, scope: Scope, it: Snapshot) -> Snapshot:
    lost = change.keywords
    if not lost and not it.values.types.isdisjoint(("Planeswalker", "Battle", "Saga")):
        it = changed(it, lacks_starting_counters=True)
    if change.keeps_mana:
        return changed(it, abilities=tuple(_fitting(it.values.abilities, Status("mana ability"), scope, it)))
    return changed(it, abilities=tuple(each for each in it.values.abilities if lost and stays(each, lost)))


@applies(RemoveQuoted)
def _remove_quoted(change: RemoveQuoted, scope: Scope, it: Snapshot) -> Snapshot:
    return changed(it, abilities=tuple(each for each in it.values.abilities if each not in change.abilities))


def stays(ability: Ability, lost: tuple[str, ...]) -> bool:
    """A variant goes with its keyword, as swampwalk does with landwalk."""
    return all(each.keyword not in lost for each in (flattened(ability) if isinstance(ability, Keyword) else [ability]))


@applies(SetPT, DefinePT)
def _set_pt(change: SetPT, scope: Scope, it: Snapshot) -> Snapshot:
    power = it.values.power if change.power is None else scope.amount(change.power)
    toughness = it.values.toughness if change.toughness is None else scope.amount(change.toughness)
    return sized(it, power, toughness)


@applies(ModifyPT)
def _modify_pt(change: ModifyPT, scope: Scope, it: Snapshot) -> Snapshot:
    return modified(it, *bonus(change, scope))


def bonus(change: ModifyPT, scope: Scope) -> tuple[int, int]:
    if change.doubles:
        return scope.amount(change.power), scope.amount(change.toughness)
    return _signed(change.power, scope), _signed(change.toughness, scope)


def _signed(quantity: Quantity, scope: Scope) -> int:
    """The sign is printed, and the number after it is 0 if it would be negative (107.1b)."""
    match quantity:
        case int():
            return quantity
        case Arithmetic(0, "-", size):
            return -scope.count(size)
        case Arithmetic(factor, "*", each):
            return _signed(factor, scope) * scope.count(each)
    return scope.count(quantity)


@applies(SwitchPT)
def _switch_pt(change: SwitchPT, scope: Scope, it: Snapshot) -> Snapshot:
    return sized(it, it.values.toughness, it.values.power, base_size(it.values))
