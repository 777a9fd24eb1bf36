"""Counters (122). <counters> is a tuple of (kind, number) pairs."""

from collections.abc import Iterator

from attrs import evolve

from engine.abilities.ability import ANYWHERE, Static
from engine.abilities.amounts import CountersOn, times
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Fits
from engine.abilities.effects.costs import PayEnergy
from engine.abilities.effects.counter_kinds import SpreadCounters
from engine.abilities.effects.flow import By, If, May, Together, in_order
from engine.abilities.effects.permanents import MatchCounters, MoveCounters, PutCounters, RemoveCounters
from engine.abilities.intrinsic import KEYWORD_COUNTERS
from engine.abilities.node import Amount, Condition, Effect, Quantity, Selector, walk
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import ACTOR, YOU, All, Pronoun
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import Reading, includes, lexical, phrase, series, vocabulary
from engine.oracle.words import Words

Counters = tuple[tuple[str, Quantity], ...]

phrase("one kind of counters", "<count> [additional] <counter>", "an additional <number> <counter>")(
    lambda count, kind: (kind, count)
)
phrase("one kind of counters", "another <counter>")(lambda kind: (kind, 1))
phrase("measured counters", "a number of <counter> equal to <amount>")(lambda kind, count: (kind, count))
phrase("measured counters", "<fraction> <number> <counter> [<rounding>]")(
    lambda fraction, whole, kind, way: (count := fraction.of(whole, way)) and (kind, count)
)
includes("one kind of counters", "<measured counters>")
series("counters", "one kind of counters", "and")
phrase("counters", "<one kind of counters>")(lambda one: (one,))


@action("put <counters> on <objects> [for each <each>]")
def put_counters(counters: Counters, on: Selector, each: Amount | None = None) -> Effect:
    first, *more = ((kind, count if each is None else times(count, each)) for kind, count in counters)
    return PutCounters(on, *first, tuple(more))


phrase("counters on", "<counters> on <objects>")(put_counters)
series("counters on several", "counters on", "and")
action("put <counters on several>")(lambda parts: Together(parts))
series("counters to pick from", "one kind of counters", "or")
action(
    "put [your choice of] <counters to pick from> on <named object>",
    "put [your choice of] <counters to pick from> on <group>",
)(
    lambda options, on: (
        None if isinstance(on, All) else PutCounters(on, options[0][0], options[0][1], options[1:], only_one=True)
    )
)
series("counter names", "counter name", "or")


@lexical("counter name", "|".join([r"\+1/\+1", *(each.split()[0] for each in KEYWORD_COUNTERS)]))
def _counter_name(words: Words, at: int) -> Iterator[Reading]:
    for size in (1, 2):
        if (kind := " ".join(words.lower[at : at + size])) in KEYWORD_COUNTERS or kind == "+1/+1":
            yield kind, at + size


action("put your choice of a <counter names> counter on <one reference>")(
    lambda kinds, on: PutCounters(on, kinds[0], 1, tuple((kind, 1) for kind in kinds[1:]), only_one=True)
)
action("remove one or more <counter> from <named object>")(
    lambda kind, on: RemoveCounters(on, kind, None, up_to=True, least=1)
)
action("put a number of <counter> on <objects> equal to <amount>")(lambda kind, on, n: PutCounters(on, kind, n))
action("get <counters> [for each <each>]")(lambda counters, each: put_counters(counters, ACTOR, each))

# A <kind of counter> is a 1-tuple, which holds None where any kind will do.
phrase("kind of counter", "<counter>")(lambda kind: (kind,))
vocabulary("kind of counter", {"counter[s]": (None,)})
phrase("counters to remove", "<count> <kind of counter>")(lambda count, kind: (*kind, count, False))
phrase("counters to remove", "up to <number> <kind of counter>")(lambda count, kind: (*kind, count, True))
phrase("counters to remove", "all <kind of counter>")(lambda kind: (*kind, None, False))
phrase("counters to remove", "any number of <kind of counter>")(lambda kind: (*kind, None, True))
phrase("counters to remove", "<measured counters>")(lambda counters: (*counters, False))
action("remove <counters to remove> from <recipients>")(lambda counters, on: RemoveCounters(on, *counters))
action("remove <counters to remove> from among <bare plural>")(
    lambda counters, on: evolve(RemoveCounters(on, *counters), among=True)
)


@action("remove <count> <counter> from <named object> for each <each>")
def _remove_for_each(count: Quantity, kind: str, on: Selector, each: Amount) -> Effect:
    return RemoveCounters(on, kind, times(count, each))


action("lose <counters to remove>")(lambda counters: RemoveCounters(ACTOR, *counters))

phrase("kinds to double", "<counter>")(lambda kind: (kind,))
vocabulary("kinds to double", {"each kind of counter": (None,)})
action("double the number of <kinds to double> on <objects>")(lambda kind, on: MatchCounters(on, None, *kind))
action("double the number of <kinds to double> <one player> (has|have)")(
    lambda kind, player: MatchCounters(player, None, *kind)
)
phrase("their model", "those counters")(lambda: Pronoun(possessive=True))
action("put <their model> on <objects>")(lambda model, on: MatchCounters(on, model))
action("put <its> <kind of counter> on <objects>")(lambda model, kind, on: MatchCounters(on, model, *kind))


@action("move <counters to remove> from <objects> onto <one reference>")
def _move(counters: tuple[str | None, Quantity | None, bool], giver: Selector, taker: Selector) -> Effect | None:
    several = isinstance(taker, All) or getattr(taker, "most", 1) != 1
    return None if several else MoveCounters(RemoveCounters(giver, *counters), taker)


@action("move <counters to remove> from <named object> onto <bare plural>")
def _spread(counters: tuple[str | None, Quantity | None, bool], giver: Selector, takers: All) -> Effect | None:
    kind, count, up_to = counters
    return SpreadCounters(giver, kind, takers.filter) if kind and count is None and up_to else None


vocabulary(
    "clearing", {"remove (those counters|all of them|them|them all)": False, "you may remove those counters": True}
)


@phrase("guarded sentence", "if <condition> , <clearing> [(and|,) <clauses>]")
def _remove_those(condition: Condition, optional: bool, then: Effect | None) -> Effect | None:
    """They are the counters that the condition has just counted."""
    counted = [node for node in walk(condition) if isinstance(node, CountersOn)]
    if len(counted) != 1 or (optional and isinstance(then, By)):
        return None
    holder = condition.subject if isinstance(condition, Fits) else counted[0].on
    effect = in_order(RemoveCounters(holder, counted[0].kind, None), *filter(None, [then]))
    return If(condition, May(effect, words="remove those counters") if optional else effect)


phrase("energy symbols", "{e}")(lambda: 1)
phrase("energy symbols", "<energy symbols> {e}")(lambda count: count + 1)
includes("energy", "<energy symbols>", "<count> {e}", "an amount of {e} equal to <amount>")
phrase("energy", "<energy symbols> for each <each>")(times)
action("get <energy>")(lambda count: PutCounters(ACTOR, "energy", count))
action("pay <energy>")(PayEnergy)
action("pay any amount of {e}")(lambda: PayEnergy(0, any_more=True))
action("pay one or more {e}")(lambda: PayEnergy(1, any_more=True))
vocabulary("term", {"the amount of {e} you have": CountersOn("energy", YOU)})
phrase("fact", "you have <bound> {e}")(lambda bound: Compare(CountersOn("energy", YOU), *bound))


phrase("ability", "counters remain on <self> as it moves to any zone other than a player's hand or library .")(
    lambda this: Static(Continuous(this, (Can("keep its counters"),)), ANYWHERE)
)
