"""Rules that reach past the usual game: controlled players, cards outside it, Attractions, stickers and restarts."""

from enum import StrEnum


class ControlRule(StrEnum):
    NEXT_TURN = "723.1"
    FOR_A_WHILE = "723.2"
    DECIDES = "723.5"


class OutsideRule(StrEnum):
    COMPANION = "116.2g"
    KEPT_OUT = "903.11"
    OUT_OF_PLACE = "903.11a"


class AttractionRule(StrEnum):
    LIGHTS = "717.1"
    JUNKYARD = "717.6"
    NO_DECK = "701.51a"
    OPEN = "701.51b"
    VISIT = "701.52a"
    PRIZE = "702.159b"


class StickerRule(StrEnum):
    PUT = "123.3"
    TICKETS = "123.3c"
    COMES_APART = "123.5c"
    POSITION = "123.6b"


class RestartRule(StrEnum):
    RESTART = "727.1"
    OPENING_HAND = "103.5"
