"""Numbers that the game works out. <amount> follows "equal to" or "where X is"; <each> follows "for each"."""

from attrs import evolve

from engine.abilities.ability import own
from engine.abilities.amounts import (
    THAT_MUCH,
    Arithmetic,
    Count,
    CountersOn,
    Difference,
    Either,
    Extreme,
    Happened,
    ManaSymbols,
    Stat,
    Variety,
    times,
)
from engine.abilities.conditions import Compare
from engine.abilities.devotion import Devotion, MoreDevotion
from engine.abilities.filters import (
    ITSELF,
    OPPONENT,
    PERMANENT,
    InZone,
    Not,
    OneOf,
    Relation,
    Where,
    all_of,
    any_of,
    conjuncts,
)
from engine.abilities.node import Ability, Amount, Filter, Quantity, Selector, walk
from engine.abilities.selectors import CANDIDATE, YOU, All, Pronoun, Target
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive, is_about_players, other_than_this
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import Zone

_EXILE_OR_GRAVEYARD = any_of(InZone(Zone.EXILE), InZone(Zone.GRAVEYARD))


def plus(left: Quantity, right: Quantity) -> Amount:
    return Arithmetic(left, "+", right)


@phrase("things", "[<other>] <noun>")
def _things(other: bool | None, noun: Noun) -> All | None:
    return All(other_than_this(noun) if other else noun.filter) if noun.is_located else None


@phrase("each", "<things>")
def _how_many(things: All) -> Amount:
    """ "Creature that attacked this turn" counts those that are gone too, unless it says who controls them (608.2i)."""
    *others, last = (part for part in conjuncts(things.filter) if part != Not(ITSELF))
    match last:
        case Where(Compare(Happened(pattern, party="subject"), ">=", 1)) if PERMANENT in others:
            if not any(isinstance(part, Relation) for part in others):
                subject = all_of(*(part for part in conjuncts(things.filter) if part is not last), pattern.subject)
                return Happened(evolve(pattern, subject=subject), "subjects")
    return Count(things)


phrase("each", "<things> and [for] each <things>")(lambda first, second: plus(Count(first), Count(second)))
vocabulary("each", {"opponent[s] you have": Count(All(OPPONENT))})
phrase("noun", "<lone head> in the game")(lambda noun: noun if is_about_players(noun.filter) else None)


@phrase("each", "<core noun> fewer than <number> in <zone>")
def _shortfall(noun: Noun, full: Quantity, zone: Filter) -> Amount | None:
    return None if noun.is_located else Arithmetic(full, "-", Count(All(noun.narrowed(zone).filter)))


phrase("each", "<noun> you own in exile and in your graveyard")(
    lambda noun: Count(All(all_of(noun.filter, Relation("owner", YOU), _EXILE_OR_GRAVEYARD)))
)

# <counted> is the objects that a number is about.
includes("counted", "<bare plural>")
phrase("counted", "<named object>")(as_possessive)
phrase("counted", "them")(lambda: Pronoun(plural=True, possessive=True))
phrase("counted", "<group>")(lambda group: group if isinstance(group, Target) else None)
phrase("each", "<kind of counter> (on|among) <counted>")(lambda kind, on: CountersOn(kind[0], on))
phrase("each", "<counter> <one player> (has|have)")(CountersOn)
phrase("each", "creature[s] in <whose> party")(lambda player: Stat("party", player))

vocabulary(
    "variety",
    {
        "[different] color[s]": "color",
        "card type[s]": "card type",
        "permanent type[s]": "permanent type",
        "creature type[s]": "creature type",
        "basic land type[s]": "basic land type",
        "[different] mana value[s]": "mana value",
        "different power[s]": "power",
        "[different] kind[s] of counter[s]": "kind of counter",
    },
)
phrase("varied", "<variety> among <counted>")(Variety)
phrase("varied", "differently named <things>")(lambda things: Variety("name", things))
includes("each", "<varied>")
phrase("each", "of <its> colors", "color[s] <counted> is")(lambda whose: Variety("color", whose))
phrase("each", "<color> mana symbol[s] in the mana cost[s] of <counted>", "<color> mana symbol[s] in <its> mana cost")(
    lambda color, of: ManaSymbols((color,), of)
)

includes("term", "the [total] number of <each>", "<that many>")
vocabulary("term", {"that damage": THAT_MUCH, "the difference": Difference()})
phrase("term", "<its> [total] <stat>")(lambda whose, stat: Stat(stat, whose))
phrase("term", "<its> loyalty")(lambda whose: Stat("loyalty", whose))
phrase("term", "the total <stat> of <counted>")(Stat)
phrase("term", "the <stat> of <counted>")(lambda stat, of: None if _are_several(of) else Stat(stat, of))
phrase("term", "the <greatest> <stat> among <counted>")(
    lambda greatest, stat, among: Extreme(Stat(stat, CANDIDATE), among, greatest)
)


@phrase("term", "the greatest <stat> of a <noun> on the battlefield or in the command zone")
def _greatest_at_large(stat: str, noun: Noun) -> Amount:
    parts = (part for part in conjuncts(noun.filter) if not isinstance(part, InZone))
    return Extreme(Stat(stat, CANDIDATE), All(all_of(*parts, any_of(PERMANENT, InZone(Zone.COMMAND)))))


phrase("term", "the <greatest> life total among <one player>")(
    lambda greatest, among: Extreme(Stat("life", CANDIDATE), among, greatest) if isinstance(among, All) else None
)
phrase("term", "the life total of <some player> with the <most> life")(
    lambda among, most: Extreme(Stat("life", CANDIDATE), among, most)
)
phrase("term", "<whose> life total")(lambda player: None if isinstance(player, All) else Stat("life", player))
phrase("term", "<whose> starting life total")(
    lambda player: None if isinstance(player, All) else Stat("starting life", player)
)


def _are_several(objects: Selector) -> bool:
    """What a cost or one instruction was done to counts as one."""
    return isinstance(objects, All) and not any(isinstance(part, OneOf) for part in conjuncts(objects.filter))


phrase("devoted to", "<color>")(lambda color: (color,))
includes("devoted to", "<several colors>")


@phrase("term", "<whose> devotion to <devoted to>")
def _devotion(player: Selector, colors: tuple[str, ...]) -> Amount:
    return Devotion(colors, player)


includes("devotions", "<devoted to>")
vocabulary("devotions", {"each color and each combination of colors": ()})


@phrase("ability", "your devotion to <devotions> is increased by <whole number> .")
def _more_devotion(colors: tuple[str, ...], more: int) -> Ability:
    return own(MoreDevotion(more, frozenset(colors)))


phrase("term", "<multiple> <term>")(times)


includes("amount", "<term>", "<number>")
phrase("amount", "<term> as this ability resolves")(lambda amount: amount)
phrase("amount", "<number> plus <term>", "<term> plus <number>", "<term> plus <term>")(plus)
phrase("amount", "<number> minus <term>", "<term> minus <number>", "<term> minus <term>")(
    lambda left, right: Arithmetic(left, "-", right)
)


@phrase("amount", "<number> or <term> , whichever is greater", "<term> or <term> , whichever is greater")
def _greater(first: Quantity, second: Amount) -> Amount | None:
    greater = Either(Compare(first, ">=", second), first, second)
    return None if any(isinstance(node, Pronoun | Target) for node in walk(greater)) else greater


# <how much> goes before "damage" or "life".
includes("how much", "<number>", "<that many>")
phrase("how much", "twice <that many>")(lambda amount: times(2, amount))
phrase("how much", "<number> plus <number>")(plus)
