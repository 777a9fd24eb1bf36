"""What can follow a noun to narrow it, and the zones that cards are in."""

from engine.abilities.ability import Keyword
from engine.abilities.amounts import CountersOn, Stat
from engine.abilities.conditions import Compare, Comparison
from engine.abilities.filters import PERMANENT, HasKeyword, InZone, Is, Not, Relation, Where, all_of
from engine.abilities.node import Filter, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, THIS, YOU
from engine.oracle.kernel import phrase, vocabulary
from engine.terms.zones import Zone

Bound = tuple[Comparison, Quantity]

phrase("qualifier", "<any player> control[s]")(lambda player: Relation("controller", player))
phrase("qualifier", "<any player> own[s]")(lambda player: Relation("owner", player))
vocabulary(
    "qualifier",
    {
        "you don't control": Not(Relation("controller", YOU)),
        "you don't own": Not(Relation("owner", YOU)),
        "on the battlefield": PERMANENT,
    },
)
phrase("qualifier", "other than <self>")(lambda this: Not(Is(THIS)))
phrase("open qualifier", "that target[s] <any object>")(lambda targeted: Relation("target", targeted))


@phrase("keyword name", "<keyword>")
def _keyword_name(keyword: Keyword) -> str | None:
    return keyword.keyword if keyword.argument is None else None


phrase("qualifier", "with <keyword name>")(HasKeyword)
phrase("qualifier", "without <keyword name>")(lambda name: Not(HasKeyword(name)))
phrase("qualifier", "with (a|an) <counter> on (it|them)")(
    lambda kind: Where(Compare(CountersOn(kind, CANDIDATE), ">=", 1))
)

# A <bound> or an <open bound> is an (operator, quantity) pair.
vocabulary("stat", {name: name for name in ("power", "toughness", "mana value")})
phrase("bound", "<number>")(lambda number: ("=", number))
phrase("bound", "<number> or (less|fewer)")(lambda number: ("<=", number))
phrase("bound", "<number> or (greater|more)", "at least <number>")(lambda number: (">=", number))
vocabulary(
    "comparison",
    {
        "equal to": "=",
        "less than": "<",
        "greater than": ">",
        "less than or equal to": "<=",
        "(greater than or equal to|equal to or greater than)": ">=",
    },
)
phrase("open bound", "<comparison> <amount>")(lambda operator, amount: (operator, amount))


@phrase("qualifier", "with <stat> <bound>")
@phrase("open qualifier", "with <stat> <open bound>")
def _with_stat(stat: str, bound: Bound) -> Filter:
    return Where(Compare(Stat(stat, CANDIDATE), *bound))


vocabulary("pile", {"hand[s]": Zone.HAND, "graveyard[s]": Zone.GRAVEYARD, "(library|libraries)": Zone.LIBRARY})
vocabulary("zone", {"exile": InZone(Zone.EXILE), "the command zone": InZone(Zone.COMMAND)})
phrase("zone", "(a|all|each) <pile>")(InZone)


@phrase("zone", "<whose> <pile>")
def zone_of(player: Selector, zone: Zone) -> Filter:
    return all_of(InZone(zone), Relation("owner", player))
