"""Upper and lower limits on the value that a player chooses for X (107.3a)."""

from attrs import evolve

from engine.abilities.ability import Triggered
from engine.abilities.amounts import X
from engine.abilities.casting import AdditionalCost, on_stack
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.flow import May, in_order
from engine.abilities.limits import LimitX, MostX
from engine.abilities.node import Ability, Change, Effect, Quantity, walk
from engine.oracle.kernel import includes, phrase
from engine.terms.mana import ManaCost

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


@phrase("sentences", "you may pay {x} , where x is less than or equal to <amount> .")
def _pay_up_to(most: Quantity) -> Effect:
    return in_order(LimitX(most), May(PayMana(ManaCost(("X",)), x=X, words="pay {X}")))
