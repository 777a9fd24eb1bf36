"""A key that is equal for two states in which the game is in the same position.

Plain equality never repeats, since every zone change makes a new id and a new timestamp. The key renames ids,
reduces timestamps to their order, and leaves out the history that no card reads.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from typing import Any

import attrs

from engine.abilities.amounts import Resolutions
from engine.abilities.conditions import Compare
from engine.abilities.node import Node, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import Fixed
from engine.abilities.spells import CastBefore
from engine.model.characteristics import Characteristics, Definition
from engine.model.objects import GameObject, ObjectId, Timestamp
from engine.model.state import State, Trigger
from engine.model.stickers import stickers_on
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

_COUNTED_BY_THE_RULES = ("play",)
_LEFT_OUT = {"objects", "piles", "last_known", "history", "earlier_turns", "next_id", "clock", "event_count"}
_BOOKKEEPING = ("stacked by", "assumptions told", "combat began", "last on the starting board")
"""Marks that serve the trace, or that hold the number of an event."""
_UNORDERED = (Zone.BATTLEFIELD, Zone.HAND, Zone.EXILE, Zone.COMMAND)


def position_key(state: State, *, history: Collection[str] | None = None, ordered: bool = True) -> Hashable:
    """`history` is the kinds of this turn's events that matter; by default, those that a card in the game asks about.

    Unless `ordered`, it does not matter in which order objects with no static ability came to their zones.
    """
    return _Key(state, ordered).of(_kinds_read(state) if history is None else history)


def _kinds_read(state: State) -> set[str]:
    """A pattern that says when a trigger or a replacement effect applies reads no history; any other may."""
    kinds = set(_COUNTED_BY_THE_RULES)
    roots: dict[int, Node] = {id(each.effect): each.effect for each in state.effects}
    for plain in state.objects.values():
        roots |= {id(each): each for each in (*plain.printed.abilities, plain.ability) if each}
    for node in (node for root in roots.values() for node in walk(root, deep=True)):
        pattern = getattr(node, "pattern", None)
        if isinstance(pattern, Pattern) and not hasattr(node, "layer"):
            kinds.add(pattern.kinds[0])
        elif isinstance(node, Pattern) and node.nth:
            kinds.add(node.kinds[0])
        elif isinstance(node, CastBefore):
            kinds.add("cast")
    return kinds


@by_identity
def _resolutions_told_apart(ability: Node) -> int:
    """Past the last time that an ability singles out, as in "if this is the third time", all are alike."""
    compared = (node for node in walk(ability) if isinstance(node, Compare) and isinstance(node.left, Resolutions))
    return max((node.right for node in compared if isinstance(node.right, int)), default=0)


class _Key:
    def __init__(self, state: State, ordered: bool) -> None:
        self.state = state
        self.ordered = ordered
        self.names: dict[int, int] = {}
        self.gone: list[int] = []
        stamps = [each.timestamp for each in state.effects]
        stamps += [each.timestamp for each in state.objects.values() if self._is_timed(each)]
        stamps += [stamp for each in state.objects.values() if each.marks for stamp in _stamps_on(each)]
        self.ranks = {stamp: rank for rank, stamp in enumerate(sorted(stamps))}

    def of(self, history: Collection[str]) -> Hashable:
        state = self.state
        piles = [(pile, self._in_order(pile[0], ids)) for pile, ids in sorted(state.piles.items(), key=str) if ids]
        for id in (id for _, ids in piles for id in ids):
            self.names[state.objects[id].card] = self.names[id] = len(self.names)
        objects = tuple((pile, tuple(self._value(state.objects[id]) for id in ids)) for pile, ids in piles)
        rest = tuple(self._value(value) for name, value in _fields(state) if name not in _LEFT_OUT)
        past = tuple(
            (each.event.kinds, each.event.player, each.event.amount, self._value(each.event.subject))
            for each in state.history or ()
            if any(kind in history for kind in each.event.kinds)
        )
        # Last known information counts only where something still refers to it. The list grows as it is read.
        known = tuple(self._value(state.last_known.get(id)) for id in self.gone[: len(self.gone)])
        return objects, rest, past, known, self._resolutions()

    def _resolutions(self) -> Hashable:
        """How often each ability that counts its resolutions has resolved, if its source can still matter."""
        resolved = (past.seen[0].object for past in self.state.this_turn("resolve") if past.seen)
        counts = Counter(
            (self.names[each.context.source], each.ability)
            for each in resolved
            if each.ability and each.context and each.context.source in self.names
            if _resolutions_told_apart(each.ability)
        )
        return frozenset((key, min(times, _resolutions_told_apart(key[1]))) for key, times in counts.items())

    def _is_timed(self, plain: GameObject) -> bool:
        return bool(plain.printed.statics) or (self.ordered and plain.zone is Zone.BATTLEFIELD)

    def _in_order(self, zone: Zone, ids: tuple[int, ...]) -> list[int]:
        def looks(id: int) -> tuple[Any, ...]:
            plain = self.state.objects[id]
            return plain.owner, plain.printed.name, plain.controller, plain.tapped, plain.damage, plain.timestamp

        return sorted(ids, key=looks) if zone in _UNORDERED else list(ids)

    def _value(self, value: Any) -> Hashable:
        match value:
            case ObjectId():
                if value not in self.names:
                    self.names[value] = -len(self.gone) - 1
                    self.gone.append(value)
                return "object", self.names[value]
            case Timestamp():
                return "time", self.ranks.get(value)
            case None | str() | int() | Characteristics():
                return value
            case Definition():
                return value.printed
            case Node() if not any(isinstance(node, Fixed) for node in walk(value)):
                return value
            case Mapping():
                pairs = sorted(value.items(), key=lambda pair: str(pair[0]))
                return frozenset(
                    (self._value(key), self._value(each)) for key, each in pairs if key not in _BOOKKEEPING
                )
            case frozenset():
                return frozenset(map(self._value, sorted(value, key=str)))
            case tuple():
                return tuple(map(self._value, value))
            case Trigger():
                return self._value((value.ability, value.context))
        if attrs.has(type(value)):
            return type(value).__name__, tuple(self._value(each) for _, each in _fields(value))
        assert isinstance(value, Hashable)
        return value


def _stamps_on(plain: GameObject) -> list[int]:
    """Those of its stickers and keyword counters."""
    counters = [mark for mark in plain.marks.values() if isinstance(mark, Timestamp)]
    return [*(each.timestamp for each in stickers_on(plain)), *counters]


def _fields(value: Any) -> list[tuple[str, Any]]:
    return [(each.name, getattr(value, each.name)) for each in attrs.fields(type(value)) if each.eq]
