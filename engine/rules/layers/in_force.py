"""A continuous effect that now exists, from a static ability or from a spell or ability that resolved."""

from collections.abc import Hashable, Mapping
from functools import cache
from typing import Generic, TypeVar, cast

from attrs import define, evolve, frozen

from engine.abilities.ability import Static
from engine.abilities.changes import AddAbilities, Continuous
from engine.abilities.counter_effects import COUNTER_EFFECTS
from engine.abilities.intrinsic import KEYWORD_COUNTERS, given_by_rule
from engine.abilities.node import Change
from engine.abilities.selectors import THIS
from engine.model.context import Context
from engine.model.draft import MAX_OBJECTS
from engine.model.objects import GameObject, Snapshot
from engine.model.state import Lasting
from engine.model.stickers import STICKERS, stickers_on
from engine.rules.board import Board
from engine.rules.layers.footprint import Footprint, footprint
from engine.rules.scope import Scope
from engine.terms.errors import LimitError
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

C = TypeVar("C", bound=Change, covariant=True)

MODIFIED_BY = "modified by"
"""The mark that holds the continuous effects that an object has had from its first moment (611.2e, 702.103b)."""
_CUMULATIVE = ("decayed", "exalted")
"""Each of these counters gives an instance that triggers on its own (113.2c). More of any other change nothing."""


@define(eq=False)
class InForce:
    footprint: Footprint
    context: Context
    timestamp: int
    key: Hashable
    """The same from one moment to the next."""
    origin: Static | Lasting
    granted_at: int | None = None
    """The timestamp of the effect that gave the object this static ability, if one did."""

    @property
    def effect(self) -> Continuous:
        return self.footprint.effect

    @property
    def text(self) -> str:
        return (self.origin.text if isinstance(self.origin, Static) else "") or self.effect.words

    @property
    def is_lasting(self) -> bool:
        return isinstance(self.origin, Lasting)

    @property
    def is_defining(self) -> bool:
        return isinstance(self.origin, Static) and self.origin.defining and self.granted_at is None

    @property
    def rank(self) -> tuple[int, ...]:
        """Characteristic-defining abilities first (613.3), then timestamp order (613.7a)."""
        return self.footprint.forbids, not self.is_defining, self.timestamp, self.granted_at or 0


@frozen(eq=False)
class Rule(Generic[C]):
    """One change to the rules that is in force (613.11)."""

    change: C
    effect: InForce

    @property
    def source(self) -> int | None:
        return self.effect.context.source

    @property
    def key(self) -> Hashable:
        return self.effect.key, self.effect.effect.changes.index(self.change)

    def scope(self, board: Board) -> Scope:
        return Scope(board, self.effect.context)

    def covers(self, board: Board, id: int) -> bool:
        affected = self.effect.effect.affected
        return affected is None or self.scope(board).among(affected, id)


@by_identity
def from_lasting(lasting: Lasting) -> InForce:
    traces = footprint(lasting.effect, False)
    context = evolve(lasting.context, affected=traces.effect.affected)
    return InForce(traces, context, lasting.timestamp, lasting.timestamp, lasting)


def from_object(source: Snapshot, granted: Mapping[int, int] | None = None) -> list[InForce]:
    """The effects of its static abilities that work in its zone (113.6), of its keyword counters and of its marks.

    `granted` has the timestamp of each static ability that an effect gave it, by the ability's identity.
    """
    plain = source.object
    if plain.phased_out:
        return []
    found = list(_carried(plain)) if carries_effects(plain) else []
    seen: list[int] = []
    for ability in source.values.statics:
        if plain.zone in ability.zones:
            seen.append(id(ability))
            granted_at = granted.get(id(ability)) if granted else None
            found.append(_from_static(ability, plain.id, plain.timestamp, seen.count(id(ability)), granted_at))
    return found


@by_identity
def _from_static(ability: Static, source: int, timestamp: int, instance: int, granted_at: int | None) -> InForce:
    traces = footprint(ability.effect, granted_at is not None)
    context = Context(source=source, affected=traces.effect.affected)
    key = source, id(ability), instance
    return InForce(traces, context, max(timestamp, granted_at or 0), key, ability, granted_at)


def carries_effects(plain: GameObject) -> bool:
    """Whether it may have effects other than those of its abilities."""
    return bool(plain.counters) or MODIFIED_BY in plain.marks or STICKERS in plain.marks


def _carried(plain: GameObject) -> list[InForce]:
    """613.7c, and 613.7n: it comes just after the object's own abilities."""
    effects = [(each, plain.timestamp) for each in cast(tuple[Continuous, ...], plain.marks.get(MODIFIED_BY, ()))]
    effects += [
        (each.effect, max(each.timestamp, plain.timestamp)) for each in stickers_on(plain) if each.effect
    ]  # 613.7k
    for kind in sorted(KEYWORD_COUNTERS.intersection(plain.counters)):
        effect = _of_counters(kind, plain.counters[kind] if kind in _CUMULATIVE else 1)
        effects.append((effect, cast(int, plain.marks.get(f"{kind} counter", plain.timestamp))))
    if plain.zone is Zone.BATTLEFIELD:
        effects += [
            (COUNTER_EFFECTS[kind], plain.timestamp) for kind in sorted(COUNTER_EFFECTS.keys() & plain.counters)
        ]
    return [_from_mark(effect, plain.id, timestamp) for effect, timestamp in effects]


@by_identity
def _from_mark(effect: Continuous, source: int, timestamp: int) -> InForce:
    context = Context(source=source, affected=effect.affected)
    origin = Lasting(effect, context, timestamp)
    return InForce(footprint(effect, False), context, timestamp, (source, id(effect)), origin, granted_at=timestamp)


@cache
def _of_counters(kind: str, number: int) -> Continuous:
    if number > MAX_OBJECTS:
        raise LimitError(f"An object would have more than {MAX_OBJECTS:,} instances of {kind}.")
    return Continuous(THIS, (AddAbilities(given_by_rule[kind]() * number),), words=f"{kind} counter")
