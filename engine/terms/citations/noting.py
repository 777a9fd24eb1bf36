"""Rules about what a permanent keeps for its linked abilities."""

from enum import StrEnum


class NoteRule(StrEnum):
    NOTED = "607.2e"
    SECRET = "607.2d"
