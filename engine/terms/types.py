"""Card types, supertypes and subtypes (205). An object keeps all three in one set of words."""

from collections.abc import Set

from engine.terms import subtypes

SUPERTYPES = ("Basic", "Legendary", "Ongoing", "Snow", "World")
CARD_TYPES = ("Kindred", "Enchantment", "Artifact", "Land", "Planeswalker", "Creature", "Battle", "Instant", "Sorcery")
PERMANENT_TYPES = frozenset({"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"})
BASIC_LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}
SUBTYPES_OF = {
    "Artifact": subtypes.ARTIFACT_TYPES,
    "Battle": subtypes.BATTLE_TYPES,
    "Creature": subtypes.CREATURE_TYPES,
    "Enchantment": subtypes.ENCHANTMENT_TYPES,
    "Instant": subtypes.SPELL_TYPES,
    "Kindred": subtypes.CREATURE_TYPES,
    "Land": subtypes.LAND_TYPES,
    "Planeswalker": subtypes.PLANESWALKER_TYPES,
    "Sorcery": subtypes.SPELL_TYPES,
}
SUBTYPES = frozenset().union(*SUBTYPES_OF.values())


def types_in(type_line: str) -> tuple[str, ...]:
    """The words of a type line in order; "Time Lord" is one."""
    words = type_line.replace("’", "'").replace("Time Lord", "Time_Lord").split()
    return tuple(word.replace("_", " ") for word in words if word not in ("—", "–", "-", "//", "Token"))


def without_orphans(types: Set[str]) -> frozenset[str]:
    """Drop each subtype whose card type is missing (205.3d)."""
    allowed = [SUBTYPES_OF[card_type] for card_type in CARD_TYPES if card_type in types]
    return frozenset(types - SUBTYPES.difference(*allowed))
