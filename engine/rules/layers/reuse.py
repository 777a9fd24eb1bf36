"""Working out the layers of one state from those of another, since most moments change few objects or none."""

from operator import attrgetter, is_

from attrs import fields

from engine.abilities.node import Condition, Layer
from engine.model.objects import GameObject
from engine.model.state import State
from engine.rules.board import Board, unaffected
from engine.rules.layers.in_force import InForce, carries_effects, from_object
from engine.rules.layers.layering import Layering
from engine.rules.scope import Scope
from engine.terms.memo import by_identity

_BOOKKEEPING = {"priority", "passes", "waiting", "seed", "next_id", "clock", "event_count"}
_readable = attrgetter(*(each.name for each in fields(State) if each.name not in _BOOKKEEPING))
_WRITTEN_BY_THE_RULES = {Layer.PT_MODIFYING}


def reads_the_same(state: State, other: State) -> bool:
    """Whether they differ only in bookkeeping, which no effect reads."""
    return all(map(is_, _readable(state), _readable(other)))


def layering_of(state: State, earlier: Layering | None, *, entering: int | None = None) -> Layering:
    """The same characteristics and rules as `Layering(state)` gives, with as little work as `earlier` allows."""
    if earlier is not None and (stale := _changed_objects(state, earlier)) is not None:
        quick = Layering(state, entering=entering, earlier=earlier, stale=stale) if stale else earlier
        if quick.is_orderly and _outside(earlier, Board(state, quick.board.snapshots)) == _answers(earlier):
            quick.answers = earlier.answers
            return quick
    return Layering(state, entering=entering)


def _changed_objects(state: State, earlier: Layering) -> set[int] | None:
    """None unless the effects are the same, and each object's result can be worked out without the others'."""
    before = earlier.board.state
    same_effects = len(state.effects) == len(before.effects) and all(map(is_, state.effects, before.effects))
    if not same_effects or not earlier.is_orderly or _seats(state) != _seats(before):
        return None
    if not _are_separable(earlier.modifying):
        return None
    if state.objects is before.objects:
        return set()
    old, new = before.objects.get, state.objects
    changed = [id for id, plain in new.items() if old(id) is not plain]
    if len(before.objects) + sum(old(id) is None for id in changed) != len(new):
        changed += [id for id in before.objects if id not in new]
    return None if any(_as_a_source(old(id)) != _as_a_source(new.get(id)) for id in changed) else set(changed)


def _seats(state: State) -> list[object]:
    return [(player.lost, player.team) for player in state.players]


def _as_a_source(plain: GameObject | None) -> object:
    """All that a local effect can read of the object that it comes from."""
    if plain is None or not (plain.base.statics or carries_effects(plain)):
        return None
    effects = [each for each in from_object(unaffected(plain)) if each.footprint.changes]
    return (effects, plain.controller, plain.attached_to, plain.chosen) if effects else None


@by_identity
def _are_separable(effects: list[InForce]) -> bool:
    """What an effect asks about the game will be answered from finished objects, so it must be of earlier layers."""
    written = _WRITTEN_BY_THE_RULES.union(*(each.footprint.changes for each in effects))
    return all(
        traces.is_local and not (traces.outside and max(traces.reads & written, default=0) >= min(traces.changes))
        for traces in (each.footprint for each in effects)
    )


def _outside(layering: Layering, board: Board) -> list[int]:
    """The answer on a board to all that the effects ask about the game as a whole."""
    asking = (
        (Scope(board, each.context), node) for each in _asking(layering.modifying) for node in each.footprint.outside
    )
    return [scope.holds(node) if isinstance(node, Condition) else scope.amount(node) for scope, node in asking]


@by_identity
def _asking(effects: list[InForce]) -> list[InForce]:
    return [each for each in effects if each.footprint.outside]


def _answers(layering: Layering) -> list[int]:
    if layering.answers is None:
        layering.answers = _outside(layering, layering.board)
    return layering.answers
