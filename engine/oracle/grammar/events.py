"""Trigger events. Each category's value is a tuple of patterns.

An <event> is whole. <happens> leaves the subject open, as in "dies", and <does> the player, as in "gains life".
"""

from typing import Any

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH, Arithmetic, CountersOn
from engine.abilities.conditions import Compare, During, Fits, Junction, negated
from engine.abilities.filters import (
    ITSELF,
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
from engine.abilities.node import Condition, Filter, Selector, walk
from engine.abilities.patterns import EventIs, Party, Pattern
from engine.abilities.selectors import EVENT_PLAYER, EVENT_SUBJECT, HOST, YOU, All, Pronoun
from engine.abilities.spells import CastFrom
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.triggers import Patterns
from engine.oracle.kernel import includes, phrase, series, vocabulary
from engine.terms.zones import COMBAT_STEPS, TurnStep, Zone

IS = "(is|are|be)"
PUT_INTO_EXILE = "is put into exile"
"""The words of a pattern that does not say from where."""
_FACE_DOWN = Status("face down")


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


def is_several(subject: Selector) -> bool:
    return subject.words.lower().startswith("one or more")


def about(pattern: Pattern, subject: Filter, several: bool) -> Pattern:
    """A permanent that is put somewhere leaves the battlefield, whether or not the words say so (603.6c)."""
    kinds = pattern.kinds
    is_this_permanent = subject == ITSELF and not subject.words.endswith("card") and pattern.words == PUT_INTO_EXILE
    is_a_permanent = is_this_permanent or subject == Is(HOST) or places(subject) == {Zone.BATTLEFIELD}
    if kinds[0] == "move" and len(kinds) == 2 and is_a_permanent:
        kinds = ("dies",) if kinds[1] == "to graveyard" else ("leaves", kinds[1])
    if kinds == ("turn face up",) and _FACE_DOWN in conjuncts(subject):  # It is judged once it is face up (603.10).
        subject = all_of(*(part for part in conjuncts(subject) if part != _FACE_DOWN))
    per = tuple(party for party in pattern.per if party != "subject" or not several)
    return evolve(
        pattern, kinds=kinds, subject=narrowed(subject, pattern.subject), batched=pattern.batched or several, per=per
    )


includes("happenings", "<happens>")
series("happening options", "happens", "or")
phrase("happenings", "<happening options>")(lambda options: sum(options, ()))
includes("doings", "<does>")
series("doing options", "does", "or")


@phrase("doings", "<doing options>")
def _any_doing(options: tuple[Patterns, ...]) -> Patterns | None:
    """In "play a land or cast a spell from anywhere other than your hand", the land comes from there too."""
    first, *others = options
    origin = next((node.place for each in others[-1] for node in walk(each) if isinstance(node, CastFrom)), None)
    if origin is None or first[0].kinds != ("play",):
        return sum(options, ())
    if origin != Not(all_of(InZone(Zone.HAND), Relation("owner", YOU))):
        return None
    from_your_hand = Junction("all", (EventIs("from hand"), Fits(EVENT_SUBJECT, Relation("owner", YOU))))
    return sum(others, only_when(first, negated(from_your_hand)))


@phrase("event", "<any object> <happenings>")
def happens_to(subject: Selector, patterns: Patterns) -> Patterns:
    return tuple(about(pattern, fitting(subject), is_several(subject)) for pattern in patterns)


@phrase("event", "<named object> or <any object> <happenings>", "<any player> or <any object> <happenings>")
@phrase("event", "<indefinite object> or <any object> <happenings>")
def _happens_to_either(first: Selector, second: Selector, patterns: Patterns) -> Patterns:
    either = evolve(any_of(fitting(first), fitting(second)), at=first.at, words=f"{first.words} or {second.words}")
    return tuple(about(pattern, either, is_several(second)) for pattern in patterns)


@phrase("event", "<self> and/or <any object> <happenings>")
def _happens_to_any(this: Selector, others: Selector, patterns: Patterns) -> Patterns | None:
    return _happens_to_either(this, others, patterns) if is_several(others) else None


phrase("indefinite object", "<any object>")(lambda subject: subject if isinstance(subject, All) else None)


@phrase("event", "<any player> <doings>")
def done_by(player: Selector, patterns: Patterns) -> Patterns:
    per: tuple[Party, ...] = () if is_several(player) else ("player",)
    return tuple(
        evolve(each, player=fitting(player), per=per + each.per if each.batched or each.nth else each.per)
        for each in patterns
    )


phrase("event", "one or more <lone head> <doings>")(
    lambda head, deeds: each_with(deeds, player=head.filter, batched=True) if places(head.filter) == {None} else None
)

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
    return (about(evolve(counters, kinds=(kind, *counters.kinds)), fitting(holder), is_several(holder)),)


@phrase("event", f"<some counters> {IS} put on <counter holder>")
@phrase("does", "put[s] <some counters> on <counter holder>")
def _counters_put(counters: Pattern, holder: Selector) -> Patterns:
    return counters_event("counters added", counters, holder)


@phrase("event", f"<some counters> {IS} removed from <counter holder>")
@phrase("does", "remove[s] <some counters> from <counter holder>")
def _counters_removed(counters: Pattern, holder: Selector) -> Patterns:
    return counters_event("counters removed", counters, holder)


@phrase("event", "the last <counter> is removed from <any object>")
@phrase("does", "remove[s] the last <counter> from <any object>")
def _last_counter(kind: str, holder: Selector) -> Patterns:
    none_left = Compare(CountersOn(kind, EVENT_SUBJECT), "=", 0, words=f"that was the last {kind} counter")
    return on("counters removed", f"{kind} counter", subject=fitting(holder), when=none_left)


@phrase("event", "the <ordinal> <counter> is put on <any object>")
def _nth_counter(nth: int, kind: str, holder: Selector) -> Patterns:
    """122.7."""
    now = CountersOn(kind, EVENT_SUBJECT)
    reached = Junction("all", (Compare(now, ">=", nth), Compare(Arithmetic(now, "-", THAT_MUCH), "<", nth)))
    return on("counters added", f"{kind} counter", subject=fitting(holder), when=reached)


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
phrase("event timing", "during the <part of turn>")(lambda steps: During(None, steps))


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


@phrase("event", "<event> for the <ordinal> time <turn span>")
def _nth_time(patterns: Patterns, nth: int, span: Condition) -> Patterns | None:
    """Each object, or each player, has a first time of its own."""
    pattern = patterns[0]
    if len(patterns) > 1 or (pattern.when and pattern.when != EventIs("crime")):
        return None
    doer: Party = "player" if pattern.player else "other" if "damage" in pattern.kinds and pattern.other else "subject"
    per = () if doer != "player" and pattern.batched and not pattern.per else (doer,)
    found = each_with(patterns, nth=nth, per=per)
    return found if span == During() else only_when(found, span)
