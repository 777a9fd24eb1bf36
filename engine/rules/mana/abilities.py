"""Which abilities are mana abilities (605.1)."""

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.amounts import Arithmetic
from engine.abilities.effects.costs import Loyalty, TapSymbol
from engine.abilities.effects.flow import steps_of
from engine.abilities.effects.library import Top
from engine.abilities.effects.mana import AddMana
from engine.abilities.effects.zones import DrawCards, MoveTo
from engine.abilities.filters import InZone
from engine.abilities.node import Effect, Node, walk
from engine.abilities.selectors import Target
from engine.model.context import Context
from engine.rules.casting.targets import nodes_in_use
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

BY_TAPPING = "tapped for mana"


def _nodes(effect: Effect) -> list[Node]:
    return list(nodes_in_use(effect, None))


@by_identity
def makes_mana(effect: Effect) -> bool:
    """It could add mana, and needs no target."""
    nodes = _nodes(effect)
    return any(isinstance(node, AddMana) for node in nodes) and not any(isinstance(node, Target) for node in nodes)


def _touches_a_library(node: Node) -> bool:
    if isinstance(node, MoveTo):
        named = (each for each in walk(node.what) if isinstance(each, Top) or each == InZone(Zone.LIBRARY))
        return node.zone is Zone.LIBRARY or node.verb == "mill" or any(named)
    return isinstance(node, DrawCards)


@by_identity
def is_mana_ability(ability: object) -> bool:
    """605.1a."""
    if not isinstance(ability, Activated) or not makes_mana(ability.effect):
        return False
    nodes = (node for part in (*ability.costs, ability.effect) for node in _nodes(part))
    return not any(isinstance(node, Loyalty) or _touches_a_library(node) for node in nodes)


def resolving(ability: Activated, context: Context) -> Context:
    """The context in which its mana counts as tapped for, if it does (106.12)."""
    taps = any(isinstance(cost, TapSymbol) and not cost.untap for cost in ability.costs)
    return context.with_number(BY_TAPPING, 1) if taps and is_mana_ability(ability) else context


def as_one_event(effect: Effect) -> Effect:
    """ "Add {R}, then add an additional {R} for each" taps its source for mana only once (106.12a)."""
    match steps_of(effect):
        case (AddMana() as first, AddMana() as second) if len(first.options) == 1 and first.options == second.options:
            return evolve(first, times=Arithmetic(first.times, "+", second.times))
    return effect
