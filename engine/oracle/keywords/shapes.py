"""Keywords about what an object is: changeling, devoid, the face-down ones, and those that make copies of it."""

from engine.abilities.ability import Activated, Keyword, Triggered
from engine.abilities.casting import AdditionalCost, Costs, Way, castable, on_stack
from engine.abilities.changes import ChangeTypes, Continuous, SetColors
from engine.abilities.conditions import Paid
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.face_down import TurnUpCost
from engine.abilities.filters import ITSELF
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import THIS
from engine.oracle.grammar.statics import static
from engine.oracle.kernel import phrase, vocabulary
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.oracle.lines import read
from engine.terms.mana import ManaCost
from engine.terms.subtypes import CREATURE_TYPES
from engine.terms.zones import Zone

plain_keyword("changeling", static(Continuous(THIS, (ChangeTypes(CREATURE_TYPES),))))  # 702.73a
plain_keyword("devoid", static(Continuous(THIS, (SetColors(frozenset()),))))  # 702.114a

vocabulary("face-down keyword", {name: name for name in ("morph", "megamorph", "disguise")})


@phrase("keyword", "<face-down keyword> <keyword cost>")
def _morph(name: str, costs: Costs) -> Keyword | None:
    """702.37a, b, 702.168a."""
    way = Way(name, (PayMana(ManaCost.of(3)),), face_down=True)
    return keyword(name, castable(way), argument=TurnUpCost(costs))


_MUMMIES = {"embalm": "it's white", "eternalize": "it's black, it's 4/4"}
vocabulary("mummy keyword", {name: name for name in _MUMMIES})


@phrase("keyword", "<mummy keyword> <keyword cost>")
def _embalm(name: str, costs: Costs) -> Keyword | None:
    """702.128a, 702.129a."""
    exceptions = f"{_MUMMIES[name]}, it has no mana cost, and it's a Zombie in addition to its other types"
    effect = read(f"Create a token that's a copy of this card, except {exceptions}.", "instructions")
    costs = (*costs, read("Exile this card from your graveyard", "cost"))
    return keyword(name, Activated(costs, effect, frozenset({Zone.GRAVEYARD}), as_sorcery=True))


@phrase("keyword", "offspring <keyword cost>")
def _offspring(costs: Costs) -> Keyword | None:
    """702.175a."""
    effect = read("Create a token that's a copy of this permanent, except it's 1/1.", "instructions")
    trigger = Triggered((Pattern(("enters",), ITSELF),), effect, Paid("offspring"))
    return keyword("offspring", on_stack(AdditionalCost(costs, "offspring", optional=True)), trigger)
