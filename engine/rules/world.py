"""A state with every continuous effect applied: what the rules look at."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import TypeVar

from engine.abilities.ability import Triggered
from engine.abilities.filters import ITSELF, conjuncts
from engine.abilities.node import Change
from engine.abilities.rule_changes import Replace
from engine.model.draft import Draft
from engine.model.events.zones import Move
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.board import Board
from engine.rules.layers.in_force import Rule
from engine.rules.layers.layering import Layering

C = TypeVar("C", bound=Change)


class World(Board):
    def __init__(self, state: State, snapshots: dict[int, Snapshot], rules: list[Rule[Change]]) -> None:
        super().__init__(state, snapshots)
        self.all_rules = rules

    def rules(self, kind: type[C]) -> list[Rule[C]]:
        """The changes to the rules of one kind that are in force, in timestamp order."""
        return [rule for rule in self.all_rules if isinstance(rule.change, kind)]  # type: ignore[misc]

    @cached_property
    def triggers(self) -> list[tuple[Snapshot, Triggered]]:
        """The triggered abilities that work where their objects are (113.6), in timestamp order."""
        objects = [it for it in map(self.__getitem__, self.state.objects) if it.values.triggers]
        return [
            (it, ability)
            for it in sorted(objects, key=lambda it: it.object.timestamp)
            for ability in it.values.triggers
            if it.object.zone in ability.zones and not it.object.phased_out
        ]

    def with_entering(self, move: Move, *, alone: bool = False) -> World:
        """This world, in which a permanent can also be looked at as it would exist on the battlefield (614.12).

        It is in no zone's list, so nothing counts it. Of its rules, only those about its own entering are added.
        """
        draft = Draft(self.state, self.__getitem__)
        move.apply(draft)
        layering = Layering(draft.finish(), entering=move.result, alone=alone)
        own = [rule for rule in layering.rules() if rule.source == move.result and _is_about_itself(rule.change)]
        return World(self.state, self.snapshots | {move.result: layering.board[move.result]}, self.all_rules + own)


def _is_about_itself(change: Change) -> bool:
    subject = change.pattern.subject if isinstance(change, Replace) else None
    return subject is not None and ITSELF in conjuncts(subject)


@lru_cache(maxsize=128)
def world_of(state: State) -> World:
    layering = Layering(state)
    return World(state, layering.board.snapshots, layering.rules())
