"""Effects that share one duration with a delayed trigger, and mana that a named kind of source produces instead."""

from attrs import evolve

from engine.abilities.changes import Continuous, Duration
from engine.abilities.effects.flow import in_order
from engine.abilities.node import Effect
from engine.oracle.grammar.continuous import Effects, lasting
from engine.oracle.grammar.delayed import delayed, waiting_for
from engine.oracle.kernel import phrase

phrase("and whenever", "whenever <events>")(lambda events: waiting_for(events, once=False))


@phrase("plain sentence", "<duration> , <continuous effects> and <and whenever> , <clauses>")
def _with_a_trigger(duration: Duration, effects: Effects, when: Continuous, effect: Effect) -> Effect:
    """603.7b."""
    return in_order(lasting(effects, duration), delayed(evolve(when, duration=duration), effect))
