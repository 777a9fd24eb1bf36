"""Rules that a scenario's steps and the judge's actions cite."""

from enum import StrEnum


class JudgeRule(StrEnum):
    CONCEDE = "104.3a"
    LOOP = "104.4b"
    LEFT_GAME = "800.4a"
    ATTACK = "508.1"
    BLOCK = "509.1"
    EARLIER = "608.2i"
