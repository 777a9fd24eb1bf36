"""Exchanges of cards between zones (701.12d to f)."""

from attrs import frozen

from engine.abilities.node import Effect, Selector
from engine.terms.zones import Zone


@frozen
class ExchangeCards(Effect):
    """One card for one in another zone."""

    first: Selector
    second: Selector


@frozen
class ExchangeZones(Effect):
    """All that is in two of the actor's zones."""

    first: Zone
    second: Zone
