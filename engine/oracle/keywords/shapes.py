"""Keywords about what an object is: changeling, devoid and the face-down ones."""

from engine.abilities.ability import Keyword
from engine.abilities.casting import Costs, Way, castable
from engine.abilities.changes import ChangeTypes, Continuous, SetColors
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.face_down import TurnUpCost
from engine.abilities.selectors import THIS
from engine.oracle.grammar.statics import static
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.terms.mana import ManaCost
from engine.terms.subtypes import CREATURE_TYPES

plain_keyword("changeling", static(Continuous(THIS, (ChangeTypes(CREATURE_TYPES),))))  # 702.73a
plain_keyword("devoid", static(Continuous(THIS, (SetColors(frozenset()),))))  # 702.114a

vocabulary("face-down keyword", {name: name for name in ("morph", "megamorph", "disguise")})


@phrase("keyword", "<face-down keyword> <keyword cost>")
def _morph(name: str, costs: Costs) -> Keyword | None:
    """702.37a, b, 702.168a."""
    way = Way(name, (PayMana(ManaCost.of(3)),), face_down=True)
    return keyword(name, castable(way), argument=TurnUpCost(costs))
