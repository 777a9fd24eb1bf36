"""Applying every continuous effect to a state, layer by layer (613)."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from functools import cache

from engine.abilities.ability import Static
from engine.abilities.changes import ModifyPT
from engine.abilities.node import Amount, Change, Layer, Selector, children
from engine.abilities.selectors import All, Both
from engine.model.objects import Snapshot, is_player
from engine.model.state import State
from engine.rules.board import Board, unaffected
from engine.rules.layers.changes import applies, bonus, modified, sized
from engine.rules.layers.chosen import with_choices
from engine.rules.layers.in_force import InForce, Rule, carries_effects, from_lasting, from_object
from engine.rules.layers.order import first_to_apply
from engine.rules.layers.record import Application
from engine.rules.reading.sieve import sift
from engine.rules.scope import Scope
from engine.terms.zones import Zone

_LAYERS = tuple(layer for layer in Layer if layer is not Layer.RULES)


class Layering:
    """The characteristics of every object, and the effects in force.

    `entering` is a permanent that is in no zone's list yet, and whose own effects apply to nothing else (614.12); if
    `alone`, no other object is worked out, and no other's effects apply. With `earlier`, only the `stale` objects are
    worked out again: see `reuse` for when that is sound.
    """

    def __init__(
        self,
        state: State,
        *,
        entering: int | None = None,
        alone: bool = False,
        record: list[Application] | None = None,
        earlier: Layering | None = None,
        stale: Collection[int] = (),
    ) -> None:
        self.board: Board = Board(state, earlier.board.snapshots.copy() if earlier else {})
        self.is_orderly = True
        """No effect was lost or gained along the way, and none could have depended on another."""
        self.answers: list[int] | None = None
        """What `reuse` has found the effects' conditions and amounts to be."""
        self._entering, self._record = entering, record
        self._only = (entering,) if alone and entering else stale if earlier else None
        self._lasting = [from_lasting(lasting) for lasting in state.effects]
        self._by_source: dict[int, list[InForce]] = earlier._by_source.copy() if earlier else {}
        self._granted: dict[int, dict[int, int]] = {}
        self._started: dict[Hashable, tuple[InForce, tuple[int, ...]]] = {}
        """Effects that have begun to apply keep their objects, even if their ability is lost (613.6)."""
        self._found: dict[Hashable, tuple[int, ...]] = {}
        self._start_afresh(state.objects if self._only is None else self._only)
        self.modifying: list[InForce] = earlier.modifying if earlier else self._modifying()
        """The effects on characteristics and control, in the order of their timestamps."""
        self.layers: set[Layer] = (
            earlier.layers if earlier else {layer for each in self.modifying for layer in each.footprint.changes}
        )
        """Those in which the effects that exist from the start apply."""
        self._apply_layers()
        same = earlier and all(self._by_source.get(id) == earlier._by_source.get(id) for id in stale)
        self.rules: list[Rule[Change]] = earlier.rules if earlier and same else self._rules()
        """In timestamp order (613.11), whether or not their conditions hold."""

    def effects(self) -> list[InForce]:
        """In timestamp order, but characteristic-defining abilities first (613.3)."""
        found = {each.key: each for each in self._existing()}
        found |= {key: effect for key, (effect, _) in self._started.items()}
        return sorted(found.values(), key=lambda each: each.rank)

    def _existing(self) -> list[InForce]:
        return [*self._lasting, *(each for id in sorted(self._by_source) for each in self._by_source[id])]

    def _modifying(self) -> list[InForce]:
        return [each for each in self.effects() if each.footprint.changes]

    def _rules(self) -> list[Rule[Change]]:
        effects = sorted((each for each in self._existing() if each.footprint.rules), key=lambda each: each.rank)
        return [Rule(change, effect) for effect in effects for change in effect.footprint.rules]

    def _start_afresh(self, ids: Iterable[int]) -> None:
        objects, snapshots = self.board.state.objects, self.board.snapshots
        for id in ids:
            self._by_source.pop(id, None)
            if (plain := objects.get(id)) is None:
                snapshots.pop(id, None)
                continue
            it = snapshots[id] = unaffected(plain)
            if (it.values.statics or carries_effects(plain)) and (effects := from_object(it)):
                self._by_source[id] = effects

    def _apply_layers(self) -> None:
        for layer in _LAYERS:
            if layer is Layer.PT_MODIFYING:
                self._apply_counters()
            if layer in self.layers or not self.is_orderly:
                self._apply_layer(layer)
        self._settle_sizes()

    def _apply_layer(self, layer: Layer) -> None:
        self._found.clear()
        pending = [each for each in self.modifying if layer in each.footprint.changes]
        if layer is Layer.PT_MODIFYING and self._record is None and all(map(_is_plain_bonus, pending)):
            self._add_up(pending)
            return
        done: set[Hashable] = set()
        waited: dict[Hashable, list[InForce]] = {}
        removing = any(layer in each.footprint.removes_abilities for each in pending)

        def dependencies(effect: InForce) -> list[InForce]:
            may_depend = layer in effect.footprint.reads or (removing and not effect.is_lasting)
            found = self._dependencies(effect, pending, layer) if may_depend else []
            waited.setdefault(effect.key, []).extend(found)
            return found

        while pending:
            effect, modifying = first_to_apply(pending, dependencies), self.modifying
            place = pending.index(effect)
            self._apply(effect, layer, tuple(pending[:place]), tuple(dict.fromkeys(waited[effect.key])))
            done.add(effect.key)
            del pending[place]
            if self.modifying is not modifying:
                pending = [each for each in self.modifying if layer in each.footprint.changes and each.key not in done]
                removing = any(layer in each.footprint.removes_abilities for each in pending)

    def _apply(self, effect: InForce, layer: Layer, overtook: tuple[InForce, ...], waited: tuple[InForce, ...]) -> None:
        continues = effect.key in self._started
        if affected := self._affected(effect, layer, self.board):
            self._started[effect.key] = effect, affected
        results = self._results(effect, layer, affected)
        if self._record is not None:
            outlives = not self._exists(effect, self.board)
            before = self._copy_of_board()
            self._record.append(
                Application(layer, effect, before, results, overtook, waited, None, continues, outlives)
            )
        for id, result in results.items():
            old, self.board.snapshots[id] = self.board.snapshots[id], result
            if result.values.abilities is not old.values.abilities:
                self._abilities_changed(old, result, effect, layer)

    def _abilities_changed(self, old: Snapshot, new: Snapshot, cause: InForce, layer: Layer) -> None:
        if not old.values.statics and not new.values.statics:
            return
        granted = self._granted.setdefault(new.id, {})
        if layer is Layer.ABILITY:
            before = Counter(map(id, old.values.statics))
            more = Counter(map(id, new.values.statics)) - before
            gained = [each for each in more if each not in before or each in granted]  # The latest grant counts.
            granted |= dict.fromkeys(gained, cause.timestamp)
        had = [each for each in self._by_source.get(new.id, ()) if each.footprint.changes]
        self._by_source[new.id] = from_object(new, granted)
        has = [each for each in self._by_source[new.id] if each.footprint.changes]
        if [each.key for each in had] != [each.key for each in has]:
            self.is_orderly, self.modifying = False, self._modifying()
            kept = {each.key for each in self.modifying}
            if self._record is not None:
                lost = (each for each in had if each.key not in kept)
                self._record += [Application(layer, each, self._copy_of_board(), {}, lost_to=cause) for each in lost]

    def _copy_of_board(self) -> Board:
        return Board(self.board.state, self.board.snapshots.copy())

    def _dependencies(self, effect: InForce, pending: list[InForce], layer: Layer) -> list[InForce]:
        """Those whose application would change whether it exists, what it applies to or what it does (613.8a)."""
        others = [
            other
            for other in pending
            if other is not effect
            and other.is_defining == effect.is_defining
            and (layer in effect.footprint.reads or layer in other.footprint.removes_abilities)
            and not other.footprint.forbids
        ]
        if not others:
            return []
        self.is_orderly = False
        now = self._outcome(effect, layer, self.board)
        return [other for other in others if self._outcome(effect, layer, self._after(other, layer)) != now]

    def _after(self, effect: InForce, layer: Layer) -> Board:
        results = self._results(effect, layer, self._affected(effect, layer, self.board))
        return Board(self.board.state, self.board.snapshots | results)

    def _outcome(self, effect: InForce, layer: Layer, board: Board) -> object:
        if effect.key not in self._started and not self._exists(effect, board):
            return None
        affected, changes = self._affected(effect, layer, board), effect.footprint.changes[layer]
        scopes = [Scope(board, effect.context, id) for id in (affected if effect.footprint.varies else affected[:1])]
        return affected, [_inputs(change, scope) for scope in scopes for change in changes]

    def _exists(self, effect: InForce, board: Board) -> bool:
        source = effect.context.source
        if not isinstance(effect.origin, Static) or source is None:
            return True
        return any(ability is effect.origin for ability in board[source].values.statics)

    def _affected(self, effect: InForce, layer: Layer, board: Board) -> tuple[int, ...]:
        if effect.key in self._started:
            return self._started[effect.key][1]
        traces, scope = effect.footprint, Scope(board, effect.context)
        selector = traces.effect.affected
        if selector is None:
            return ()
        if self._entering is not None and effect.context.source == self._entering:
            found: tuple[int, ...] = (self._entering,) if scope.among(selector, self._entering) else ()
        elif not traces.is_impersonal or layer in traces.reads:
            found = self._find(selector, scope)
        elif (key := (id(selector), scope.you)) in self._found:
            found = self._found[key]
        else:
            found = self._found[key] = self._find(selector, scope)
        return found if found and scope.holds(traces.effect.condition) else ()

    def _find(self, selector: Selector, scope: Scope) -> tuple[int, ...]:
        only, board = self._only, scope.board
        if only is not None and isinstance(selector, All):
            return tuple(it.id for it in sift(selector.filter, scope, [board[id] for id in only if board.exists(id)]))
        if only is not None and isinstance(selector, Both):
            return tuple(dict.fromkeys(id for part in selector.parts for id in self._find(part, scope)))
        found = [id for id in scope.select(selector) if not is_player(id) and board.exists(id)]
        if self._entering is not None and self._entering not in found and scope.among(selector, self._entering):
            found.append(self._entering)
        return tuple(found if only is None else (id for id in found if id in only))

    def _results(self, effect: InForce, layer: Layer, affected: tuple[int, ...]) -> dict[int, Snapshot]:
        results = {id: self.board.snapshots[id] for id in affected}
        for change in with_choices(effect.footprint.changes[layer], Scope(self.board, effect.context)):
            apply = applies[change.__class__]
            results = {id: apply(change, Scope(self.board, effect.context, id), it) for id, it in results.items()}
        return results

    def _add_up(self, bonuses: list[InForce]) -> None:
        """Bonuses that read no size come to the same in any order, so each set of objects is changed just once."""
        totals: dict[int, tuple[tuple[int, ...], int, int]] = {}
        for effect in bonuses:
            if affected := self._affected(effect, Layer.PT_MODIFYING, self.board):
                self._started[effect.key] = effect, affected
                scope = Scope(self.board, effect.context)
                for change in effect.footprint.changes[Layer.PT_MODIFYING]:
                    assert isinstance(change, ModifyPT)
                    _, power, toughness = totals.get(id(affected), (affected, 0, 0))
                    more = bonus(change, scope)
                    totals[id(affected)] = affected, power + more[0], toughness + more[1]
        snapshots = self.board.snapshots
        for affected, power, toughness in totals.values():
            snapshots.update({each: modified(snapshots[each], power, toughness) for each in affected})

    def _subjects(self) -> list[Snapshot]:
        snapshots = self.board.snapshots
        return (
            list(snapshots.values()) if self._only is None else [snapshots[id] for id in self._only if id in snapshots]
        )

    def _apply_counters(self) -> None:
        """613.4c."""
        results: dict[int, Snapshot] = {}
        for it in self._subjects():
            for kind, number in it.object.counters.items() if it.object.counters else ():
                if each := _bonus_of(kind):
                    results[it.id] = modified(results.get(it.id, it), each[0] * number, each[1] * number)
        if self._record is not None and results:
            self._record.append(Application(Layer.PT_MODIFYING, None, self._copy_of_board(), results))
        self.board.snapshots.update(results)

    def _settle_sizes(self) -> None:
        """A noncreature permanent has no power or toughness (208.3), and a creature always has both (208.5)."""
        for it in self._subjects():
            if it.object.zone is Zone.BATTLEFIELD:
                values = it.values
                size = (values.power or 0, values.toughness or 0) if "Creature" in values.types else (None, None)
                if size != (values.power, values.toughness):
                    self.board.snapshots[it.id] = sized(it, *size)


def _is_plain_bonus(effect: InForce) -> bool:
    return not effect.footprint.varies and Layer.PT_MODIFYING not in effect.footprint.reads


def _inputs(change: Change, scope: Scope) -> list[object]:
    """What settles the result of a change."""
    found: list[object] = [scope.amount(node) for node in children(change) if isinstance(node, Amount)]
    for ids in (scope.select(node) for node in children(change) if isinstance(node, Selector)):
        found += [ids, [known.values for id in ids if change.reads and (known := scope.known(id))]]
    return found


@cache
def _bonus_of(counter: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"([+-]\d+)/([+-]\d+)", counter)
    return (int(found[1]), int(found[2])) if found else None
