"""Abilities that have done all that they can before a game starts."""

from typing import ClassVar

from attrs import frozen

from engine.abilities.node import Ability


@frozen
class BeforeTheGame(Ability):
    """It is about building a deck, drafting or an opening hand, so it does nothing in a game in progress."""

    about: str
    wording: str
    rule: str
    kind: ClassVar = "before the game"
