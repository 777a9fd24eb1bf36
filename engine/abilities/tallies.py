"""Numbers that are worked out from the course of the game, from commanders, or from the top of a library."""

from attrs import field, frozen

from engine.abilities.effects.library import Until
from engine.abilities.node import Amount, Effect


@frozen
class TurnsBegun(Amount):
    """How many turns you have had in this game, counting the present one."""


@frozen
class IdentityColors(Amount):
    """How many colors are in the color identity of your commanders (903.4)."""


@frozen
class UntilTotal(Until):
    """It ends with the card that brings the total mana value to this or more."""

    total: int = field(kw_only=True)


@frozen
class LookedAt(Amount):
    """How many cards were looked at in the scry that triggered the ability."""


@frozen
class NoteMaterials(Effect):
    """An edit of a move: the permanent remembers the cards that were exiled to craft it (702.167c)."""
