"""Rules of one-shot effects and keyword actions."""

from enum import StrEnum


class EffectRule(StrEnum):
    INSTRUCTION = "608.2c"
    CHOICE = "608.2d"
    CANT = "101.2"
    DRAW = "121.1"
    EMPTY_DRAW = "121.4"
    GAIN_LIFE = "119.3"
    LOSE_LIFE = "119.3"
    COUNTERS = "122.1"
    ENTERING_COUNTERS = "122.6"
    ZONE_CHANGE = "400.7"
    ATTACH = "701.3a"
    UNATTACH = "701.3d"
    COUNTER = "701.6a"
    CREATE = "701.7a"
    DESTROY = "701.8a"
    DISCARD = "701.9a"
    EXILE = "701.13a"
    MILL = "701.17a"
    SACRIFICE = "701.21a"
    TAP = "701.26a"
    UNTAP = "701.26b"
