"""More of what has happened this turn (608.2i): what arrived for a player, counters, damage and the order of spells."""

from typing import Literal

from attrs import evolve

from engine.abilities.amounts import Happened, Stat
from engine.abilities.conditions import Compare, Fits, Junction, at_least_one
from engine.abilities.filters import SPELL, YOU_CONTROL, Is, Not, Relation, Status, Where, all_of, conjuncts
from engine.abilities.node import Amount, Condition, Filter, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.recollections import ArrivedFor, Involved
from engine.abilities.selectors import (
    CANDIDATE,
    EVENT_OTHER,
    EVENT_PLAYER,
    EVENT_SUBJECT,
    THIS,
    THIS_SPELL,
    YOU,
    All,
    Pronoun,
)
from engine.abilities.spells import CastBefore, CastFrom, NthCast
from engine.oracle.grammar.conditions import Some
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import as_possessive, fitting
from engine.oracle.kernel.templates import phrase, vocabulary


def _theirs(pattern: Pattern, description: Filter, player: Selector = CANDIDATE) -> Amount:
    """How many such permanents entered under that player's control."""
    return ArrivedFor(evolve(pattern, subject=description), player)


_ENTERS = Pattern(("enters",))
_ENTER_FOR_THEM = "enter the battlefield under (their|your) control"


@phrase("standing", f"had <some> {_ENTER_FOR_THEM} this turn")
def _had_enter(some: Some) -> Condition:
    (comparison, number), parts = some[0], conjuncts(some[1].filter)
    if Not(Is(THIS)) in parts:  # "Another land" is one besides that whose entering triggered the ability.
        parts = tuple(Not(Is(EVENT_SUBJECT)) if part == Not(Is(THIS)) else part for part in parts)
    return Compare(_theirs(_ENTERS, all_of(*parts)), comparison, number)


phrase("each", f"<noun> you had {_ENTER_FOR_THEM} this turn")(lambda noun: _theirs(_ENTERS, noun.filter, YOU))


@phrase("standing", "had <some> put into their graveyard from anywhere this turn")
def _had_buried(some: Some) -> Condition:
    buried = Happened(Pattern(("to graveyard",), some[1].filter), "subjects", CANDIDATE, "owner")
    return Compare(buried, *some[0])


def _did(kind: str) -> Condition:
    return at_least_one(Happened(Pattern((kind,)), who=CANDIDATE))


vocabulary("past deed", {"surveilled": _did("surveil")})
vocabulary(
    "past deed",
    {
        "searched their library": at_least_one(
            Happened(Pattern(("search library",), when=Fits(EVENT_PLAYER, Is(EVENT_OTHER))), who=CANDIDATE)
        )
    },
)
vocabulary("done to", {"cycled or discarded": "discard"})  # 702.29a


@phrase("past deed", "cast [both] (a|an) <noun> and (a|an) <noun>")
def _cast_both(*spells: Noun) -> Condition:
    casts = (Happened(Pattern(("cast",), each.filter), who=CANDIDATE) for each in spells)
    return Junction("all", tuple(map(at_least_one, casts)))


@phrase("past deed", "put <some counters> on <any object>")
def _put_counters(counters: Pattern, holder: Selector) -> Condition:
    return at_least_one(Happened(_counters_on(counters, holder), who=CANDIDATE))


def _counters_on(counters: Pattern, holder: Selector) -> Pattern:
    return Pattern(("counters added", *counters.kinds), fitting(as_possessive(holder)))


phrase("fact", "<some counters> (was|were) put on <any object> this turn")(
    lambda counters, holder: at_least_one(Happened(_counters_on(counters, holder)))
)
phrase("qualifier", "that you've put <some counters> on this turn")(
    lambda counters: Where(
        at_least_one(
            Happened(Pattern(("counters added", *counters.kinds), player=Is(YOU)), who=CANDIDATE, party="subject")
        )
    )
)


def _damage(
    kinds: tuple[str, ...],
    party: Literal["subject", "other"],
    *,
    to: Selector | None = None,
    by: Selector | None = None,
) -> Happened:
    """That which the CANDIDATE was dealt as the "subject", or dealt as the "other"."""
    victim, source = (each and fitting(as_possessive(each)) for each in (to, by))
    return Happened(Pattern(kinds, victim, other=source), "amount", CANDIDATE, party)


