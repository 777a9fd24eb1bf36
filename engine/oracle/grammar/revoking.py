"""An effect that takes away the ability that made it, and paying to end an effect (116.2c)."""

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.casting import Costs
from engine.abilities.changes import Continuous
from engine.abilities.effects.flow import in_order, steps_of
from engine.abilities.node import Effect, Selector
from engine.abilities.revocable import EndsFor, LoseThisAbility
from engine.abilities.selectors import THIS
from engine.oracle.grammar.continuous import Changes
from engine.oracle.kernel import phrase


@phrase("self-denial", "<self> loses this ability and <changes>")
def _gives_it_up(this: Selector, changes: Changes) -> Effect:
    return Continuous(this, (LoseThisAbility(), *changes))


@phrase("activated", "<activation cost> : <self-denial> . [<sentence> .]")
def _used_once(costs: Costs, denial: Effect, more: Effect | None) -> Activated:
    return Activated(costs, in_order(denial, more) if more else denial)


@phrase("activated", "<activated> you may pay <payment> to end this effect .")
def _revocable(ability: Activated, cost: Effect) -> Activated | None:
    first, *rest = steps_of(ability.effect)
    if not isinstance(first, Continuous) or first.affected != THIS or any(isinstance(e, Continuous) for e in rest):
        return None
    return evolve(ability, effect=in_order(evolve(first, changes=(*first.changes, EndsFor(cost))), *rest))
