"""Abilities that have done all that they can before a game starts, and cards outside the game."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.filters import InZone, Status, all_of
from engine.abilities.node import Ability
from engine.terms.zones import Zone


@frozen
class BeforeTheGame(Ability):
    """It is about building a deck, drafting or an opening hand, so it does nothing in a game in progress."""

    about: str
    wording: str
    rule: str
    kind: ClassVar = "before the game"


IN_SIGHT = Status("in sight")
"""Not kept from whoever makes its owner's decisions (723.4), nor out of a Commander game (903.11)."""
OUTSIDE_THE_GAME = all_of(InZone(Zone.SIDEBOARD), IN_SIGHT)
