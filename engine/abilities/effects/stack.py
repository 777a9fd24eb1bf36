"""Instructions that cast spells, or alter what is on the stack."""

from typing import Literal

from attrs import frozen

from engine.abilities.casting import Way
from engine.abilities.node import Effect, Selector


@frozen
class CastNow(Effect):
    """The actor casts the cards during this resolution, whatever their types (608.2g)."""

    what: Selector
    way: Way = Way()
    verb: str = "cast"


@frozen
class ChangeTargets(Effect):
    """115.7."""

    of: Selector
    how: Literal["all", "one", "any"]
    """All or none must change (115.7a), one must (115.7b), or any may (115.7c, d)."""
    to: Selector | None = None
