"""Devotion (700.5)."""

from attrs import frozen

from engine.abilities.node import Amount, Change, Layer, Selector


@frozen
class Devotion(Amount):
    colors: tuple[str, ...]
    player: Selector

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COPY, Layer.CONTROL})


@frozen
class MoreDevotion(Change):
    """It adds to the devotion of its source's controller."""

    amount: int
    colors: frozenset[str] = frozenset()
    """The one color or combination that it adds to. Empty for each."""
