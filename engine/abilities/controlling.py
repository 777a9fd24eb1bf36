"""Controlling another player (723), and taking what they search for."""

from typing import Literal

from attrs import frozen

from engine.abilities.node import Change, Effect, Quantity, Selector
from engine.abilities.selectors import Role

FOUND_CARDS = Role("found cards")


@frozen
class ControlPlayer(Effect):
    """The actor controls them during their next turn or combat phase."""

    whom: Selector
    during: Literal["turn", "combat phase"]
    extra_turns: Quantity = 0
    """How many they take after that turn."""


@frozen
class ControlledInSearches(Change):
    """You control the affected players while they search their libraries (723.2)."""


@frozen
class OnFinding(Change):
    """What is done with the FOUND_CARDS when an affected player searches their library, in place of the usual."""

    effect: Effect
