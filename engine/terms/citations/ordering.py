"""Rules that say who puts simultaneous things in order, and who chooses for a player who has left."""

from enum import StrEnum


class OrderRule(StrEnum):
    GRAVEYARD = "404.3"
    ONE_BY_ONE = "608.2f"
    MELDED = "712.21a"
    EXILED = "712.21b"
    MERGED = "730.3a"
    TEAM_CHOICES = "805.6"
    TEAM_TRIGGERS = "805.7"
    ANOTHER_CHOOSES = "800.4g"
