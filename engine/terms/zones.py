"""Zones (400.1) and the steps of a turn (500.1), under the names that scenario files use."""

from collections.abc import Collection
from enum import StrEnum


class Zone(StrEnum):
    BATTLEFIELD = "battlefield"
    STACK = "stack"
    HAND = "hand"
    LIBRARY = "library"
    GRAVEYARD = "graveyard"
    EXILE = "exile"
    COMMAND = "command"
    # The piles beside the zones, which only words that name them reach.
    SIDEBOARD = "sideboard"
    """A player's cards outside the game (400.11)."""
    ATTRACTIONS = "attractions"
    """An Attraction deck: face-down cards in the command zone (717.2)."""
    STICKERS = "stickers"
    """The sticker sheets that a player has access to (123.2c)."""

    @property
    def is_shared(self) -> bool:
        return self in (Zone.BATTLEFIELD, Zone.STACK, Zone.EXILE, Zone.COMMAND)

    @property
    def is_hidden(self) -> bool:
        return self in (Zone.HAND, Zone.LIBRARY, Zone.SIDEBOARD, Zone.ATTRACTIONS)

    @property
    def is_deck(self) -> bool:
        """It is listed from its top."""
        return self in (Zone.LIBRARY, Zone.ATTRACTIONS)

    def admits(self, types: Collection[str]) -> bool:
        """Two of the piles are for one sort of card."""
        sort = {Zone.ATTRACTIONS: "Attraction", Zone.STICKERS: "Stickers"}.get(self)
        return sort is None or sort in types


SIDE_PILES = (Zone.SIDEBOARD, Zone.ATTRACTIONS, Zone.STICKERS)
GAME_ZONES = tuple(zone for zone in Zone if zone not in SIDE_PILES)
"""400.1."""


class TurnStep(StrEnum):
    UNTAP = "untap"
    UPKEEP = "upkeep"
    DRAW = "draw"
    MAIN1 = "main1"
    BEGIN_COMBAT = "begin_combat"
    ATTACKERS = "attackers"
    BLOCKERS = "blockers"
    FIRST_STRIKE_DAMAGE = "first_strike_damage"
    DAMAGE = "damage"
    END_COMBAT = "end_combat"
    MAIN2 = "main2"
    END = "end"
    CLEANUP = "cleanup"

    @property
    def is_main(self) -> bool:
        return self in (TurnStep.MAIN1, TurnStep.MAIN2)

    @property
    def is_combat(self) -> bool:
        return self in COMBAT_STEPS

    @property
    def spoken(self) -> str:
        return _SPOKEN.get(self, f"{self.value} step")


STEPS = tuple(TurnStep)
COMBAT_STEPS = STEPS[STEPS.index(TurnStep.BEGIN_COMBAT) : STEPS.index(TurnStep.MAIN2)]
_SPOKEN = {
    TurnStep.MAIN1: "first main phase",
    TurnStep.BEGIN_COMBAT: "beginning of combat step",
    TurnStep.ATTACKERS: "declare attackers step",
    TurnStep.BLOCKERS: "declare blockers step",
    TurnStep.FIRST_STRIKE_DAMAGE: "first-strike damage step",
    TurnStep.DAMAGE: "combat damage step",
    TurnStep.END_COMBAT: "end of combat step",
    TurnStep.MAIN2: "second main phase",
}
