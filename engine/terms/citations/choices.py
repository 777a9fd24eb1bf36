"""Rules of choosing or noting a value, and of looking back at the turn."""

from enum import StrEnum


class ChoiceRule(StrEnum):
    COLOR = "105.4"
    NAME = "201.4"
    NAME_KIND = "201.4a"
    TYPE = "205.3e"
    NUMBER = "107.1c"
    ENTERING = "614.12a"
    ANCHOR = "614.12c"
    LOOKING_BACK = "608.2i"
    STARTING_LIFE = "103.4"


class NoteRule(StrEnum):
    NOTED = "607.2e"
    SECRET = "607.2d"
