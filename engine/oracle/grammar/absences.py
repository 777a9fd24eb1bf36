"""Exile that lasts until a player does something (610.3)."""

from engine.abilities.ability import Triggered
from engine.abilities.effects.absences import ReturnsAfter
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Effect, Selector
from engine.oracle.grammar.triggers import Patterns, triggered
from engine.oracle.kernel import phrase
from engine.terms.zones import Zone


@phrase("exile until", "exile <what moves> until <event>")
def _exile_until(what: Selector, ends: Patterns) -> Effect | None:
    if len(ends) > 1 or ends[0].kinds != ("become monarch",):
        return None
    return MoveTo(what, Zone.EXILE, "exile", edits=(ReturnsAfter(ends[0]),))


@phrase("triggered", "<trigger> , <exile until> .")
def _on_trigger(patterns: Patterns, effect: Effect) -> Triggered | None:
    """Only for a triggered ability is it known since when the event counts (610.3b)."""
    return triggered(patterns, None, effect)
