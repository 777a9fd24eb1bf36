"""Attractions (717): opening them, visits and prizes."""

from attrs import evolve

from engine.abilities.ability import Triggered
from engine.abilities.amounts import THAT_MUCH
from engine.abilities.attractions import ClaimPrize, OpenAttraction, RollToVisit
from engine.abilities.conditions import Compare
from engine.abilities.effects.flow import If, Modal, in_order
from engine.abilities.filters import ITSELF
from engine.abilities.node import Ability, Condition, Effect, Quantity, Selector
from engine.abilities.patterns import Pattern
from engine.oracle.grammar.events import on
from engine.oracle.grammar.references import fitting
from engine.oracle.grammar.sentences import action
from engine.oracle.grammar.triggers import Patterns, triggered
from engine.oracle.kernel import phrase, vocabulary

action("open <count> attraction[s]")(OpenAttraction)
action("roll to visit (your|their) attractions")(RollToVisit)
vocabulary("done to", {"visit[ed]": "visit"})
vocabulary(
    "does",
    {
        "open[s] an attraction": on("enters", "open"),
        "roll[s] to visit (your|their) attractions": on("roll to visit"),
        "claim[s] the prize of an attraction": on("claim prize"),
    },
)


@phrase("does", "visit[s] <any object>")
def _visits(what: Selector) -> Patterns:
    return on("visit", subject=fitting(what))


@phrase("triggered", "<trigger> , if you roll (a|an) <number> , <instructions>")
def _on_a_result(patterns: Patterns, result: Quantity, effect: Effect) -> Triggered | None:
    """A result can't change, so the intervening "if" needs no second look."""
    if any(each.kinds != ("roll to visit",) for each in patterns):
        return None
    return triggered(tuple(evolve(each, when=Compare(THAT_MUCH, "=", result)) for each in patterns), None, effect)


phrase("one mode", "choose one . <modes>")(lambda modes: Modal(modes, 1, 1))


@phrase("ability", "visit — <instructions>", "visit — <one mode>")
def _visit(effect: Effect) -> Ability:
    """702.159a."""
    return Triggered((Pattern(("visit",), ITSELF),), effect)


@phrase("ability", "visit — <sentences> [then] if <condition> , claim the prize ! \n prize — <sentences>")
def _visit_with_prize(effect: Effect, condition: Condition, prize: Effect) -> Ability:
    return _visit(in_order(effect, If(condition, ClaimPrize(prize))))
