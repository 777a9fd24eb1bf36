"""Copiable values (707.2), and the exceptions that a copy effect makes to them (707.9)."""

from attrs import evolve

from engine.abilities.ability import Static, flattened
from engine.abilities.changes import ChangeTypes, SetColors, SetPT
from engine.abilities.effects.copies import CopyOfChosen, ExtraCounters, OnlyFor, Retain, StartingLoyalty
from engine.abilities.node import Ability, Change, Layer, Node, walk
from engine.abilities.selectors import Fixed
from engine.model.characteristics import Characteristics
from engine.model.copies import Copied
from engine.model.objects import GameObject, Snapshot
from engine.model.state import State
from engine.rules.board import unaffected
from engine.rules.layers.changes import applies
from engine.rules.layers.chosen import with_choices
from engine.rules.scope import Scope
from engine.terms.zones import Zone

CHOSEN_VALUES = "values of the chosen object"
"""The mark that holds the copy effect of a permanent's static ability, as it was settled (707.2c)."""


@applies(Copied)
def _copied(change: Copied, scope: Scope, it: Snapshot) -> Snapshot:
    """Face down, it looks the same as before (708.10)."""
    return it if it.object.face_down else Snapshot(it.object, it.object.with_status(change.values), it.controller)


@applies(CopyOfChosen)
def _copy_of_chosen(change: CopyOfChosen, scope: Scope, it: Snapshot) -> Snapshot:
    settled = scope.source and _settled(scope.source.object)
    return _copied(settled, scope, it) if settled else it


def _settled(source: GameObject) -> Copied | None:
    """A source that has itself become a copy has no choice (607.5a)."""
    settled = source.marks.get(CHOSEN_VALUES)
    works = "object" in source.chosen and not source.face_down and not source.phased_out
    return settled if isinstance(settled, Copied) and works else None


def timed_copy_effects(state: State, id: int) -> list[tuple[int, Change]]:
    """Those on the object, each with its timestamp, earliest first."""
    own = (each for each in state.effects if isinstance(each.effect.affected, Fixed) and id in each.effect.affected.ids)
    found = [(each.timestamp, change) for each in own for change in each.effect.changes if change.layer is Layer.COPY]
    attached = (it for each in state.zone(Zone.BATTLEFIELD) if (it := state.objects[each]).attached_to == id)
    found += [(it.timestamp, settled) for it in attached if (settled := _settled(it))]
    return sorted(found, key=lambda each: each[0])


def copy_effects(state: State, id: int) -> list[Change]:
    return [change for _, change in timed_copy_effects(state, id)]


def copiable(scope: Scope, plain: GameObject, first: int | None = None) -> Characteristics:
    """Its characteristics after layer 1 (613.2c). A copy of a back face has mana value 0 (202.3b).

    With `first`, only so many of the copy effects on it apply.
    """
    it = unaffected(plain)
    for change in copy_effects(scope.state, plain.id)[:first]:
        it = applies[change.__class__](change, scope, it)
    return evolve(it.values, mana_value=0) if it.values.cost is None and it.values.mana_value else it.values


def with_exceptions(
    values: Characteristics, exceptions: tuple[Change, ...], scope: Scope, copy: GameObject, cause: Node
) -> Characteristics:
    """`copy` is the object that is to have the values, as it is before that. `cause` is the node that copies."""
    for change in with_choices(exceptions, scope):
        if layer := _sets(change):  # 707.9d
            values = evolve(values, abilities=tuple(each for each in values.abilities if not _defines(each, layer)))
        if isinstance(change, Retain):
            values = _retaining(change, values, scope, copy, cause)
        elif isinstance(change, StartingLoyalty):
            values = evolve(values, loyalty=change.number)
        elif not isinstance(change, ExtraCounters | OnlyFor):
            values = applies[change.__class__](change, scope, Snapshot(copy, values, copy.controller)).values
    further = conditional(exceptions, values)
    return with_exceptions(values, further, scope, copy, cause) if further else values


def conditional(exceptions: tuple[Change, ...], values: Characteristics) -> tuple[Change, ...]:
    met = (each for each in exceptions if isinstance(each, OnlyFor) and each.type in values.types)
    return tuple(change for each in met for change in each.exceptions)


def _sets(change: Change) -> Layer | None:
    """The layer of the characteristic-defining abilities that the exception leaves out."""
    if isinstance(change, SetPT):
        return Layer.PT_DEFINING
    if change == Retain("color") or (isinstance(change, SetColors) and not change.keep_others):
        return Layer.COLOR
    return Layer.TYPE if isinstance(change, ChangeTypes) and change.add and change.remove else None


def _defines(ability: Ability, layer: Layer) -> bool:
    parts = (each for each in flattened(ability) if isinstance(each, Static) and each.defining)
    return any(change.layer is layer for each in parts for change in each.effect.changes)


def _retaining(change: Retain, values: Characteristics, scope: Scope, copy: GameObject, cause: Node) -> Characteristics:
    source = scope.source
    match change.what:
        case "name":
            return evolve(values, name=copiable(scope, source.object if source else copy).name)
        case "color":
            return evolve(values, colors=copiable(scope, copy).colors)
        case "no mana cost":
            return evolve(values, cost=None, mana_value=0)
        case "other abilities":
            others = (each for each in copiable(scope, copy).abilities if not _holds(each, cause))
            return evolve(values, abilities=(*values.abilities, *others))
    stacked = (scope.state.objects[id].ability for id in reversed(scope.state.stack))
    abilities = filter(None, (*stacked, *(source.values.abilities if source else ())))
    own = [each for each in abilities if _holds(each, cause)]
    return evolve(values, abilities=(*values.abilities, *own[:1]))


def _holds(ability: Ability, cause: Node) -> bool:
    return any(node is cause for node in walk(ability))
