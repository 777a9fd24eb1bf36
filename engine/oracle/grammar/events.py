"""Trigger events. Each category's value is a tuple of patterns.

An <event> is whole. <happens> leaves the subject open, as in "dies", and <does> the player, as in "gains life".
"""

import re
from collections.abc import Callable
from typing import Any

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH, Arithmetic, CountersOn, Happened
from engine.abilities.conditions import Compare, During, Fits, Junction, negated
from engine.abilities.filters import (
    CARD,
    ITSELF,
    PERMANENT,
    YOU_CONTROL,
    HasType,
    InZone,
    Is,
    Not,
    Relation,
    Status,
    all_of,
    any_of,
    conjuncts,
    places,
)
from engine.abilities.node import Condition, Filter, Selector
from engine.abilities.patterns import CausedBy, EventIs, Expends, Party, Pattern
from engine.abilities.selectors import CANDIDATE, EVENT_PLAYER, EVENT_SUBJECT, HOST, YOU, All, Pronoun
from engine.oracle.grammar.nouns import Noun
from engine.oracle.grammar.qualifiers import zone_of
from engine.oracle.grammar.references import as_possessive, fitting
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import COMBAT_STEPS, TurnStep, Zone

_IS = "(is|are|be)"
_SPELL_OR_ABILITY = re.compile(r"a spell or ability( (an opponent controls|you control))?", re.IGNORECASE)


def on(*kinds: str, **parts: Any) -> Patterns:
    return (Pattern(kinds, **parts),)


def each_with(patterns: Patterns, **parts: Any) -> Patterns:
    return tuple(evolve(pattern, **parts) for pattern in patterns)


def narrowed(description: Filter, more: Filter | None) -> Filter:
    """It keeps its words and its place, which pronouns go by."""
    return (
        description if more is None else evolve(all_of(description, more), words=description.words, at=description.at)
    )


def only_when(patterns: Patterns, condition: Condition) -> Patterns:
    return tuple(
        evolve(each, when=Junction("all", (each.when, condition)) if each.when else condition) for each in patterns
    )


def _is_several(subject: Selector) -> bool:
    return subject.words.lower().startswith("one or more")


def _about(pattern: Pattern, subject: Filter, several: bool) -> Pattern:
    """A permanent that is put somewhere leaves the battlefield, whether or not the words say so (603.6c)."""
    kinds = pattern.kinds
    if kinds[0] == "move" and len(kinds) == 2 and (subject == Is(HOST) or places(subject) == {Zone.BATTLEFIELD}):
        kinds = ("dies",) if kinds[1] == "to graveyard" else ("leaves", kinds[1])
    per = tuple(party for party in pattern.per if party != "subject" or not several)
    return evolve(
        pattern, kinds=kinds, subject=narrowed(subject, pattern.subject), batched=pattern.batched or several, per=per
    )


includes("happenings", "<happens>")
series("happening options", "happens", "or")
phrase("happenings", "<happening options>")(lambda options: sum(options, ()))
includes("doings", "<does>")
series("doing options", "does", "or")
phrase("doings", "<doing options>")(lambda options: sum(options, ()))


@phrase("event", "<any object> <happenings>")
def happens_to(subject: Selector, patterns: Patterns) -> Patterns:
    return tuple(_about(pattern, fitting(subject), _is_several(subject)) for pattern in patterns)


@phrase("event", "<named object> or <any object> <happenings>", "<any player> or <any object> <happenings>")
@phrase("event", "<indefinite object> or <any object> <happenings>")
def _happens_to_either(first: Selector, second: Selector, patterns: Patterns) -> Patterns:
    either = evolve(any_of(fitting(first), fitting(second)), at=first.at, words=f"{first.words} or {second.words}")
    return tuple(_about(pattern, either, _is_several(second)) for pattern in patterns)


@phrase("event", "<self> and/or <any object> <happenings>")
def _happens_to_any(this: Selector, others: Selector, patterns: Patterns) -> Patterns | None:
    return _happens_to_either(this, others, patterns) if _is_several(others) else None


phrase("indefinite object", "<any object>")(lambda subject: subject if isinstance(subject, All) else None)


