"""Rules about exchanging cards between zones."""

from enum import StrEnum


class SwapRule(StrEnum):
    INCOMPLETE = "701.12a"
    CARDS = "701.12d"
    ZONES = "701.12f"
