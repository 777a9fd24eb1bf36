"""Describing an object by its whole mana cost (202.1)."""

from attrs import frozen

from engine.abilities.node import Filter, Layer
from engine.terms.mana import ManaCost


@frozen
class CostsExactly(Filter):
    one_of: tuple[ManaCost, ...]

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COPY})
