"""Rules of continuous effects, layers, copies and face-down objects."""

from enum import StrEnum


class LayerRule(StrEnum):
    """The rule of each layer is under the name of that layer."""

    BEGINS = "611.2a"
    ENDS = "611.2a"
    AS_LONG_AS = "611.2b"
    ENDS_WITH_COMBAT = "500.5a"
    LOCKED_IN = "611.2c"
    NOT_LOCKED_IN = "611.3a"
    ABILITY_LOST = "604.2"
    SAME_OBJECTS = "613.6"
    SIMULTANEOUS = "613.7m"
    DEPENDENCY = "613.8"
    COPY = "613.1a"
    CONTROL = "613.1b"
    TEXT = "613.1c"
    TYPE = "613.1d"
    COLOR = "613.1e"
    ABILITY = "613.1f"
    PT_DEFINING = "613.4a"
    PT_SETTING = "613.4b"
    PT_MODIFYING = "613.4c"
    PT_SWITCHING = "613.4d"
    RULES = "613.11"
    CHANGED_WORD = "612.2"
    NO_EXCHANGE = "701.12a"
    EXCHANGE = "701.12b"


class CopyRule(StrEnum):
    VALUES = "707.2"
    ENTERS = "707.5"
    ON_STACK = "707.10"
    FOR_EACH = "707.10d"
    AIMED = "707.10e"
    OF_A_CARD = "707.12"
    FROM_A_NAME = "707.13"
    FROM_A_NOTE = "707.14"
    NO_TOKEN = "111.5"


class FaceDownRule(StrEnum):
    TURNED_DOWN = "708.2a"
    TURNED_UP = "708.8"
    MAY_TURN_UP = "708.7"
    MORPH = "702.37e"
    DISGUISE = "702.168d"
    MANIFEST = "701.40a"
    MANIFESTED = "701.40b"
    STAYS_DOWN = "701.40g"
    CLOAK = "701.58a"
    CLOAKED = "701.58b"
    DREAD = "701.62a"
    MEGAMORPH = "702.37b"
