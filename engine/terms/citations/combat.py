"""Rules of combat and damage."""

from enum import StrEnum


class CombatRule(StrEnum):
    DAMAGE = "120.2b"
    DAMAGE_TO_PLAYER = "120.3a"
    DAMAGE_TO_PLANESWALKER = "120.3c"
    DAMAGE_TO_CREATURE = "120.3e"
