"""Abilities that the rules give to an object because of its types."""

from collections.abc import Set

from engine.abilities.ability import Activated
from engine.abilities.effects.costs import TapSymbol
from engine.abilities.effects.mana import AddMana
from engine.abilities.node import Ability
from engine.terms.types import BASIC_LAND_TYPES

_OF_LAND_TYPE = {
    land_type: Activated((TapSymbol(),), AddMana(((color,),)), text=f"{{T}}: Add {{{color}}}.")
    for land_type, color in BASIC_LAND_TYPES.items()
}


def with_land_abilities(abilities: tuple[Ability, ...], types: Set[str]) -> tuple[Ability, ...]:
    """The abilities, led by the mana ability of each basic land type in `types` and of no other (305.6)."""
    others = [ability for ability in abilities if not any(ability is each for each in _OF_LAND_TYPE.values())]
    return (*(ability for land_type, ability in _OF_LAND_TYPE.items() if land_type in types), *others)
