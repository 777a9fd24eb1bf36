"""Activated abilities by what they are like, and objects by the abilities that they have."""

from engine.abilities.filters import PERMANENT, HasKeyword, Not, Relation, Status, all_of
from engine.abilities.node import Selector
from engine.abilities.qualities import HasAbility
from engine.abilities.selectors import HOST, All, Only
from engine.oracle.grammar.casting.spells import ACTIVATED
from engine.oracle.grammar.events import on
from engine.oracle.grammar.nouns import Types
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import phrase, vocabulary


def _once_paid(source: Selector) -> Selector:
    """What was sacrificed as the cost is not enchanted or equipped by the time the ability is activated (701.3d)."""
    return Only(source, PERMANENT, words=source.words) if source == HOST else source


phrase("event", "an ability of <any object> is activated")(
    lambda source: on("activate", subject=all_of(ACTIVATED, Relation("source", _once_paid(source))))
)
_TAPS = Status("with {T} in its cost")


@phrase("does", "activate[s] (an ability of <any object>|an <type word> 's ability) without {t} in its activation cost")
def _without_tapping(source: Selector | None, kind: Types | None) -> Patterns | None:
    of = source or (kind and All(all_of(kind.filter, PERMANENT)))
    return on("activate", subject=all_of(ACTIVATED, Not(_TAPS)), other=fitting(of)) if of else None


vocabulary(
    "trait of ability",
    {
        "with {t} in (its cost|their costs)": _TAPS,
        "that (isn't a mana ability|aren't mana abilities)": Not(Status("mana ability")),
    },
)
phrase("possession", "an activated ability <trait of ability>")(HasAbility)
vocabulary(
    "possession",
    {
        "(a mana ability|mana abilities)": HasAbility(Status("mana ability")),
        "abilities": Not(Status("without abilities")),
    },
)
phrase("possession", "a <keyword name> ability", "<keyword name> abilities")(
    lambda name: HasKeyword(name) if name in ("kicker", "cycling", "landwalk") else None
)
vocabulary(
    "keyword name",
    {
        name: name
        for name in ("modular", "fading", "level up", "mutate", "disturb", "unearth", "ward", "cumulative upkeep")
    },
)
