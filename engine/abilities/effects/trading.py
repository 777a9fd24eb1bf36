"""Exchanges of control in which the permanents are chosen on resolution (701.12)."""

from attrs import frozen

from engine.abilities.node import Effect, Plain, Selector
from engine.abilities.selectors import Choice


@frozen
class EachChooses(Plain, Selector):
    """What the players choose, each as the ACTOR and in APNAP order (101.4)."""

    players: Selector
    choice: Choice


@frozen
class ExchangeGroups(Effect):
    """Some of one player's permanents for as many of another's."""

    first: Choice
    second: Choice
