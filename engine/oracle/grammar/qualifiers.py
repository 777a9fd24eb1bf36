"""What can follow a noun to narrow it, and the zones that cards are in.

A <possession> follows "with" or "has", and a <state> follows "is". Both are filters.
"""

from collections.abc import Iterator

from engine.abilities.ability import Keyword
from engine.abilities.amounts import Arithmetic, CountersOn, Extreme, Stat, Variety
from engine.abilities.conditions import Compare, Comparison
from engine.abilities.filters import (
    CARD,
    CREATURE,
    PERMANENT,
    YOU_CONTROL,
    HasColor,
    HasCost,
    HasKeyword,
    HasType,
    InZone,
    Is,
    Named,
    Not,
    Relation,
    Shares,
    Status,
    Where,
    all_of,
    any_of,
    conjuncts,
)
from engine.abilities.node import Filter, Quantity, Selector
from engine.abilities.selectors import CANDIDATE, YOU, All, Pronoun, Related
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive
from engine.oracle.kernel import Reading, includes, lexical, phrase, series, vocabulary
from engine.oracle.words import CAPITALIZED, Words
from engine.terms.mana import COLORS
from engine.terms.types import BASIC_LAND_TYPES
from engine.terms.zones import Zone

Bound = tuple[Comparison, Quantity]
_WITHIN_NAMES = {"of", "the", "to", "in", "from", "for", "a", "at", "on", "into", ",", "'s", "'"}

vocabulary("tie", {"control[s]": "controller", "own[s]": "owner"})
phrase("qualifier", "<any player> <tie>")(lambda player, tie: Relation(tie, player))
phrase("qualifier", "<one player> (don't|doesn't) <tie>")(lambda player, tie: Not(Relation(tie, player)))
phrase("your tie", "<tie>")(lambda tie: Relation(tie, YOU))
phrase("qualifier", "you [both] <your tie> and <your tie>")(all_of)
phrase("qualifier", "you <your tie> or <your tie>")(any_of)
phrase("qualifier", "you <your tie> but don't <your tie>")(lambda tie, other: all_of(tie, Not(other)))
phrase("qualifier", "you neither <your tie> nor <your tie>")(lambda *ties: all_of(*map(Not, ties)))
phrase("qualifier", "(they|that player) protect[s]")(
    lambda: Relation("protector", Pronoun(player=True, possessive=True))
)
vocabulary("qualifier", {"you didn't control": Not(YOU_CONTROL)})
phrase("qualifier", "that <one player> control")(
    lambda players: Relation("controller", players) if isinstance(players, All) else None
)
vocabulary("qualifier", {"on the battlefield": PERMANENT, "you already control": YOU_CONTROL})
phrase("qualifier", "other than <named object>", "other than <one player>")(lambda other: Not(Is(as_possessive(other))))
phrase("open qualifier", "that target[s] <any object>")(lambda targeted: Relation("target", targeted))
phrase("open qualifier", "that target[s] <any player>")(lambda targeted: Relation("target", targeted))
phrase("open qualifier", "that target[s] you or <any object>")(
    lambda targeted: any_of(Relation("target", YOU), Relation("target", targeted))
)
phrase("qualifier", "attached to <named object>", "attached to <one player>")(
    lambda host: Relation("host", as_possessive(host))
)
phrase("open qualifier", "attached to (a|an) <noun>")(lambda noun: Relation("host", All(noun.filter)))


@lexical("card name", CAPITALIZED)
def _card_name(words: Words, at: int) -> Iterator[Reading]:
    """The longest row of words that looks like a name, where one is due."""
    if "named" not in words.lower[:at] or words.lower[at - 1] not in ("named", "or", "and/or"):
        return
    end = at
    for place in range(at, len(words.written)):
        if words.written[place][0].isupper():
            end = place + 1
        elif end == at or words.lower[place] not in _WITHIN_NAMES:
            break
    if end > at:
        yield words.between(at, end), end


phrase("naming", "named <card name>")(Named)
phrase("naming", "named <card name> (or|and/or) <card name>")(lambda *names: any_of(*map(Named, names)))
includes("qualifier", "<naming>")
phrase("qualifier", "not <naming>")(Not)


@phrase("keyword name", "<keyword>")
def _keyword_name(keyword: Keyword) -> str | None:
    return keyword.keyword if keyword.argument is None else None


