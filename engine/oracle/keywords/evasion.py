"""Keywords that say what can attack, block or be blocked."""

from engine.abilities.ability import Keyword, own
from engine.abilities.combat import Blockers
from engine.abilities.filters import HasType, Not, all_of
from engine.abilities.node import Filter
from engine.oracle.kernel import phrase
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.terms.citations.combat import CombatRule
from engine.terms.subtypes import LAND_TYPES
from engine.terms.types import BASIC_LAND_TYPES

for _name in ("defender", "fear", "flying", "horsemanship", "intimidate", "reach", "shadow", "skulk", "vigilance"):
    plain_keyword(_name)
plain_keyword("banding")
plain_keyword("menace", own(Blockers(least=2, rule=CombatRule.MENACE)))

_LANDS: dict[str, Filter] = {
    **{f"{word.lower()}walk": HasType(word) for word in sorted(LAND_TYPES)},
    **{f"snow {word.lower()}walk": all_of(HasType("Snow"), HasType(word)) for word in BASIC_LAND_TYPES},
    **{f"{word.lower()} landwalk": HasType(word) for word in ("Artifact", "Legendary", "Snow")},
    "nonbasic landwalk": Not(HasType("Basic")),
}


def _landwalk(name: str, land: Filter) -> None:
    """702.14c."""
    phrase("keyword", name)(lambda: keyword(name, Keyword(argument=all_of(land, HasType("Land")), keyword="landwalk")))


for _name, _land in _LANDS.items():
    _landwalk(_name, _land)
