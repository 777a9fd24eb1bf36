"""Rules of continuous effects and layers."""

from enum import StrEnum


class LayerRule(StrEnum):
    BEGINS = "611.2a"
    TIMESTAMP = "613.7"
    DEPENDENCY = "613.8"
    ENDS = "611.2a"
    CONTROL = "613.1b"
