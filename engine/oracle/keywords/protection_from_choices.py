"""Protection and hexproof from qualities that depend on other objects, or on a choice (702.16)."""

from engine.abilities.ability import own
from engine.abilities.changes import GRANTER, AddAbilities
from engine.abilities.filters import PERMANENT, HasType, IsPlayer, Relation, all_of, conjuncts
from engine.abilities.node import Ability, Filter
from engine.abilities.qualities import AddForEachColor, AddOutsideIdentity, ChosenFor
from engine.abilities.selectors import CANDIDATE, All, Related
from engine.oracle.grammar.continuous import Changes
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.oracle.keywords.defining import keyword
from engine.oracle.keywords.protection import protection
from engine.oracle.lines import compile_abilities, with_text
from engine.terms.mana import COLOR_NAMES, COLORS

includes("colors meant", "[each of] <one reference> 's colors", "the colors of <counted>")
vocabulary("colors meant", {"[each of] its colors": CANDIDATE})


def _by_color(against: str) -> tuple[tuple[str, tuple[Ability, ...]], ...]:
    return tuple((color, compile_abilities(f"{against} {COLOR_NAMES[color]}")) for color in COLORS)


phrase("undecided", "<against> <colors meant>")(lambda against, of: (AddForEachColor(of, _by_color(against)),))
phrase("undecided", "<against> each color that's not in your commander's color identity")(
    lambda against: (AddOutsideIdentity(_by_color(against)),)
)


vocabulary(
    "chosen quality",
    {
        "the chosen card name": ChosenFor("name", GRANTER),
        "the chosen card type": ChosenFor("type", GRANTER),
        "creatures of the chosen type": all_of(HasType("Creature"), ChosenFor("type", GRANTER)),
        "each of your opponents": Relation("controller", All(IsPlayer(opponent_of=Related("controller", GRANTER)))),
    },
)


@phrase("trait", "protection from <chosen quality>")
@phrase("undecided", "protection from <chosen quality>")
def _from_a_choice(quality: Filter) -> Changes | None:
    """The choice is that of the effect's source, not of what gains the ability."""
    gained = keyword("protection", own(*protection(quality)), argument=quality)
    text = f"Protection from {quality.words}"
    return (AddAbilities((with_text(gained, text),), names_granter=True),) if gained else None


phrase("quality", "arcane")(lambda: HasType("Arcane"))
phrase("quality", "<bare plural>")(
    lambda them: them.filter if PERMANENT in conjuncts(them.filter) and " with " in them.words else None
)
