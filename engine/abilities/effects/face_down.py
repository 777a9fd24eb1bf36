"""Face-down spells and permanents (708)."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.filters import CREATURE
from engine.abilities.node import Change, Effect, Filter, Node, Quantity, Selector


@frozen
class TurnUpCost(Node):
    """The argument of morph, megamorph or disguise."""

    costs: tuple[Effect, ...]


@frozen
class AsTurnedUp(Change):
    """708.11."""

    effect: Effect


@frozen
class TurnFace(Effect):
    what: Selector
    up: bool
    looks: tuple[Change, ...] = ()
    """How it differs from a plain face-down creature (708.2)."""


@frozen
class EnterFaceDown(Effect):
    """An edit of a move (708.3)."""


@frozen
class Manifest(Effect):
    """701.40a, or 701.58a if its verb is "cloak"."""

    what: Selector
    verb: str = "manifest"

    @property
    def introduces(self) -> Filter:
        return CREATURE


@frozen
class ManifestDread(Effect):
    verb: ClassVar = "manifest"
    times: Quantity = 1

    @property
    def introduces(self) -> Filter:
        return CREATURE
