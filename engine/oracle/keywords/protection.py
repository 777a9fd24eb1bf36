"""Protection (702.16)."""

from engine.abilities.ability import Keyword, own
from engine.abilities.effects.damage import Prevent
from engine.abilities.filters import PLAYER, HasColor, Is, Not, Relation, any_of
from engine.abilities.node import Change, Filter
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Cant, Replace
from engine.abilities.selectors import AFFECTED, All
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.oracle.keywords.defining import keyword
from engine.terms.citations.combat import DamageRule
from engine.terms.mana import COLORS


def protection(quality: Filter) -> tuple[Change, ...]:
    return (
        Cant("be targeted", Relation("source", All(quality)), DamageRule.PROTECTION_TARGET),
        Cant("be attached", quality, DamageRule.PROTECTION_ATTACH),
        Cant("be blocked", quality, DamageRule.PROTECTION_BLOCK),
        Replace(Pattern(("damage",), Is(AFFECTED), other=quality), Prevent(), rule=DamageRule.PROTECTION_DAMAGE),
    )


includes("quality", "<adjective>")
phrase("quality", "<kind>")(lambda kind: None if kind.plural is False else kind.filter)
vocabulary("quality", {"everything": Not(PLAYER), "(all colors|each color)": any_of(*map(HasColor, COLORS))})
includes("from quality", "from <quality>")
series("from qualities", "from quality", "and")
phrase("protection", "protection <from quality>")(lambda quality: (quality,))
includes("protection", "protection <from qualities>")


@phrase("keyword", "<protection>")
def _protection(qualities: tuple[Filter, ...]) -> Keyword | None:
    return keyword("protection", *(own(*protection(each)) for each in qualities), argument=any_of(*qualities))