@phrase("event", "<any player> <doings>")
def done_by(player: Selector, patterns: Patterns) -> Patterns:
    per: tuple[Party, ...] = () if _is_several(player) else ("player",)
    return tuple(
        evolve(each, player=fitting(player), per=per + each.per if each.batched or each.nth else each.per)
        for each in patterns
    )


phrase("event", "one or more <lone head> <doings>")(
    lambda head, deeds: each_with(deeds, player=head.filter, batched=True) if places(head.filter) == {None} else None
)

# Zone changes.


def _split(zone: Filter) -> tuple[Zone, Filter | None]:
    """The zone, and whose it must be."""
    (place,) = places(zone)
    assert place is not None
    others = [part for part in conjuncts(zone) if not isinstance(part, InZone)]
    return place, all_of(*others) if others else None


def _one_zone(build: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *zones: build(*zones) if all(zone is None or len(places(zone)) == 1 for zone in zones) else None


vocabulary(
    "happens",
    {
        "enter[s] [the battlefield]": on("enters"),
        "enter[s] tapped": on("enters", subject=Status("tapped")),
        "enter[s] untapped": on("enters", subject=Not(Status("tapped"))),
        "die[s]": on("dies"),
        "leave[s] the battlefield": on("leaves"),
        "leave[s] the battlefield without dying": on("leaves", when=negated(EventIs("dies"))),
        f"{_IS} sacrificed": on("sacrifice"),
        f"{_IS} destroyed": on("destroy"),
        f"{_IS} sacrificed or destroyed": on("sacrifice") + on("destroy"),
        f"{_IS} countered": on("counter"),
        f"{_IS} milled": on("mill"),
        f"{_IS} cast": on("cast"),
        f"{_IS} exiled [from the battlefield]": on("leaves", "to exile", subject=PERMANENT),
    },
)
phrase("happens", "enter[s] [the battlefield] under <whose> control")(
    lambda whose: on("enters", subject=Relation("controller", whose))
)
includes("origin", "<zone>")
vocabulary("origin", {"the battlefield": PERMANENT})


@phrase("happens", "enter[s] from <zone>")
@_one_zone
def _enters_from(origin: Filter) -> Patterns:
    zone, whose = _split(origin)
    return on("enters", f"from {zone}", subject=whose)


def _put_into(destination: Filter, origin: Filter | None = None) -> Patterns:
    to, whose = _split(destination)
    if origin is None:
        return on("move", f"to {to}", subject=whose)
    source, owner = _split(origin)
    if source is Zone.BATTLEFIELD:
        return on("dies", subject=whose) if to is Zone.GRAVEYARD else on("leaves", f"to {to}", subject=whose)
    if source is Zone.GRAVEYARD:
        return on("leaves graveyard", f"to {to}", subject=owner or whose)
    return on("move", f"to {to}", f"from {source}", subject=whose or owner)


phrase("happens", f"{_IS} (put into|returned to) <zone> [from <origin>]")(_one_zone(_put_into))


@phrase("happens", f"{_IS} put into <zone> from <origins>")
def _put_from_either(destination: Filter, origins: tuple[Filter, ...]) -> Patterns | None:
    if any(len(places(zone)) != 1 for zone in (destination, *origins)):
        return None
    found = tuple(pattern for origin in origins for pattern in _put_into(destination, origin))
    if len({each.subject for each in found}) > 1 or any(each.kinds[0] in ("dies", "leaves") for each in found):
        return None
    either = Junction("any", tuple(EventIs(f"from {_split(origin)[0]}") for origin in origins))
    return on("move", f"to {_split(destination)[0]}", subject=found[0].subject, when=either)


phrase("origins", "<origin> (or|and/or) <origin>")(lambda *both: both)
phrase("origins", "<whose> <pile> (or|and/or) <pile>")(lambda whose, *piles: tuple(zone_of(whose, p) for p in piles))
phrase("happens", f"{_IS} put into <zone> from anywhere")(_one_zone(_put_into))


@phrase("happens", f"{_IS} put into <zone> from anywhere other than <origin>")
@_one_zone
def _put_from_elsewhere(destination: Filter, origin: Filter) -> Patterns | None:
    zone, whose = _split(origin)
    return None if whose else only_when(_put_into(destination), negated(EventIs(f"from {zone}")))


@phrase("happens", "leave[s] <zone>")
@_one_zone
def _leaves_graveyard(origin: Filter) -> Patterns | None:
    zone, whose = _split(origin)
    return on("leaves graveyard", subject=whose) if zone is Zone.GRAVEYARD else None


@phrase("fact", "<named object> entered from <zone>")
def _entered_from(it: Selector, origin: Filter) -> Condition | None:
    entering = _enters_from(origin)
    return entering and Compare(Happened(entering[0], who=as_possessive(it), party="result"), ">=", 1)


@phrase("event", "you lose control of <named object>")
def _loses_control(what: Selector) -> Patterns:
    """To another player, or because it leaves the battlefield."""
    subject = fitting(what)
    return on("lose control", subject=subject, other=Is(YOU)) + on("leaves", subject=narrowed(subject, YOU_CONTROL))


# Permanents and targets.

vocabulary("happens", {"become[s] tapped": on("tap"), "(become|becomes) untapped": on("untap")})
phrase("happens", "become[s] attached to <any object>")(lambda host: on("attach", other=fitting(host)))
phrase("happens", "become[s] unattached from <any object>")(lambda host: on("unattach", other=fitting(host)))
phrase("happens", "become[s] the target of <any object>")(lambda aimer: on("target", other=fitting(aimer)))
phrase("event", "<any player> become[s] the target of <any object>")(
    lambda player, aimer: on("target", subject=fitting(player), other=fitting(aimer))
)
vocabulary("happens", {"is tapped for mana": on("tapped for mana")})
phrase("does", "tap[s] <any object> for mana")(lambda source: on("tapped for mana", subject=fitting(source)))
phrase("does", "tap[s] <any object> for <mana row>")(
    lambda source, row: on("tapped for mana", f"{{{row[0]}}}", subject=fitting(source)) if len(row) == 1 else None
)

# Counters. <some counters> is a pattern with the kind of counter, and no kind of event yet.

vocabulary("some counters", {"a counter": Pattern((), per_unit=True)})
vocabulary("some counters", {"one or more counters": Pattern((), batched=True, per=("subject",))})
phrase("some counters", "(a|an) <counter>")(lambda kind: Pattern((f"{kind} counter",), per_unit=True))
phrase("some counters", "one or more <counter>")(lambda kind: Pattern((f"{kind} counter",)))
includes("counter holder", "<any object>", "<any player>")


def counters_event(kind: str, counters: Pattern, holder: Selector) -> Patterns:
    return (_about(evolve(counters, kinds=(kind, *counters.kinds)), fitting(holder), _is_several(holder)),)


@phrase("event", f"<some counters> {_IS} put on <counter holder>")
@phrase("does", "put[s] <some counters> on <counter holder>")
def _counters_put(counters: Pattern, holder: Selector) -> Patterns:
    return counters_event("counters added", counters, holder)


@phrase("event", f"<some counters> {_IS} removed from <counter holder>")
@phrase("does", "remove[s] <some counters> from <counter holder>")
def _counters_removed(counters: Pattern, holder: Selector) -> Patterns:
    return counters_event("counters removed", counters, holder)


@phrase("event", "the last <counter> is removed from <any object>")
@phrase("does", "remove[s] the last <counter> from <any object>")
def _last_counter(kind: str, holder: Selector) -> Patterns:
    none_left = Compare(CountersOn(kind, EVENT_SUBJECT), "=", 0)
    return on("counters removed", f"{kind} counter", subject=fitting(holder), when=none_left)


@phrase("event", "the <which one> <counter> is put on <any object>")
def _nth_counter(nth: int, kind: str, holder: Selector) -> Patterns:
    """122.7."""
    now = CountersOn(kind, EVENT_SUBJECT)
    reached = Junction("all", (Compare(now, ">=", nth), Compare(Arithmetic(now, "-", THAT_MUCH), "<", nth)))
    return on("counters added", f"{kind} counter", subject=fitting(holder), when=reached)


# What players do. A <deed> is a verb that takes an object.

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
    return tuple(_about(pattern, subject, _is_several(what)) for pattern in patterns)


@phrase("does", "<deeds> <self> or <any object>")
def _deed_to_either(patterns: Patterns, this: Selector, others: Selector) -> Patterns | None:
    return _deed(patterns, All(any_of(fitting(this), fitting(others)), at=this.at, words=f"~ or {others.words}"))


@phrase("does", "<deed> <any object> other than (your|their) first <noun> each turn")
def _deed_again(patterns: Patterns, what: Selector, noun: Noun) -> Patterns | None:
    if len(patterns) > 1 or fitting(what) != noun.filter:
        return None
    so_far = Happened(Pattern(patterns[0].kinds, noun.filter), who=EVENT_PLAYER)
    return only_when(each_with(patterns, subject=fitting(what)), Compare(so_far, ">", 1))


phrase("event", "the <which one> <noun> of a turn is cast")(lambda nth, noun: on("cast", subject=noun.filter, nth=nth))


@phrase("does", "play[s] <any object> from <zone>")
def _plays_from(what: Selector, origin: Filter) -> Patterns | None:
    if len(places(origin)) != 1 or (subject := fitting(what)) not in (CARD, all_of(HasType("Land"), PERMANENT)):
        return None
    zone, whose = _split(origin)
    land = on("play", f"from {zone}", subject=narrowed(subject, whose))
    spell = on("cast", subject=narrowed(subject, all_of(Status(f"cast from {zone}"), whose)))
    return land + spell if subject == CARD else land


_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
vocabulary("which one", {word: place for place, word in enumerate(_ORDINALS, 1)})
vocabulary("turn span", {"(each turn|in a turn|during a turn)": During()})
phrase("turn span", "during <whose> turn", "during each of <whose> turns")(During)


@phrase("does", "<deed> (your|their) <which one> <noun> <turn span>")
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
        "get[s] one or more {e}": on("counters added", "energy counter", when=Fits(EVENT_SUBJECT, Is(EVENT_PLAYER))),
        "commit[s] a crime": _CRIME,
    },
)
vocabulary("past deed", {"commit[ted] a crime": Compare(Happened(_CRIME[0], who=CANDIDATE), ">=", 1)})
phrase("does", "expend[s] <number>")(lambda total: on("cast", when=Expends(total)) if isinstance(total, int) else None)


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


