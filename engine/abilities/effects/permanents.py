"""Instructions about permanents that stay where they are, and about making tokens."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.filters import PERMANENT, HasType, Status, all_of
from engine.abilities.node import Ability, Effect, Filter, Node, Quantity, Selector


@frozen
class Tap(Effect):
    measured: ClassVar = True
    what: Selector
    tapped: bool = True
    """False untaps."""

    @property
    def verb(self) -> str:
        return "tap" if self.tapped else "untap"


@frozen
class PutCounters(Effect):
    on: Selector
    """Objects or players."""
    kind: str
    count: Quantity = 1
    more: tuple[tuple[str, Quantity], ...] = ()
    """Further kinds, and how many of each."""
    only_one: bool = False
    """The actor chooses one of the kinds."""


@frozen
class RemoveCounters(Effect):
    measured: ClassVar = True
    verb: ClassVar = "remove"
    on: Selector
    kind: str | None
    """None for any kinds, which the actor chooses."""
    count: Quantity | None = 1
    """None for all of them."""
    up_to: bool = False
    """The actor chooses how many, up to the count."""
    among: bool = False
    """The count is for all of them together."""
    least: int = 0
    """The fewest that the actor may choose."""


@frozen
class MoveCounters(Effect):
    """122.5. Its fields say which counters, as those of RemoveCounters do."""

    removal: RemoveCounters
    onto: Selector


@frozen
class MatchCounters(Effect):
    """Give each as many counters as `model` has or last had (122.8). With itself as the model, that doubles them."""

    on: Selector
    model: Selector | None = None
    kind: str | None = None
    """None for each kind."""


@frozen
class TapOrUntap(Effect):
    what: Selector


@frozen
class Attach(Effect):
    what: Selector
    to: Selector | None
    """None unattaches."""
    to_any: bool = False
    """It goes to any permanent as though that were a creature (702.6e)."""


@frozen
class TokenDescription(Node):
    types: tuple[str, ...]
    colors: frozenset[str] = frozenset()
    power: Quantity | None = None
    toughness: Quantity | None = None
    abilities: tuple[Ability, ...] = ()
    name: str = ""
    back: "TokenDescription | None" = None
    names_granter: bool = False
    """Its abilities speak of the object that creates it (201.5a)."""


@frozen
class Create(Effect):
    verb: ClassVar = "create"
    token: TokenDescription
    count: Quantity = 1
    tapped: bool = False
    edits: tuple[Effect, ...] = ()
    """Instructions that alter how it enters, as for a MoveTo."""

    @property
    def introduces(self) -> Filter:
        return all_of(Status("token"), PERMANENT, *map(HasType, self.token.types))


@frozen
class CreateNamed(Create):
    """Its token has only a name, and is otherwise like the card of that name (111.11)."""
