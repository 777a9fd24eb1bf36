"""Instructions about attacking and blocking creatures."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.node import Effect, Selector


@frozen
class EnterAttacking(Effect):
    """An edit of a move (508.4)."""

    defender: Selector | None = None
    """Its controller chooses among these; by default, among all that could be attacked."""


@frozen
class RemoveFromCombat(Effect):
    what: Selector


@frozen
class BecomeBlocked(Effect):
    what: Selector


@frozen
class Fight(Effect):
    """With no `other`, the two that `fighter` names fight each other (701.14a)."""

    fighter: Selector
    other: Selector | None = None


@frozen
class Regenerate(Effect):
    """Gives each a regeneration shield, or if `now`, does what such a shield does (701.19)."""

    verb: ClassVar = "regenerate"
    what: Selector
    now: bool = False


@frozen
class DenyRegeneration(Effect):
    """An edit of a destruction: "It can't be regenerated"."""
