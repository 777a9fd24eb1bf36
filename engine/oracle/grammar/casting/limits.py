"""Upper and lower limits on the value that a player chooses for X (107.3a)."""

from attrs import evolve

from engine.abilities.ability import Triggered
from engine.abilities.amounts import Arithmetic, X
from engine.abilities.casting import AdditionalCost, on_stack
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.flow import May, in_order
from engine.abilities.limits import LimitX, MostX
from engine.abilities.node import Ability, Change, Effect, walk
from engine.oracle.grammar.qualifiers import Bound
from engine.oracle.kernel import includes, phrase

phrase("most x", "x can't be greater than <amount>")(MostX)
phrase("ability", "<most x> .")(on_stack)
includes("limit on x", "<most x>", "<least x>")


@phrase("triggered", "<triggered> <most x> .")
def _limited(ability: Ability, limit: MostX) -> Ability | None:
    if not isinstance(ability, Triggered):
        return None
    return evolve(ability, effect=in_order(LimitX(limit.most), ability.effect))


@phrase("line", "<ability> <limit on x> .", "<keyword> . <limit on x> .")
def _with_a_limit(ability: Ability, limit: Change) -> tuple[Ability, ...] | None:
    is_a_cost = any(isinstance(node, AdditionalCost) for node in walk(ability, deep=True))
    return (ability, on_stack(limit)) if is_a_cost else None


@phrase("sentence", "<guarded sentence> , where x is <open bound>")
def _pay_up_to(offer: Effect, bound: Bound) -> Effect | None:
    operator, most = bound
    if not (isinstance(offer, May) and isinstance(offer.action, PayMana) and X in walk(offer.action)):
        return None
    limit = {"<=": most, "<": Arithmetic(most, "-", 1)}.get(operator)
    return None if limit is None else in_order(LimitX(limit), offer)
