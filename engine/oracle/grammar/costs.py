"""Costs, and activated abilities. <costs> is a tuple of effects; any <action> can be one."""

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.amounts import Arithmetic
from engine.abilities.effects.costs import Loyalty, PayLife, PayMana, TapSymbol
from engine.abilities.node import Effect
from engine.oracle.grammar.abilities import zones_for
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary

action("pay <mana>")(PayMana)
action("pay <number> life")(PayLife)

includes("cost", "<action>")
phrase("cost", "<mana>")(PayMana)
vocabulary("cost", {"{t}": TapSymbol(), "{q}": TapSymbol(untap=True)})
phrase("costs", "<cost>")(lambda cost: (cost,))
phrase("costs", "<costs> , <cost>")(lambda earlier, cost: (*earlier, cost))

vocabulary("activation cost", {"0": (Loyalty(0),)})
phrase("activation cost", "+ <number>")(lambda number: (Loyalty(number),))
phrase("activation cost", "- <number>")(lambda n: (Loyalty(-n if isinstance(n, int) else Arithmetic(0, "-", n)),))
includes("activation cost", "<costs>")


@phrase("activated", "<activation cost> : <instructions>")
def _activated(costs: tuple[Effect, ...], effect: Effect) -> Activated:
    return Activated(costs, effect, zones_for(*costs, effect))


phrase("activated", "<activated> activate only as a sorcery .")(lambda ability: evolve(ability, as_sorcery=True))
phrase("activated", "<activated> activate only if <condition> .")(lambda ability, only: evolve(ability, only_if=only))
includes("ability", "<activated>")
