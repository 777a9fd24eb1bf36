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
class EnterBlocking(Effect):
    """An edit of a move (509.4)."""

    attacker: Selector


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
    then: Effect | None = None
    """What follows when the shield is used."""


@frozen
class DenyRegeneration(Effect):
    """An edit of a destruction: "It can't be regenerated"."""


@frozen
class Exert(Effect):
    """701.43."""

    what: Selector


@frozen
class TapCrew(Effect):
    """A cost: tap other creatures with at least this total power, to "crew" or "saddle" the source."""

    action: str
    power: int


@frozen
class Enlist(Effect):
    """Taps up to one creature that could have attacked (702.154a), which is remembered as "enlisted"."""


@frozen
class Attain(Effect):
    """They become "crewed", "saddled" or "renowned"."""

    word: str
    what: Selector


@frozen
class Reselect(Effect):
    """The actor chooses anew what each is attacking (508.7)."""

    attackers: Selector
    players_only: bool = False
