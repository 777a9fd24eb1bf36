"""Attractions (717)."""

from attrs import frozen

from engine.abilities.node import Effect, Quantity


@frozen
class OpenAttraction(Effect):
    """701.51."""

    count: Quantity = 1


@frozen
class RollToVisit(Effect):
    """701.52."""


@frozen
class ClaimPrize(Effect):
    """702.159b."""

    prize: Effect
