"""Which spells were cast this turn or this game, and in what order (608.2i)."""

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Compare, Junction, at_least_one
from engine.abilities.filters import Is, Not, Relation, Status, Where, all_of, conjuncts
from engine.abilities.node import Amount, Condition, Filter, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, THIS_SPELL, YOU
from engine.abilities.spells import CastBefore, CastFrom, NthCast
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive
from engine.oracle.kernel import phrase


@phrase("past deed", "cast [both] (a|an) <noun> and (a|an) <noun>")
def _cast_both(*spells: Noun) -> Condition:
    casts = (Happened(Pattern(("cast",), each.filter), who=CANDIDATE) for each in spells)
    return Junction("all", tuple(map(at_least_one, casts)))


@phrase("each", "<noun> <player who has> cast this turn from <origin of a spell>")
@phrase("each", "<noun> <player who has> cast from <origin of a spell> this turn")
def _cast_from(noun: Noun, player: Selector, origin: Filter) -> Amount | None:
    casts = Happened(Pattern(("cast",), all_of(noun.filter, CastFrom(origin))), who=player)
    return casts if noun.head == "spell" else None


@phrase("one state", "the <ordinal> <noun> this turn")
def _nth_of_yours(nth: int, noun: Noun) -> Filter | None:
    is_yours = Relation("caster", YOU) in conjuncts(noun.filter)
    return NthCast(noun.filter, nth) if is_yours and noun.head == "spell" else None


@phrase("one state", "the <ordinal> <core noun> cast this turn")
def _nth_of_all(nth: int, noun: Noun) -> Filter | None:
    place = Where(Compare(CastBefore(CANDIDATE, noun.filter), "=", nth - 1))
    return all_of(noun.filter, Status("cast"), place) if noun.head == "spell" else None


@phrase("each", "[other] <noun> [<player who has>] cast before <named object> this turn")
def _cast_before(noun: Noun, player: Selector | None, spell: Selector) -> CastBefore | None:
    kind = all_of(noun.filter, Relation("controller", player) if player else None)
    return CastBefore(as_possessive(spell), kind) if noun.head == "spell" else None


phrase("record", "convoked (it|this spell|this creature)")(
    lambda: Where(at_least_one(Happened(Pattern(("tap",), other=Is(THIS_SPELL)), who=CANDIDATE, party="subject")))
)


@phrase("fact", "<self> is the first <noun> you've cast this game")
def _is_the_first(_: Selector, noun: Noun) -> Condition | None:
    others = Happened(Pattern(("cast",), all_of(noun.filter, Not(Is(THIS_SPELL)))), who=YOU, this_game=True)
    return Compare(others, "=", 0) if noun.head == "spell" else None
