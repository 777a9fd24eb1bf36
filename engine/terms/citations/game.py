"""Rules of turns, priority, state-based actions and the end of the game."""

from enum import StrEnum


class GameRule(StrEnum):
    PASS = "117.3d"
    STEP = "500.1"
    MANA_EMPTIES = "500.5"
    UNTAP = "502.3"
    DRAW = "504.1"
    HAND_SIZE = "514.1"
    CLEANUP = "514.2"
    NO_LIFE = "704.5a"
    EMPTY_LIBRARY = "704.5b"
    POISON = "704.5c"
    TOKEN_CEASES = "704.5d"
    COPY_CEASES = "704.5e"
    NO_TOUGHNESS = "704.5f"
    LETHAL_DAMAGE = "704.5g"
    DEATHTOUCH = "704.5h"
    NO_LOYALTY = "704.5i"
    LEGEND = "704.5j"
    AURA = "704.5m"
    EQUIPMENT = "704.5n"
    COUNTERS_CANCEL = "704.5q"
    LAST_PLAYER = "104.2a"
    DRAWN = "104.4a"
    GAME_OVER = "104.1"
