"""Keywords about timing and targeting."""

from attrs import evolve

from engine.abilities.ability import Keyword, Static, Triggered, own
from engine.abilities.casting import Costs
from engine.abilities.changes import Continuous
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.flow import By, May, in_order
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import ITSELF, OPPONENT, PLAYER, Not, Relation, Status, all_of, any_of
from engine.abilities.node import Filter
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Cant
from engine.abilities.selectors import EVENT_OTHER, All, Related
from engine.oracle.kernel import phrase
from engine.oracle.keywords.defining import keyword, plain_keyword
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import Zone

_OPPONENTS = Relation("controller", All(OPPONENT))

plain_keyword("flash")
plain_keyword("haste")
plain_keyword("shroud", own(Cant("be targeted", rule=CastingRule.SHROUD)))
plain_keyword("hexproof", own(Cant("be targeted", _OPPONENTS, CastingRule.HEXPROOF)))


@phrase("keyword", "hexproof <from quality>", "hexproof <from qualities>")
def _hexproof_from(qualities: Filter | tuple[Filter, ...]) -> Keyword | None:
    """702.11d."""
    quality = any_of(*qualities) if isinstance(qualities, tuple) else qualities
    by = all_of(_OPPONENTS, Relation("source", All(quality)))
    return keyword("hexproof", own(Cant("be targeted", by, CastingRule.HEXPROOF_FROM)), argument=quality)


@phrase("keyword", "ward <keyword cost>")
def _ward(costs: Costs) -> Keyword | None:
    """702.21a."""
    words = " and ".join(f"pay {cost.cost}" if isinstance(cost, PayMana) else cost.words for cost in costs)
    unless = May(evolve(in_order(*costs), words=words), otherwise=MoveTo(EVENT_OTHER, Zone.GRAVEYARD, "counter"))
    targeted = Pattern(("target",), ITSELF, OPPONENT)
    return keyword(
        "ward",
        Triggered(
            (targeted,),
            By(Related("controller", EVENT_OTHER), unless),
            words=f"Counter it unless its controller does this: {words}.",
        ),
    )


_NO_RESPONSE = (
    Cant("cast", Not(ITSELF), CastingRule.SPLIT_SECOND),
    Cant("activate", Not(Status("mana ability")), CastingRule.SPLIT_SECOND),
)
plain_keyword("split second", Static(Continuous(All(PLAYER), _NO_RESPONSE), frozenset({Zone.STACK})))