series("keyword options", "keyword name", "(or|and/or)")
phrase("keyword choice", "<keyword name>")(HasKeyword)
phrase("keyword choice", "<keyword options>")(lambda names: any_of(*map(HasKeyword, names)))
includes("possession", "<keyword choice>")
phrase("possession", "<keyword name> and <keyword name>")(lambda *names: all_of(*map(HasKeyword, names)))
vocabulary("possession", {"a basic land type": any_of(*map(HasType, BASIC_LAND_TYPES))})
vocabulary("possession", {"no abilities": Status("without abilities"), "{x} in (its|their) mana cost[s]": HasCost("X")})

# A <bound> or an <open bound> is an (operator, quantity) pair. <at least> goes before a noun.
vocabulary("stat", {name: name for name in ("power", "toughness", "mana value")})
phrase("bound", "[exactly] <number>")(lambda number: ("=", number))
phrase("bound", "<number> or (less|fewer)")(lambda number: ("<=", number))
phrase("bound", "<number> or (greater|more|higher)", "at least <number>")(lambda number: (">=", number))
phrase("bound", "at least <that many>")(lambda that_many: (">=", that_many))
includes("at least", "<bound>")
phrase("at least", "(fewer|less) than <number>")(lambda number: ("<", number))
phrase("at least", "more than <number>")(lambda number: (">", number))
vocabulary("at least", {"(a|an|any)": (">=", 1), "no": ("=", 0)})
vocabulary(
    "comparison",
    {
        "equal to": "=",
        "less than": "<",
        "greater than": ">",
        "(less than or equal to|equal to or less than)": "<=",
        "(greater than or equal to|equal to or greater than)": ">=",
    },
)
phrase("open bound", "<comparison> <amount>")(lambda operator, amount: (operator, amount))


@phrase("possession", "<at least> <kind of counter> on (it|them|him|her)")
def _with_counters(bound: Bound, kind: tuple[str | None]) -> Filter:
    return Where(Compare(CountersOn(*kind, CANDIDATE), *bound))


phrase("possession", "<kind of counter> on (it|them)")(lambda kind: _with_counters((">=", 1), kind))


@phrase("possession", "<stat> <bound>")
@phrase("open possession", "<stat> <open bound>")
def with_stat(stat: str, bound: Bound) -> Filter:
    """In "with toughness greater than its power", both are its own."""
    match bound:
        case operator, Stat(other, Pronoun(noun=None)) if stat != other and "mana value" not in (stat, other):
            bound = operator, Stat(other, CANDIDATE)
    return Where(Compare(Stat(stat, CANDIDATE), *bound))


@phrase("possession", "power (or|and/or) toughness <bound>")
def _either_stat(bound: Bound) -> Filter:
    return any_of(with_stat("power", bound), with_stat("toughness", bound))


@phrase("possession", "total power and toughness <bound>")
def _both_stats(bound: Bound) -> Filter:
    return Where(Compare(Arithmetic(Stat("power", CANDIDATE), "+", Stat("toughness", CANDIDATE)), *bound))


@phrase("closed noun", "<pt> creature")
def _sized(size: tuple[int, int]) -> Noun | None:
    if not all(isinstance(each, int) for each in size):
        return None
    return Noun(all_of(CREATURE, with_stat("power", ("=", size[0])), with_stat("toughness", ("=", size[1]))))


series("number options", "number", "or")
phrase("possession", "<stat> <number options>")(
    lambda stat, numbers: any_of(*(with_stat(stat, ("=", number)) for number in numbers))
)
vocabulary("parity", {"odd": Status("odd mana value"), "even": Not(Status("odd mana value"))})
includes("possession", "[an] <parity> mana value[s]")
vocabulary("greatest", {"(greatest|highest)": True, "(least|lowest)": False})
phrase("open possession", "the same <stat> as <named object>")(
    lambda stat, other: with_stat(stat, ("=", Stat(stat, as_possessive(other))))
)
phrase("open possession", "the same name as <any object>")(lambda other: Shares("name", as_possessive(other)))


@phrase("open possession", "the same name as <any object> or <any object>")
def _either_namesake(*others: Selector) -> Filter | None:
    return any_of(*(Shares("name", each) for each in others)) if all(isinstance(e, All) for e in others) else None


def foremost_among(greatest: bool, stat: str, among: Selector) -> Filter:
    return with_stat(stat, (">=" if greatest else "<=", Extreme(Stat(stat, CANDIDATE), among, greatest)))


