"""Instructions about permanents that stay where they are, and about making tokens."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.filters import PERMANENT, HasType, Status, all_of
from engine.abilities.node import Ability, Effect, Filter, Node, Quantity, Selector


@frozen
class Tap(Effect):
    what: Selector
    tapped: bool = True
    """False untaps."""


@frozen
class PutCounters(Effect):
    on: Selector
    kind: str
    count: Quantity = 1


@frozen
class RemoveCounters(Effect):
    measured: ClassVar = True
    on: Selector
    kind: str
    count: Quantity = 1


@frozen
class Attach(Effect):
    what: Selector
    to: Selector


@frozen
class TokenDescription(Node):
    types: tuple[str, ...]
    colors: frozenset[str] = frozenset()
    power: Quantity | None = None
    toughness: Quantity | None = None
    abilities: tuple[Ability, ...] = ()
    name: str = ""


@frozen
class Create(Effect):
    token: TokenDescription
    count: Quantity = 1
    tapped: bool = False

    @property
    def introduces(self) -> Filter:
        return all_of(Status("token"), PERMANENT, *map(HasType, self.token.types))
