"""Counters (122). <counters> is a tuple of (kind, number) pairs."""

from engine.abilities.amounts import times
from engine.abilities.effects.permanents import PutCounters, RemoveCounters
from engine.abilities.node import Amount, Effect, Quantity, Selector
from engine.abilities.selectors import ACTOR
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase, series, vocabulary

Counters = tuple[tuple[str, Quantity], ...]

phrase("one kind of counters", "<count> [additional] <counter>")(lambda count, kind: (kind, count))
phrase("one kind of counters", "another <counter>")(lambda kind: (kind, 1))
series("counters", "one kind of counters", "and")
phrase("counters", "<one kind of counters>")(lambda one: (one,))


@action("put <counters> on <objects> [for each <each>]")
def put_counters(counters: Counters, on: Selector, each: Amount | None = None) -> Effect:
    first, *more = ((kind, count if each is None else times(count, each)) for kind, count in counters)
    return PutCounters(on, *first, tuple(more))


action("put a number of <counter> on <objects> equal to <amount>")(lambda kind, on, n: PutCounters(on, kind, n))
action("put a number of <counter> equal to <amount> on <objects>")(lambda kind, n, on: PutCounters(on, kind, n))
action("get <counters> [for each <each>]")(lambda counters, each: put_counters(counters, ACTOR, each))

# A <kind of counter> is a 1-tuple, which holds None where any kind will do.
phrase("kind of counter", "<counter>")(lambda kind: (kind,))
vocabulary("kind of counter", {"counter[s]": (None,)})
phrase("counters to remove", "<count> <kind of counter>")(lambda count, kind: (*kind, count, False))
phrase("counters to remove", "up to <number> <kind of counter>")(lambda count, kind: (*kind, count, True))
phrase("counters to remove", "all <kind of counter>")(lambda kind: (*kind, None, False))
phrase("counters to remove", "any number of <kind of counter>")(lambda kind: (*kind, None, True))
action("remove <counters to remove> from <recipients>")(lambda counters, on: RemoveCounters(on, *counters))
action("remove <counters to remove> from among <bare plural>")(
    lambda counters, on: RemoveCounters(on, *counters, among=True)
)
