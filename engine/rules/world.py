"""A state with every continuous effect applied: what the rules look at."""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from copy import copy
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from attrs import evolve

from engine.abilities.ability import Triggered
from engine.abilities.filters import ITSELF, Is, conjuncts
from engine.abilities.node import Change
from engine.abilities.rule_changes import CantHappen, Replace
from engine.abilities.selectors import AFFECTED, THIS
from engine.model.draft import Draft
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.board import Board
from engine.rules.layers.in_force import Rule
from engine.rules.layers.layering import Layering
from engine.rules.layers.reuse import layering_of, reads_the_same
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

C = TypeVar("C", bound=Change)


class World(Board):
    def __init__(self, state: State, snapshots: dict[int, Snapshot], rules: list[Rule[Change]]) -> None:
        super().__init__(state, snapshots)
        self.all_rules = rules
        """With those whose conditions are false."""
        self.layering: Layering | None = None
        self._in_force: dict[type, list[Rule[Any]]] = {}
        self._tokens: dict[Hashable, Snapshot] = {}
        """How each kind of token would enter, since many alike often do."""
        self._zones: dict[tuple[Zone, int | None], list[Snapshot]] = {}

    def rules(self, kind: type[C]) -> list[Rule[C]]:
        """The changes to the rules of one kind that are in force, in timestamp order. Do not alter the list."""
        if (found := self._in_force.get(kind)) is None:
            found, conditional = _of_kind(self.all_rules, kind)
            self._in_force[kind] = found  # A condition that asks about these very rules finds them all.
            if conditional:
                found = [rule for rule in found if rule.scope(self).holds(rule.effect.effect.condition)]
                self._in_force[kind] = found
        return found

    def zone(self, zone: Zone, owner: int | None = None) -> list[Snapshot]:
        if (zone, owner) not in self._zones:
            self._zones[zone, owner] = super().zone(zone, owner)
        return self._zones[zone, owner].copy()

    @cached_property
    def triggers(self) -> list[tuple[Snapshot, Triggered]]:
        """The triggered abilities that work where their objects are (113.6), in timestamp order."""
        objects = self.state.objects
        found = [it for it in self.snapshots.values() if it.values.triggers and it.id in objects]
        return [
            (it, ability)
            for it in sorted(found, key=lambda it: (it.object.timestamp, it.id))
            for ability in it.values.triggers
            if it.object.zone in ability.zones and not it.object.phased_out
        ]

    def including(self, proposed: Snapshot, *rules: Rule[Change]) -> World:
        """This world, in which one more object can be looked at. It is in no zone's list, so nothing counts it."""
        all_rules = [*self.all_rules, *rules] if rules else self.all_rules
        return World(self.state, self.snapshots | {proposed.id: proposed}, all_rules)

    def with_entering(self, move: Move, *, alone: bool = False) -> World:
        """This world, in which a permanent can also be looked at as it would exist on the battlefield (614.12).

        Of its rules, only those about its own entering are added. If `alone`, no other object's effects apply to it.
        """
        new = move.with_kept
        likeness = (
            (id(new.values), evolve(new, id=0, card=0, values=None)) if move.origin is None and not alone else None
        )
        if alike := self._tokens.get(likeness):
            return self.including(
                Snapshot(evolve(new, timestamp=alike.object.timestamp), alike.values, alike.controller)
            )
        layering = self._layering_with(move, alone)
        rules = () if layering.rules is self.all_rules else layering.rules
        own = [rule for rule in rules if rule.source == new.id and _is_about_itself(rule)]
        if likeness and not own:
            self._tokens[likeness] = layering.board[new.id]
        return self.including(layering.board[new.id], *own)

    def _layering_with(self, move: Move, alone: bool) -> Layering:
        state, id = self.state, move.result
        effects = state.effects
        if move.origin is Zone.STACK and effects:  # 400.7a
            draft = Draft(state, self.__getitem__)
            move.apply(draft)
            effects = draft.state.effects
        objects = state.objects.set(id, evolve(move.arriving(state.objects), timestamp=state.clock + 1))
        state = evolve(state, objects=objects, effects=effects)
        return Layering(state, entering=id, alone=True) if alone else layering_of(state, self.layering, entering=id)


@by_identity
def _of_kind(rules: list[Rule[Change]], kind: type) -> tuple[list[Rule[Any]], bool]:
    """Those of a kind, and whether any has a condition."""
    found = [rule for rule in rules if isinstance(rule.change, kind)]
    return found, any(rule.effect.effect.condition for rule in found)


def _is_about_itself(rule: Rule[Change]) -> bool:
    """113.6h, i."""
    subject = rule.change.pattern.subject if isinstance(rule.change, Replace | CantHappen) else None
    parts = conjuncts(subject) if subject else ()
    return ITSELF in parts or (Is(AFFECTED) in parts and rule.effect.effect.affected == THIS)


_latest: deque[World] = deque(maxlen=1)


@lru_cache(maxsize=128)
def world_of(state: State) -> World:
    """A pure function of the state, although it starts from the world that was worked out last."""
    latest = _latest[0] if _latest else None
    if latest and reads_the_same(state, latest.state):
        world = copy(latest)
        world.state = state
        return world
    layering = layering_of(state, latest.layering if latest else None)
    world = World(state, layering.board.snapshots, layering.rules)
    world.layering = layering
    _latest.append(world)
    return world