# When it happens.

vocabulary(
    "event timing",
    {
        "during combat": During(steps=COMBAT_STEPS),
        "during your main phase": During(YOU, (TurnStep.MAIN1, TurnStep.MAIN2)),
        "during their turn": During(EVENT_PLAYER),
        "except the first one (you draw|they draw) in each of (your|their) draw steps": negated(EventIs("first draw")),
    },
)
includes("event timing", "while <condition>")


@phrase("event timing", "during <whose> turn")
def _during_turn(whose: Selector) -> Condition | None:
    return None if isinstance(whose, Pronoun) else During(whose)


@phrase("event timing", "during <whose> <step>")
def _during_step(whose: Selector, step: TurnStep) -> Condition:
    return During(EVENT_PLAYER if isinstance(whose, Pronoun) else whose, (step,))


@phrase("event", "<event> <event timing>")
def _timed(patterns: Patterns, timing: Condition) -> Patterns | None:
    """After "this card or another", it speaks of the other alone."""
    if patterns[0].subject == ITSELF != patterns[-1].subject:
        return patterns[:-1] + only_when(patterns[-1:], timing)
    return None if patterns[0].nth else only_when(patterns, timing)


@phrase("event", "<event> for the <which one> time <turn span>")
def _nth_time(patterns: Patterns, nth: int, span: Condition) -> Patterns | None:
    """Each object, or each player, has a first time of its own."""
    pattern = patterns[0]
    if len(patterns) > 1 or (pattern.when and pattern.when != EventIs("crime")):
        return None
    per: tuple[Party, ...] = (
        ("player",) if pattern.player else () if pattern.batched and not pattern.per else ("subject",)
    )
    found = each_with(patterns, nth=nth, per=per)
    return found if span == During() else only_when(found, span)
