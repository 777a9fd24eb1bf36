"""Taking after the card that was exiled last."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.changes import Modification
from engine.abilities.node import Layer, Selector


@frozen
class Last(Selector):
    """The one of those exiled cards that was exiled last."""

    of: Selector


@frozen
class TakeCreatureTypes(Modification):
    """It has the creature types of those objects instead of its own, but for those that it keeps."""

    of: Selector
    keeps: frozenset[str] = frozenset()
    layer: ClassVar = Layer.TYPE

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.TYPE})
