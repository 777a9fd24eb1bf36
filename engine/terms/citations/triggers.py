"""Rules of triggered abilities and replacement effects."""

from enum import StrEnum


class TriggerRule(StrEnum):
    TRIGGERS = "603.2"
    ON_STACK = "603.3"
    ORDER = "603.3b"
    NO_TARGETS = "603.3d"
    INTERVENING_IF = "603.4"
    ENTERS = "603.6a"
    LOOKS_BACK = "603.10a"
    TRIGGERED_MANA = "605.4a"
    REPLACED = "614.1a"
    ENTERS_MODIFIED = "614.1c"
    REPLACEMENT_ORDER = "616.1"
