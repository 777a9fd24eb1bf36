"""Effects that share one duration with a delayed trigger, and mana that a named kind of source produces instead."""

from attrs import evolve

from engine.abilities.changes import Continuous, Duration
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import conjuncts
from engine.abilities.node import Effect
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.oracle.grammar.continuous import Effects, lasting
from engine.oracle.grammar.delayed import delayed, waiting_for
from engine.oracle.grammar.nouns import Types
from engine.oracle.kernel import phrase
from engine.terms.citations.casting import CastingRule

phrase("and whenever", "whenever <events>")(lambda events: waiting_for(events, once=False))


@phrase("plain sentence", "<duration> , <continuous effects> and <and whenever> , <clauses>")
def _with_a_trigger(duration: Duration, effects: Effects, when: Continuous, effect: Effect) -> Effect:
    """603.7b."""
    return in_order(lasting(effects, duration), delayed(evolve(when, duration=duration), effect))


@phrase("continuous", "if <tapping for mana> , that <type word> produces <production>")
def _that_one_produces(tapping: Pattern, kind: Types, edit: Effect) -> Continuous | None:
    """106.12b."""
    if tapping.subject is None or kind.filter not in conjuncts(tapping.subject):
        return None
    return Continuous(None, (Replace(tapping, edit, rule=CastingRule.MANA_REPLACED),))
