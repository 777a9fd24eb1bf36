"""Special actions and other costs, as what mana is for (106.6) and as what costs more or less (118.7)."""

from engine.abilities.casting import CostChange
from engine.abilities.changes import Continuous
from engine.abilities.filters import PLAYER, SPELL, all_of
from engine.abilities.node import Filter
from engine.abilities.occasions import ActionCostChange, PaysFor
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import YOU, All
from engine.abilities.spells import CastWith
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import phrase, vocabulary

vocabulary(
    "use of mana",
    {
        "[to] unlock (a door|doors)": PaysFor("unlock"),
        "[to] foretell (a card|cards) [from your hand]": PaysFor("foretell"),
        "[to] pay cumulative upkeep costs": PaysFor("cumulative upkeep"),
        "[to] pay a morph cost": PaysFor("morph"),
        "[to] pay a disturb cost": all_of(SPELL, CastWith("disturb")),
    },
)
phrase("use of mana", "(on costs that contain|[to] pay a cost that contains) <mana>")(
    lambda mana: PaysFor(str(mana)) if mana.symbols in (("X",), ("C",)) else None
)


@phrase("use of mana", "[to] turn [a|an] <noun> face up")
def _to_turn_up(noun: Noun) -> Filter | None:
    return PaysFor("turn face up", noun.filter) if noun.is_located else None


vocabulary(
    "special costs",
    {
        "foretelling cards from your hand": (YOU, "foretell"),
        "plotting cards from your hand": (YOU, "plot"),
    },
)
vocabulary("special action", {word: word for word in ("morph", "plot", "unlock")})
phrase("special costs", "[all] <special action> costs [<any player> pay[s]]")(
    lambda word, players: (players or All(PLAYER), word)
)


@phrase("continuous", "<special costs> <cost change>")
def _changed(costs: tuple[All, str], change: CostChange) -> Continuous | None:
    return Continuous(costs[0], (ActionCostChange(costs[1], change),)) if isinstance(change.times, int) else None


@phrase("continuous", "<special costs> <cost change> and can be done on any player's turn")
def _in_any_turn(costs: tuple[All, str], change: CostChange) -> Continuous | None:
    found = _changed(costs, change) if costs[1] == "foretell" else None
    return found and Continuous(found.affected, (*found.changes, Can("foretell in any turn")))