phrase("standing", "(was|were) dealt <damage kinds> by <any object> this turn")(
    lambda kinds, source: at_least_one(_damage(kinds, "subject", by=source))
)
phrase("qualifier", "dealt <damage kinds> this turn [by <any object>]")(
    lambda kinds, source: Where(at_least_one(_damage(kinds, "subject", by=source)))
)
phrase("qualifier", "that dealt <damage kinds> to it this turn")(
    lambda kinds: Where(at_least_one(_damage(kinds, "other", to=Pronoun())))
)
phrase("record", "[has] dealt <damage kinds> to <any object> this turn")(
    lambda kinds, victim: None if victim == Pronoun() else Where(at_least_one(_damage(kinds, "other", to=victim)))
)
phrase("fact", "<known object> dealt <damage kinds> to it this turn")(
    lambda source, kinds: (
        Fits(Pronoun(), Where(at_least_one(_damage(kinds, "subject", by=THIS)))) if source == THIS else None
    )
)
phrase("record", "didn't deal <damage kinds> to <any object> this turn")(
    lambda kinds, victim: Not(Where(at_least_one(_damage(kinds, "other", to=victim))))
)
phrase("record", "wasn't dealt <damage kinds> this turn")(
    lambda kinds: Not(Where(at_least_one(_damage(kinds, "subject"))))
)
phrase("fact", "<bound> damage was dealt to <named object> this turn")(
    lambda bound, it: Fits(it, Where(Compare(_damage(("damage",), "subject"), *bound)))
)
phrase("term", "the total amount of <damage kinds> dealt to <one player> this turn")(
    lambda kinds, players: Happened(Pattern(kinds), "amount", players, "subject")
)
phrase("each", "1 damage dealt to you this turn")(lambda: Happened(Pattern(("damage",)), "amount", YOU, "subject"))
phrase("term", "the total life lost by <one player> this turn")(
    lambda players: Happened(Pattern(("lose life",)), "amount", players)
)
phrase("each", "<core noun> sacrificed this turn")(lambda noun: Happened(Pattern(("sacrifice",), noun.filter)))


@phrase("each", "<core noun> you controlled that died this turn")
def _yours_that_died(noun: Noun) -> Amount:
    return Happened(Pattern(("dies",), all_of(noun.filter, YOU_CONTROL)), "subjects")


phrase("any object", "(a|an) <core noun> you controlled")(lambda noun: All(all_of(noun.filter, YOU_CONTROL)))


@phrase("counted", "[<other>] <noun> you've <done to> this turn")
def _done_to_this_turn(other: bool | None, noun: Noun, kind: str) -> Selector | None:
    if not noun.plural or kind not in ("cast", "sacrifice"):
        return None
    return Involved(Pattern((kind,), all_of(noun.filter, Not(Is(THIS_SPELL)) if other else None), Is(YOU)))


@phrase("each", "spell[s] you've cast this turn from <origin of a spell>")
@phrase("each", "spell[s] you've cast from <origin of a spell> this turn")
def _cast_from(origin: Filter) -> Amount:
    return Happened(Pattern(("cast",), all_of(SPELL, CastFrom(origin))), who=YOU)


@phrase("one state", "the <ordinal> <noun> this turn")
def _nth_of_yours(nth: int, noun: Noun) -> Filter | None:
    is_yours = Relation("caster", YOU) in conjuncts(noun.filter)
    return NthCast(noun.filter, nth) if is_yours and noun.head == "spell" else None


@phrase("one state", "the <ordinal> spell cast this turn")
def _nth_of_all(nth: int) -> Filter:
    return all_of(Status("cast"), Where(Compare(CastBefore(CANDIDATE), "=", nth - 1)))


phrase("each", "<noun> cast before <named object> this turn")(
    lambda noun, spell: CastBefore(as_possessive(spell), noun.filter) if noun.head == "spell" else None
)
phrase("record", "convoked (it|this spell|this creature)")(
    lambda: Where(at_least_one(Happened(Pattern(("tap",), other=Is(THIS_SPELL)), who=CANDIDATE, party="subject")))
)
vocabulary("record", {"hasn't dealt damage yet": Not(Status("has dealt damage"))})
vocabulary("standing", {"lost life last turn": at_least_one(Stat("life lost last turn", CANDIDATE))})
phrase("static effects", "<continuous> if <known object> <record>")(
    lambda effect, it, record: (
        (evolve(effect, condition=Fits(effect.affected, record)),)
        if effect.affected == THIS and it == Pronoun()
        else None
    )
)
