"""Zones (400.1) and the steps of a turn (500.1), under the names that scenario files use."""

from enum import StrEnum


class Zone(StrEnum):
    BATTLEFIELD = "battlefield"
    STACK = "stack"
    HAND = "hand"
    LIBRARY = "library"
    GRAVEYARD = "graveyard"
    EXILE = "exile"
    COMMAND = "command"

    @property
    def is_shared(self) -> bool:
        return self not in (Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD)

    @property
    def is_hidden(self) -> bool:
        return self in (Zone.HAND, Zone.LIBRARY)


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
