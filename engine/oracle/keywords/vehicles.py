"""Crew (702.122) and saddle (702.171)."""

from engine.abilities.ability import Activated, Keyword
from engine.abilities.changes import END_OF_TURN, ChangeTypes, Continuous
from engine.abilities.combat import CrewsAs
from engine.abilities.effects.combat import Attain, TapCrew
from engine.abilities.effects.flow import in_order
from engine.abilities.selectors import THIS
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword

_ANIMATED = Continuous(
    THIS,
    (ChangeTypes(add=frozenset({"Artifact", "Creature"})),),
    END_OF_TURN,
    words="becomes an artifact creature until end of turn",
)


@phrase("keyword", "crew <whole number>")
def _crew(power: int) -> Keyword | None:
    ability = Activated((TapCrew("crew", power),), in_order(_ANIMATED, Attain("crewed", THIS)))
    return keyword("crew", ability, argument=power)


@phrase("keyword", "saddle <whole number>")
def _saddle(power: int) -> Keyword | None:
    ability = Activated((TapCrew("saddle", power),), Attain("saddled", THIS), as_sorcery=True)
    return keyword("saddle", ability, argument=power)


vocabulary("crewing", {"crew[s] vehicles": ("crew",), "saddle[s] mounts and crew[s] vehicles": ("crew", "saddle")})
vocabulary("crewing", {"station[s] permanents": ("station",)})
phrase("change", "<crewing> as though (its|their) power were <whole number> greater")(
    lambda actions, bonus: (CrewsAs(actions, bonus),)
)
phrase("change", "<crewing> using (its|their) toughness rather than (its|their) power")(
    lambda actions: (CrewsAs(actions, None),)
)
