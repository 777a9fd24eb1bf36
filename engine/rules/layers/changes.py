"""What each change does to one object."""

from collections.abc import Callable
from typing import Any

from attrs import evolve

from engine.abilities.changes import (
    AddAbilities,
    ChangeTypes,
    DefinePT,
    ModifyPT,
    RemoveAbilities,
    SetColors,
    SetController,
    SetPT,
    SwitchPT,
)
from engine.abilities.intrinsic import with_land_abilities
from engine.model.objects import Snapshot
from engine.rules.scope import Scope
from engine.terms.registry import Registry
from engine.terms.subtypes import LAND_TYPES
from engine.terms.types import BASIC_LAND_TYPES, without_orphans

applies: Registry[type, Callable[[Any, Scope, Snapshot], Snapshot]] = Registry()


def changed(it: Snapshot, **values: Any) -> Snapshot:
    return Snapshot(it.object, evolve(it.values, **values), it.controller)


@applies(SetController)
def _set_controller(change: SetController, scope: Scope, it: Snapshot) -> Snapshot:
    players = scope.present(change.player)
    return evolve(it, controller=players[0]) if players else it


@applies(ChangeTypes)
def _change_types(change: ChangeTypes, scope: Scope, it: Snapshot) -> Snapshot:
    types = without_orphans(it.values.types - change.remove | change.add)
    sets_basic_type = change.remove >= LAND_TYPES and not types.isdisjoint(change.add & BASIC_LAND_TYPES.keys())
    abilities = () if sets_basic_type else it.values.abilities  # 305.7
    return changed(it, types=types, abilities=with_land_abilities(abilities, types))


@applies(SetColors)
def _set_colors(change: SetColors, scope: Scope, it: Snapshot) -> Snapshot:
    return changed(it, colors=change.colors | it.values.colors if change.keep_others else change.colors)


@applies(AddAbilities)
def _add_abilities(change: AddAbilities, scope: Scope, it: Snapshot) -> Snapshot:
    return changed(it, abilities=it.values.abilities + change.abilities)


@applies(RemoveAbilities)
def _remove_abilities(change: RemoveAbilities, scope: Scope, it: Snapshot) -> Snapshot:
    lost = change.keywords
    return changed(it, abilities=tuple(each for each in it.values.abilities if lost and each.keyword not in lost))


@applies(SetPT, DefinePT)
def _set_pt(change: SetPT, scope: Scope, it: Snapshot) -> Snapshot:
    power = it.values.power if change.power is None else scope.amount(change.power)
    toughness = it.values.toughness if change.toughness is None else scope.amount(change.toughness)
    return changed(it, power=power, toughness=toughness)


def modified(it: Snapshot, power: int, toughness: int) -> Snapshot:
    return changed(it, power=(it.values.power or 0) + power, toughness=(it.values.toughness or 0) + toughness)


@applies(ModifyPT)
def _modify_pt(change: ModifyPT, scope: Scope, it: Snapshot) -> Snapshot:
    return modified(it, scope.amount(change.power), scope.amount(change.toughness))


@applies(SwitchPT)
def _switch_pt(change: SwitchPT, scope: Scope, it: Snapshot) -> Snapshot:
    return changed(it, power=it.values.toughness, toughness=it.values.power)
