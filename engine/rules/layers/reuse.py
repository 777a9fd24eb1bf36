"""Working out the layers of one state from those of another, since most moments change few objects or none."""

from operator import attrgetter, is_

from attrs import fields

from engine.abilities.node import Layer
from engine.abilities.selectors import HOST, THIS, Fixed
from engine.model.objects import GameObject
from engine.model.state import State
from engine.rules.board import unaffected
from engine.rules.layers.in_force import InForce, from_object
from engine.rules.layers.layering import Layering
from engine.rules.scope import Scope

_BOOKKEEPING = {"priority", "passes", "waiting", "seed", "next_id", "clock", "event_count"}
_readable = attrgetter(*(each.name for each in fields(State) if each.name not in _BOOKKEEPING))
_WRITTEN_BY_THE_RULES = {Layer.PT_MODIFYING}


def layering_of(state: State, earlier: Layering | None, *, entering: int | None = None) -> Layering:
    """The same characteristics and rules as `Layering(state)` gives, with as little work as `earlier` allows."""
    if earlier is not None:
        if all(map(is_, _readable(state), _readable(earlier.board.state))):
            return earlier
        stale = _stale(state, earlier)
        if stale is not None and not stale:
            return earlier
        if stale and (quick := Layering(state, entering=entering, earlier=earlier, stale=stale)).is_orderly:
            return quick
    return Layering(state, entering=entering)


def _stale(state: State, earlier: Layering) -> set[int] | None:
    """The only objects whose characteristics can differ, or None if that can't be told."""
    before = earlier.board.state
    same_effects = len(state.effects) == len(before.effects) and all(map(is_, state.effects, before.effects))
    if not earlier.is_orderly or not same_effects or _seats(state) != _seats(before):
        return None
    stale = _always_stale(earlier)
    if stale is None or state.objects is before.objects:
        return stale
    old, new = before.objects.get, state.objects
    changed = [id for id, plain in new.items() if old(id) is not plain]
    if len(before.objects) + sum(old(id) is None for id in changed) != len(new):
        changed += [id for id in before.objects if id not in new]
    if any(_as_a_source(old(id)) != _as_a_source(new.get(id)) for id in changed):
        return None
    return stale.union(changed)


def _seats(state: State) -> list[object]:
    return [(player.lost, player.team) for player in state.players]


def _as_a_source(plain: GameObject | None) -> object:
    """All that a local effect can read of the object that it comes from."""
    if plain is None or not (plain.base.statics or plain.counters or plain.marks):
        return None
    effects = [each for each in from_object(unaffected(plain)) if each.footprint.changes]
    return (effects, plain.controller, plain.attached_to, plain.chosen) if effects else None


def _always_stale(earlier: Layering) -> set[int] | None:
    """The objects of effects that look at the whole game.

    Such an effect will be shown the finished characteristics of other objects, so it must read only earlier layers.
    """
    wide = [each for each in earlier.modifying if not each.footprint.is_local]
    if not wide:
        return set()
    written = _WRITTEN_BY_THE_RULES | earlier.layers
    stale: set[int] = set()
    for effect in wide:
        selector = effect.effect.affected
        if not (selector in (THIS, HOST) or isinstance(selector, Fixed)) or _reads_ahead(effect, written):
            return None
        assert selector is not None
        stale.update(
            id for id in Scope(earlier.board, effect.context).select(selector) if id in earlier.board.snapshots
        )
    return stale


def _reads_ahead(effect: InForce, written: set[Layer]) -> bool:
    first = min(effect.footprint.changes)
    return any(layer >= first for layer in effect.footprint.reads & written)
