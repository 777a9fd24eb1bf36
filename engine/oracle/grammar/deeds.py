"""Trigger events that are something a player does. A <deed> is a verb that takes an object."""

import re

from attrs import evolve

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Compare, During
from engine.abilities.filters import (
    CARD,
    PERMANENT,
    SPELL,
    HasType,
    Not,
    Relation,
    Status,
    all_of,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.node import Condition, Filter, Selector
from engine.abilities.patterns import CausedBy, EventIs, Expends, Pattern
from engine.abilities.selectors import CANDIDATE, EVENT_PLAYER, All
from engine.abilities.spells import CastWith
from engine.oracle.grammar.events import about, done_by, each_with, happens_to, is_several, narrowed, on, only_when
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.grammar.zone_events import split_zone
from engine.oracle.kernel import includes, phrase, vocabulary

_SPELL_OR_ABILITY = re.compile(r"a spell or ability( (an opponent controls|you control))?", re.IGNORECASE)

vocabulary(
    "deed",
    {
        "cast[s]": on("cast"),
        "(copy|copies)": on("copy"),
        "activate[s]": on("activate"),
        "sacrifice[s]": on("sacrifice"),
        "discard[s]": on("discard"),
        "cycle[s]": on("cycle"),
        "draw[s]": on("draw"),
        "create[s]": on("create"),
        "tap[s]": on("tap"),
        "untap[s]": on("untap"),
        "play[s]": on("play") + on("cast"),
    },
)
includes("deeds", "<deed>")


@phrase("deeds", "<deed> or <deed>")
def _either_deed(first: Patterns, second: Patterns) -> Patterns:
    """Cycling a card is discarding it, and triggers such an ability once (702.29d)."""
    return second if (first, second) == (on("cycle"), on("discard")) else first + second


@phrase("does", "<deeds> <any object>")
def _deed(patterns: Patterns, what: Selector) -> Patterns | None:
    """Where the object is now is settled by the deed, but for a land that is played, which no spell can be."""
    subject = fitting(what)
    if patterns[0].kinds == ("tap",):
        subject = evolve(all_of(*(p for p in conjuncts(subject) if p != Not(Status("tapped")))), at=what.at)
    if patterns[0].kinds == ("play",) and len(places(subject)) == 1 and PERMANENT not in conjuncts(subject):
        return None
    if patterns[0].kinds == ("play",) and HasType("Land") in conjuncts(subject):
        patterns = patterns[:1]
    return tuple(about(pattern, subject, is_several(what)) for pattern in patterns)


@phrase("does", "<deeds> <self> or <any object>")
def _deed_to_either(patterns: Patterns, this: Selector, others: Selector) -> Patterns | None:
    return _deed(patterns, All(any_of(fitting(this), fitting(others)), at=this.at, words=f"~ or {others.words}"))


@phrase("does", "<deed> <any object> other than (your|their) first <noun> each turn")
def _deed_again(patterns: Patterns, what: Selector, noun: Noun) -> Patterns | None:
    if len(patterns) > 1 or fitting(what) != noun.filter:
        return None
    so_far = Happened(Pattern(patterns[0].kinds, noun.filter), who=EVENT_PLAYER)
    return only_when(each_with(patterns, subject=fitting(what)), Compare(so_far, ">", 1))


phrase("event", "the <ordinal> <noun> of a turn is cast")(lambda nth, noun: on("cast", subject=noun.filter, nth=nth))


@phrase("does", "play[s] <any object> from <zone>")
def _plays_from(what: Selector, origin: Filter) -> Patterns | None:
    if len(places(origin)) != 1 or (subject := fitting(what)) not in (CARD, all_of(HasType("Land"), PERMANENT)):
        return None
    zone, whose = split_zone(origin)
    land = on("play", f"from {zone}", subject=narrowed(subject, whose))
    spell = on("cast", subject=narrowed(subject, all_of(Status(f"cast from {zone}"), whose)))
    return land + spell if subject == CARD else land


vocabulary("turn span", {"(each turn|in a turn|during a turn)": During()})
phrase("turn span", "during <whose> turn", "during each of <whose> turns")(During)


@phrase("does", "<deed> (your|their) <ordinal> <noun> <turn span>")
def _nth_deed(patterns: Patterns, nth: int, noun: Noun, span: Condition) -> Patterns | None:
    found = each_with(patterns, subject=noun.filter, nth=nth)
    return None if len(found) > 1 else found if span == During() else only_when(found, span)


_CRIME = on("announce", when=EventIs("crime"))
vocabulary(
    "does",
    {
        "gain[s] life": on("gain life"),
        "lose[s] life": on("lose life"),
        "gain[s] or lose[s] life": on("gain life") + on("lose life"),
        "lose[s] the game": on("lose game"),
        "pay[s] life": on("lose life", when=EventIs("paid")),
        "commit[s] a crime": _CRIME,
    },
)
phrase("event", "<any player> get[s] one or more {e}")(
    lambda player: on("counters added", "energy counter", subject=fitting(player))
)
vocabulary("past deed", {"commit[ted] a crime": Compare(Happened(_CRIME[0], who=CANDIDATE), ">=", 1)})
phrase("does", "expend[s] <number>")(lambda total: on("cast", when=Expends(total)) if isinstance(total, int) else None)
phrase("does", "kick[s] a spell")(lambda: on("cast", subject=all_of(SPELL, CastWith("kicker"))))


@phrase("spell or ability", "<any object>")
def _cause(cause: Selector) -> Condition | None:
    """Only "a spell or ability", perhaps with a controller. Paying a cost is not caused by either."""
    found = _SPELL_OR_ABILITY.fullmatch(cause.words)
    parts = conjuncts(fitting(cause))
    if not found or len(parts) > 2:
        return None
    return CausedBy(next((fitting(part.to) for part in parts if isinstance(part, Relation)), None))


phrase("event", "<spell or ability> causes <any player> to <does>")(
    lambda cause, player, deed: only_when(done_by(player, deed), cause)
)
phrase("event", "<spell or ability> causes <any object> to <happens>")(
    lambda cause, subject, patterns: only_when(happens_to(subject, patterns), cause)
)
vocabulary("undoing", {"counters": on("counter"), "destroys": on("destroy")})
phrase("event", "<spell or ability> <undoing> <any object>")(
    lambda cause, patterns, subject: only_when(happens_to(subject, patterns), cause)
)
