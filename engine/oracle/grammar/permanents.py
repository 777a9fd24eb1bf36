"""Tapping, counters and attaching."""

from engine.abilities.amounts import times
from engine.abilities.effects.permanents import Attach, PutCounters, RemoveCounters, Tap
from engine.oracle.grammar.sentences import action

action("tap <objects>")(Tap)
action("untap <objects>")(lambda what: Tap(what, tapped=False))
action("attach <objects> to <recipients>")(Attach)
action("put <count> <counter> on <objects>")(lambda count, kind, on: PutCounters(on, kind, count))
action("put <count> <counter> on <objects> for each <each>")(
    lambda n, kind, on, each: PutCounters(on, kind, times(n, each))
)
action("remove <count> <counter> from <objects>")(lambda count, kind, on: RemoveCounters(on, kind, count))
