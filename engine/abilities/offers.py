"""What an effect lets a player do later, by a special action or in place of a cost."""

from attrs import frozen

from engine.abilities.changes import Duration
from engine.abilities.node import Change, Effect, Filter, Selector


@frozen
class IgnoredFor(Change):
    """Those players may pay this to ignore the source's effect until end of turn (116.2d)."""

    players: Selector
    cost: Effect


@frozen
class Ignoring(Filter):
    """A player who has paid to ignore the source's effect this turn."""


@frozen
class StandingOffer(Change):
    """While it lasts, its controller may pay the cost for the effect, as a special action (116.2c)."""

    cost: Effect
    effect: Effect


@frozen
class InPlaceOfCost(Change):
    """The affected players may pay this rather than the cost that a keyword ability names (118.9)."""

    keyword: str
    costs: tuple[Effect, ...]
    source: Filter | None = None


@frozen
class Lingers(Change):
    """If the source leaves the battlefield, the effect that has this continues for a time."""

    duration: Duration