@phrase("open possession", "the <greatest> <stat> among <bare plural>")
def _foremost_of_theirs(greatest: bool, stat: str, among: Selector) -> Filter:
    """The greatest among what a player controls is something that they control."""
    parts = conjuncts(among.filter) if isinstance(among, All) else ()
    theirs = (part for part in parts if isinstance(part, Relation) and part.relation == "controller")
    return all_of(foremost_among(greatest, stat, among), *theirs)


vocabulary("relative", {"lesser": "<", "greater": ">", "equal or lesser": "<=", "equal or greater": ">="})


@phrase("possession", "<relative> <stat>")
@phrase("open possession", "<relative> <stat> than <named object>")
def _relative(operator: Comparison, stat: str, other: Selector | None = None) -> Filter:
    return with_stat(stat, (operator, Stat(stat, as_possessive(other or Pronoun()))))


includes("qualifier", "[each] with <possession>")
includes("open qualifier", "[each] with <open possession>")
phrase("qualifier", "without <possession>", "that (doesn't|don't) have <possession>")(Not)
includes("qualifier", "that (has|have) <possession>")
includes("open qualifier", "that (has|have) <open possession>")
phrase("open qualifier", "that (doesn't|don't) have <open possession>")(Not)

vocabulary(
    "shared trait", {name: name for name in ("color", "card type", "creature type", "land type", "permanent type")}
)
phrase("sharing", "(a|at least one) <shared trait> with <any object>")(
    lambda trait, other: Shares(trait, as_possessive(other))
)
includes("open qualifier", "that share[s] <sharing>")
phrase("open qualifier", "that (doesn't|don't) share <sharing>")(Not)


@phrase("description", "<noun>")
def _description(noun: Noun) -> Filter:
    """A type word alone says nothing of where the object is."""
    parts = conjuncts(noun.filter)
    return noun.filter if noun.head or PERMANENT not in parts else all_of(*(p for p in parts if p != PERMANENT))


def attached(kind: str) -> Filter:
    return Relation("attachment", All(all_of(PERMANENT, HasType(kind))))


_DRESSED = {"enchanted": attached("Aura"), "equipped": attached("Equipment")}
vocabulary("adjective", _DRESSED)
includes("one state", "<adjective>", "(a|an) <description>", "<naming>")
phrase("one state", "attached to <any object>")(lambda host: Relation("host", as_possessive(host)))
phrase("one state", "enchanted by <any object>")(lambda aura: Relation("attachment", aura))
vocabulary("one state", {"all colors": all_of(*map(HasColor, COLORS)), "one or more colors": Not(Status("colorless"))})


@phrase("one state", "exactly <number> colors")
@phrase("possession", "exactly <number> colors")
def _so_many_colors(number: Quantity) -> Filter:
    return Where(Compare(Variety("color", CANDIDATE), "=", number))


series("state options", "one state", "(or|and/or)")
includes("state", "<one state>")
phrase("state", "<state options>")(lambda options: any_of(*options))
phrase("state", "<kinds>")(lambda kinds: kinds.filter if kinds.plural else None)
includes("open qualifier", "that ('s|is|are) <state>")
phrase("qualifier", "other than (a|an) <core noun>")(lambda noun: Not(_description(noun)))
phrase("qualifier", "other than <kinds>")(lambda kinds: Not(kinds.filter) if kinds.plural else None)
phrase("open qualifier", "that (isn't|aren't|'s not) <state>")(Not)

vocabulary("pile", {"hand[s]": Zone.HAND, "graveyard[s]": Zone.GRAVEYARD, "(library|libraries)": Zone.LIBRARY})
vocabulary("zone", {"exile": InZone(Zone.EXILE), "the command zone": InZone(Zone.COMMAND)})
phrase("zone", "(a|all|each|any) <pile>")(InZone)
phrase("zone", "all <pile> and <pile>")(lambda *zones: any_of(*map(InZone, zones)))
vocabulary("zone", {"graveyards": InZone(Zone.GRAVEYARD)})
vocabulary("zone", {"graveyards and libraries": any_of(InZone(Zone.GRAVEYARD), InZone(Zone.LIBRARY))})


@phrase("zone", "<whose> <pile>")
def zone_of(player: Selector, zone: Zone) -> Filter:
    return all_of(InZone(zone), Relation("owner", player))


phrase("zone", "that graveyard")(lambda: zone_of(Related("owner", Pronoun(noun=CARD, possessive=True)), Zone.GRAVEYARD))


@phrase("zone", "<whose> <pile> (or|and/or) <pile>")
def _either_zone(player: Selector, *zones: Zone) -> Filter:
    return all_of(any_of(*map(InZone, zones)), Relation("owner", player))
