"""Rules that only explanations cite."""

from enum import StrEnum


class ExplainingRule(StrEnum):
    PRINTED = "613.1"
    FACE_DOWN = "708.2"
    COPIABLE = "707.2"
    COULD_PRODUCE = "106.7"
    TAPPED_FOR_MANA = "106.12a"
    X_OF_A_PERMANENT = "107.3m"
    CAST = "601.2i"
    COPY_NOT_CAST = "707.10"
    DIES = "700.4"
    ENTERS = "603.6a"
    REVEALED = "708.9"
    NEVER_HAPPENS = "614.6"
