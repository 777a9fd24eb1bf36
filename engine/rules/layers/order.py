"""Dependency overrides timestamps (613.8)."""

from collections.abc import Callable
from functools import cache

from engine.rules.layers.in_force import InForce


def first_to_apply(pending: list[InForce], dependencies: Callable[[InForce], list[InForce]]) -> InForce:
    """The earliest effect that waits for no other. Dependencies that form a loop are ignored (613.8b)."""
    if not dependencies(pending[0]):
        return pending[0]
    waits_for = cache(dependencies)

    def leads_to(start: InForce, goal: InForce) -> bool:
        reached = [start]
        for each in reached:
            reached += [other for other in waits_for(each) if other not in reached]
        return goal in reached

    return next(each for each in pending if all(leads_to(other, each) for other in waits_for(each)))
