"""Rules about procedures that a card spells out."""

from enum import StrEnum


class ProcessRule(StrEnum):
    ENDING_AN_EFFECT = "116.2c"
    IGNORING_AN_EFFECT = "116.2d"
    OTHER_COST = "118.9"
    VILLAINOUS_CHOICE = "701.55a"
