"""A continuous effect that now exists, from a static ability or from a spell or ability that resolved."""

from collections.abc import Hashable
from typing import Generic, TypeVar

from attrs import evolve, frozen

from engine.abilities.ability import Static
from engine.abilities.changes import Continuous
from engine.abilities.node import Change
from engine.model.context import Context
from engine.model.objects import Snapshot
from engine.model.state import Lasting
from engine.rules.board import Board
from engine.rules.scope import Scope

C = TypeVar("C", bound=Change, covariant=True)


@frozen(eq=False)
class InForce:
    effect: Continuous
    context: Context
    timestamp: int
    key: Hashable
    """The same from one moment to the next."""
    origin: Static | Lasting

    @property
    def text(self) -> str:
        return (self.origin.text if isinstance(self.origin, Static) else "") or self.effect.words

    @property
    def is_defining(self) -> bool:
        return isinstance(self.origin, Static) and self.origin.defining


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


def from_lasting(lasting: Lasting) -> InForce:
    context = evolve(lasting.context, affected=lasting.effect.affected)
    return InForce(lasting.effect, context, lasting.timestamp, lasting.timestamp, lasting)


def from_statics(source: Snapshot) -> list[InForce]:
    """The effects of the static abilities that work in the object's zone (113.6)."""
    plain, found = source.object, []
    seen: list[int] = []
    for ability in source.values.statics:
        if plain.zone in ability.zones and not plain.phased_out:
            seen.append(id(ability))
            key = plain.id, id(ability), seen.count(id(ability))
            context = Context(source=plain.id, affected=ability.effect.affected)
            found.append(InForce(ability.effect, context, plain.timestamp, key, ability))
    return found
