"""Keywords that stand for an activated ability of a card in hand, or that add terms to one."""

from collections.abc import Iterator

from attrs import evolve

from engine.abilities.ability import Activated, Keyword
from engine.abilities.amounts import Happened
from engine.abilities.casting import CostChange, Costs, Times
from engine.abilities.changes import Continuous
from engine.abilities.conditions import During, Fits, at_least_one
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import ITSELF, Status, all_of
from engine.abilities.node import Ability, Effect, Quantity
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Cant
from engine.abilities.selectors import THIS, YOU
from engine.abilities.spells import PartOf
from engine.oracle.grammar.casting.prohibitions import restricted
from engine.oracle.grammar.casting.spells import ACTIVATED
from engine.oracle.kernel import Reading, lexical, phrase, vocabulary
from engine.oracle.lines import compile_effect
from engine.oracle.words import Words
from engine.terms.english import capitalized
from engine.terms.mana import ManaCost
from engine.terms.zones import TurnStep, Zone

_IN_HAND = frozenset({Zone.HAND})


def _by_discarding(name: str, costs: Costs, wording: str, *, as_sorcery: bool = False) -> Keyword | None:
    if not isinstance(effect := compile_effect(wording), Effect):
        return None
    ability = Activated((*costs, MoveTo(THIS, Zone.GRAVEYARD, "discard")), effect, _IN_HAND, as_sorcery, keyword=name)
    return Keyword((ability,), keyword=name)


phrase("keyword", "cycling <keyword cost>")(lambda costs: _by_discarding("cycling", costs, "Draw a card."))  # 702.29a


vocabulary("forbidden", {"cycle cards": (Cant("activate", all_of(ACTIVATED, PartOf("cycling"))),)})  # 702.29f


@lexical("cycled type", "basic|artifact|.+cycling")
def _cycled_type(words: Words, at: int) -> Iterator[Reading]:
    size = 2 if words.lower[at] in ("basic", "artifact") and at + 1 < len(words.lower) else 1
    if (last := words.lower[at + size - 1]).endswith("cycling") and last != "cycling":
        yield " ".join([*words.lower[at : at + size - 1], capitalized(last.removesuffix("cycling"))]), at + size


@phrase("keyword", "<cycled type> <keyword cost>")
def _typecycling(type: str, costs: Costs) -> Keyword | None:
    """702.29e, f."""
    wording = f"Search your library for a {type} card, reveal it, put it into your hand, then shuffle."
    return _by_discarding("cycling", costs, wording)


@phrase("keyword", "reinforce <number> <keyword cost>")
def _reinforce(number: Quantity, costs: Costs) -> Keyword | None:
    """702.77a."""
    return _by_discarding(
        "reinforce", costs, f"Put {number if isinstance(number, int) else 'X'} +1/+1 counters on target creature."
    )


@phrase("keyword", "transmute <keyword cost>")
def _transmute(costs: Costs) -> Keyword | None:
    """702.53a."""
    wording = (
        "Search your library for a card with mana value equal to this card's mana value, reveal that card, "
        "put it into your hand, then shuffle."
    )
    return _by_discarding("transmute", costs, wording, as_sorcery=True)


@phrase("ability", "boast — <activated>")
def _boast(ability: Activated) -> Ability | None:
    """702.142a."""
    attacked = Happened(Pattern(("attack",), ITSELF))
    only_if = evolve(at_least_one(attacked), words="if it attacked this turn")
    return restricted(evolve(ability, keyword="boast"), only_if, Times())


phrase("ability", "exhaust — <activated>")(  # 702.177a
    lambda ability: restricted(evolve(ability, keyword="exhaust"), Times(each_turn=False))
)


@phrase("ability", "power-up — <activated>")
def _power_up(ability: Activated) -> Ability | None:
    """702.193a."""
    cheaper = Continuous(
        None, (CostChange("less", ManaCost(), cost_of=THIS),), condition=Fits(THIS, Status("arrived this turn"))
    )
    return restricted(evolve(ability, keyword="power-up"), cheaper, Times(each_turn=False))


@phrase("ability", "forecast — <activated>")
def _forecast(ability: Activated) -> Ability | None:
    """702.57b."""
    upkeep = During(YOU, (TurnStep.UPKEEP,), words="during your upkeep")
    return restricted(evolve(ability, keyword="forecast", zones=_IN_HAND), upkeep, Times())
