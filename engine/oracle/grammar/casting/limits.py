"""Limits on X, the mana spent on an ability, and what one spell's or permanent's own doing brings about."""

from attrs import evolve

from engine.abilities.ability import Static, Triggered
from engine.abilities.amounts import X
from engine.abilities.casting import AdditionalCost, on_stack
from engine.abilities.changes import END_OF_TURN, Continuous, Duration
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.damage import Unpreventable
from engine.abilities.effects.flow import May, in_order
from engine.abilities.filters import CARD, Is
from engine.abilities.limits import LimitX, MostX, OwnX, WorkOf
from engine.abilities.node import Ability, Change, Condition, Effect, Quantity, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import AFFECTED, THIS
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel.templates import includes, phrase
from engine.terms.mana import ManaCost
from engine.terms.zones import Zone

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


phrase("duration", "until you exile another card with <self>")(
    lambda this: Duration(until=Pattern(("move", "to exile"), CARD, when=WorkOf(Is(this))))
)


@phrase("timed change", "can't be countered by <noun> this turn")
def _not_countered_by(noun: Noun) -> tuple[tuple[Change, ...], Duration] | None:
    bar = CantHappen(Pattern(("counter",), Is(AFFECTED), when=WorkOf(noun.filter)))
    return ((bar,), END_OF_TURN) if noun.head == "spell" else None


@phrase("ability", "if <condition> , this spell can't be countered and the damage can't be prevented .")
def _unstoppable(condition: Condition) -> Ability:
    changes = (CantHappen(Pattern(("counter",), Is(AFFECTED))), Unpreventable(Pattern(("damage",), other=Is(THIS))))
    condition = substitute(condition, lambda node: OwnX() if node == X else None)
    return Static(Continuous(THIS, changes, condition=condition), frozenset({Zone.STACK}))
