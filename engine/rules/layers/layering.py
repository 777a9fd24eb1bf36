"""Applying every continuous effect to a state, layer by layer (613)."""

import re
from collections.abc import Hashable

from attrs import frozen

from engine.abilities.ability import Static
from engine.abilities.node import Amount, Change, Layer, Selector, children, walk
from engine.model.objects import Snapshot, is_player
from engine.model.state import State
from engine.rules.board import Board
from engine.rules.layers.changes import applies, changed, modified
from engine.rules.layers.in_force import InForce, Rule, from_lasting, from_statics
from engine.rules.scope import Scope
from engine.terms.zones import Zone

_CAN_REMOVE_ABILITIES = (Layer.COPY, Layer.TEXT, Layer.TYPE, Layer.ABILITY)
_PT_COUNTER = re.compile(r"([+-]\d+)/([+-]\d+)")


@frozen
class Application:
    """One effect applied in one layer, as recorded for an explanation."""

    layer: Layer
    effect: InForce | None
    """None for counters."""
    results: dict[int, Snapshot]
    overtook: tuple[InForce, ...] = ()
    """Effects with earlier timestamps that waited for it, because they depend on it (613.8)."""


class Layering:
    """`entering` is a permanent whose own effects apply to nothing else yet (614.12); if `alone`, no others apply."""

    def __init__(
        self, state: State, *, entering: int | None = None, alone: bool = False, record: list[Application] | None = None
    ) -> None:
        self.board = Board(state, {})
        self._entering = entering
        self._record = record
        self._lasting = [from_lasting(lasting) for lasting in state.effects]
        self._statics = {id: from_statics(self.board[id]) for id, each in state.objects.items() if each.base.statics}
        if alone:
            self._statics = {id: effects for id, effects in self._statics.items() if id == entering}
        self._started: dict[Hashable, tuple[InForce, tuple[int, ...]]] = {}
        """Effects that have begun to apply keep their objects, even if their ability is lost (613.6)."""
        for layer in Layer:
            if layer is Layer.PT_MODIFYING:
                self._apply_counters()
            if layer is not Layer.RULES:
                self._apply_layer(layer)
        self._strip_noncreatures()

    def effects(self) -> list[InForce]:
        """In timestamp order, but characteristic-defining abilities first (613.3)."""
        found = {each.key: each for effects in (self._lasting, *self._statics.values()) for each in effects}
        found |= {key: effect for key, (effect, _) in self._started.items()}
        return sorted(found.values(), key=lambda each: (not each.is_defining, each.timestamp))

    def rules(self) -> list[Rule[Change]]:
        return [
            Rule(change, effect)
            for effect in self.effects()
            for change in _in_layer(effect, Layer.RULES)
            if self._exists(effect, self.board) and Scope(self.board, effect.context).holds(effect.effect.condition)
        ]

    def _apply_layer(self, layer: Layer) -> None:
        done: set[Hashable] = set()
        while pending := [each for each in self.effects() if each.key not in done and _in_layer(each, layer)]:
            effect = self._next(pending, layer)
            done.add(effect.key)
            affected = self._affected(effect, self.board)
            if affected:
                self._started[effect.key] = effect, affected
            results = self._results(effect, layer, affected)
            for id, result in results.items():
                if result.values.abilities is not self.board[id].values.abilities:
                    self._statics[id] = from_statics(result)
            self.board.snapshots.update(results)
            if self._record is not None:
                self._record.append(Application(layer, effect, results, tuple(pending[: pending.index(effect)])))

    def _next(self, pending: list[InForce], layer: Layer) -> InForce:
        """The earliest effect that waits for no other. Dependencies that form a loop are ignored (613.8b)."""
        waits: dict[InForce, list[InForce]] = {}

        def waits_for(effect: InForce) -> list[InForce]:
            if effect not in waits:
                waits[effect] = self._dependencies(effect, pending, layer)
            return waits[effect]

        def leads_to(start: InForce, goal: InForce) -> bool:
            reached = [start]
            for each in reached:
                reached += [other for other in waits_for(each) if other not in reached]
            return goal in reached

        return next(each for each in pending if all(leads_to(other, each) for other in waits_for(each)))

    def _dependencies(self, effect: InForce, pending: list[InForce], layer: Layer) -> list[InForce]:
        """Those whose application would change whether it exists, what it applies to or what it does (613.8a)."""
        others = [other for other in pending if other is not effect and other.is_defining == effect.is_defining]
        may_be_lost = layer in _CAN_REMOVE_ABILITIES and isinstance(effect.origin, Static)
        if not others or not (may_be_lost or layer in _reads(effect)):
            return []
        now = self._outcome(effect, layer, self.board)
        return [other for other in others if self._outcome(effect, layer, self._after(other, layer)) != now]

    def _after(self, effect: InForce, layer: Layer) -> Board:
        results = self._results(effect, layer, self._affected(effect, self.board))
        return Board(self.board.state, self.board.snapshots | results)

    def _outcome(self, effect: InForce, layer: Layer, board: Board) -> object:
        if effect.key not in self._started and not self._exists(effect, board):
            return None
        scope = Scope(board, effect.context)
        inputs = [node for change in _in_layer(effect, layer) for node in children(change)]
        return [
            (
                id,
                [scope.about(id).amount(node) for node in inputs if isinstance(node, Amount)],
                [scope.about(id).select(node) for node in inputs if isinstance(node, Selector)],
            )
            for id in self._affected(effect, board)
        ]

    def _exists(self, effect: InForce, board: Board) -> bool:
        source = effect.context.source
        if not isinstance(effect.origin, Static) or source is None:
            return True
        return any(ability is effect.origin for ability in board[source].values.statics)

    def _affected(self, effect: InForce, board: Board) -> tuple[int, ...]:
        if effect.key in self._started:
            return self._started[effect.key][1]
        scope = Scope(board, effect.context)
        if effect.effect.affected is None or not scope.holds(effect.effect.condition):
            return ()
        found = (id for id in scope.select(effect.effect.affected) if not is_player(id) and board.exists(id))
        only_itself = self._entering is not None and effect.context.source == self._entering
        return tuple(id for id in found if id == self._entering or not only_itself)

    def _results(self, effect: InForce, layer: Layer, affected: tuple[int, ...]) -> dict[int, Snapshot]:
        results = {id: self.board[id] for id in affected}
        for change in _in_layer(effect, layer):
            apply = applies[change.__class__]
            results = {id: apply(change, Scope(self.board, effect.context, id), it) for id, it in results.items()}
        return results

    def _apply_counters(self) -> None:
        """613.4c."""
        results = {}
        for id, plain in self.board.state.objects.items():
            for kind, number in plain.counters.items():
                if found := _PT_COUNTER.fullmatch(kind):
                    results[id] = modified(self.board[id], int(found[1]) * number, int(found[2]) * number)
                    self.board.snapshots[id] = results[id]
        if self._record is not None and results:
            self._record.append(Application(Layer.PT_MODIFYING, None, results))

    def _strip_noncreatures(self) -> None:
        """A noncreature permanent has no power or toughness (208.3)."""
        for id in self.board.state.zone(Zone.BATTLEFIELD):
            it = self.board[id]
            if it.values.power is not None and not it.is_a("Creature"):
                self.board.snapshots[id] = changed(it, power=None, toughness=None)


def _in_layer(effect: InForce, layer: Layer) -> list[Change]:
    return [change for change in effect.effect.changes if change.layer is layer]


def _reads(effect: InForce) -> set[Layer]:
    return {layer for child in children(effect.effect) for node in walk(child) for layer in node.reads}
