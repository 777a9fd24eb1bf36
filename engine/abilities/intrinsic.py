"""Abilities that the rules give to an object because of its types, its counters or its being face down."""

from collections.abc import Callable, Set

from engine.abilities.ability import Activated
from engine.abilities.effects.costs import TapSymbol
from engine.abilities.effects.mana import AddMana
from engine.abilities.node import Ability
from engine.terms.registry import Registry
from engine.terms.types import BASIC_LAND_TYPES

KEYWORD_COUNTERS = frozenset(
    {"flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste", "hexproof"}
    | {"indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance"}
)
"""122.1b."""
FACE_DOWN_WARD = "ward {2}"
"""702.168a, 701.58a."""
given_by_rule: Registry[str, Callable[[], tuple[Ability, ...]]] = Registry()
"""Each of those keywords. The grammar fills the table, since only it knows what a keyword stands for."""

_OF_LAND_TYPE = {
    land_type: Activated((TapSymbol(),), AddMana(((color,),)), text=f"{{T}}: Add {{{color}}}.")
    for land_type, color in BASIC_LAND_TYPES.items()
}


def is_land_ability(ability: Ability) -> bool:
    return any(ability is each for each in _OF_LAND_TYPE.values())


def with_land_abilities(abilities: tuple[Ability, ...], types: Set[str]) -> tuple[Ability, ...]:
    """The abilities, led by the mana ability of each basic land type in `types` and of no other (305.6)."""
    others = [ability for ability in abilities if not is_land_ability(ability)]
    return (*(ability for land_type, ability in _OF_LAND_TYPE.items() if land_type in types), *others)
