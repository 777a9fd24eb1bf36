"""Dealing damage and fighting. A <blow> is such a predicate: a function from its subject to the instruction."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from attrs import evolve, frozen

from engine.abilities.amounts import THAT_MUCH, Arithmetic, ChosenNumber, Count, times
from engine.abilities.changes import Continuous, Duration
from engine.abilities.conditions import at_least_one
from engine.abilities.effects.combat import Fight
from engine.abilities.effects.damage import DealDamage, Excess
from engine.abilities.effects.flow import ChooseNumber, Together, in_order
from engine.abilities.effects.stack import Share
from engine.abilities.node import Effect, Node, Quantity, Selector, substitute, walk
from engine.abilities.selectors import CANDIDATE, All, Both, Choice, Group, Pronoun, Related, Target
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, series, vocabulary

E = TypeVar("E", bound=Effect)


@frozen
class Hit:
    amount: Quantity
    to: Selector | None
    """None for "itself"."""


Blow = tuple[Hit, ...] | Selector
"""The damage that its subject deals, or whom it fights."""

phrase("victims", "<recipients>")(lambda to: Hit(0, to))
vocabulary("victims", {"(itself|himself|herself)": Hit(0, None)})
phrase("victims", "<one player> and <one player>")(lambda *both: Hit(0, Both(both)))
vocabulary(
    "one player",
    {"that player or that planeswalker's controller": Related("controller", Pronoun(player=None, possessive=True))},
)


@phrase("hit", "<how much> damage to <victims>", "damage equal to <amount> to <victims>")
@phrase("hit", "an amount of damage equal to <amount> to <victims>")
def _hit(amount: Quantity, victims: Hit) -> Hit:
    return evolve(victims, amount=amount)


phrase("hit", "damage to <victims> equal to <amount>")(lambda victims, amount: _hit(amount, victims))
phrase("hit", "<number> damage to <victims> for each <each>")(lambda n, victims, each: _hit(times(n, each), victims))
phrase("hit", "<fraction> <number> damage [<rounding>] [,] to <victims>")(
    lambda fraction, whole, way, victims: (amount := fraction.of(whole, way)) and _hit(amount, victims)
)
includes("damage total", "<how much> damage", "damage equal to <amount>")


@phrase("hit", "<damage total> divided as you choose among <group>")
def _divided(total: Quantity, among: Group) -> Hit | None:
    return Hit(Share(total), among) if isinstance(among, Target) else None


@phrase("hit", "<damage total> divided evenly , rounded down , among <group>")
def _evenly(total: Quantity, among: Group) -> Hit | None:
    return Hit(Arithmetic(total, "/ down", Count(among)), among) if isinstance(among, Target) else None


series("several hits", "hit", "and")
phrase("blow", "deal[s] <hit>")(lambda hit: (hit,))
includes("blow", "deal[s] <several hits>")
phrase("blow", "fight[s] <objects>")(lambda foe: None if _are_several(foe) else foe)


def _are_several(objects: Selector) -> bool:
    if isinstance(objects, Choice | Target):
        return objects.most != 1
    return isinstance(objects, All | Both) or (isinstance(objects, Pronoun) and objects.plural)


@phrase("statement", "<objects> [each|also] <blow>")
@action("have <objects> <blow>")
def _strikes(source: Selector, blow: Blow) -> Effect | None:
    several = _are_several(source)
    if isinstance(blow, Selector):
        return None if several else Fight(source, blow)
    if several and any(hit.to and (isinstance(hit.to, Choice) or _is_about_each(hit.amount, hit.to)) for hit in blow):
        return None
    parts = tuple(DealDamage(source, hit.amount, hit.to or (CANDIDATE if several else source), several) for hit in blow)
    parts = tuple(substitute(part, _each_ones_own) for part in parts) if several else parts
    return parts[0] if len(parts) == 1 else Together(parts)


@phrase("statement", "<objects> deals an amount of damage of your choice to <victims>")
def _as_much_as_chosen(source: Selector, victims: Hit) -> Effect | None:
    strike = _strikes(source, (_hit(ChosenNumber(), victims),))
    return strike and in_order(ChooseNumber(), strike)


def _each_ones_own(node: Node) -> Selector | None:
    """With several sources, "its power" and "their power" are those of each."""
    return CANDIDATE if isinstance(node, Pronoun) and not node.player and node.words in ("its", "their") else None


def _is_about_each(amount: Quantity, recipients: Selector) -> bool:
    later = isinstance(amount, Node) and any(isinstance(n, Pronoun) and n.at > recipients.at for n in walk(amount))
    return isinstance(amount, Share) or (later and _are_several(recipients))


@phrase("statement", "<continuous> <duration> (and|, then) <blow>")
def _then_strikes(effect: Continuous, duration: Duration, blow: Blow) -> Effect | None:
    subject = effect.affected
    strike = subject and not isinstance(subject, Choice) and _strikes(subject, blow)
    return in_order(evolve(effect, duration=duration), strike) if strike else None


phrase("statement", "<objects> fight each other")(lambda both: Fight(both) if _are_several(both) else None)
action("have <objects> fight each other")(lambda both: Fight(both) if _are_several(both) else None)


def altering(kind: type[E], alter: Callable[[E], E], effect: Effect) -> Effect | None:
    """The instructions, with the only one of this kind altered."""
    found = [node for node in walk(effect) if isinstance(node, kind)]
    if len(found) != 1:
        return None
    new = alter(found[0])
    return new if effect is found[0] else substitute(effect, lambda node: new if node is found[0] else None)


altering_damage = partial(altering, DealDamage)
_unpreventable = partial(altering_damage, partial(evolve, unpreventable=True))
phrase("statement", "<statement> and the damage can't be prevented")(_unpreventable)
vocabulary("rider", {"(the|this) damage can't be prevented": _unpreventable})
phrase("rider", "[if <condition> ,] excess damage is dealt to that creature's controller instead")(
    lambda condition: partial(altering_damage, partial(evolve, excess_to_controller=True, excess_if=condition))
)


# Speaking of damage that was dealt.

vocabulary("term", {"the [amount of] damage dealt": THAT_MUCH})
vocabulary("how much", {"that amount of": THAT_MUCH})
phrase("term", "the amount of damage (it|this creature|those creatures) dealt to that player")(lambda: THAT_MUCH)
_DAMAGED = Pronoun(player=None, plural=True, verb=DealDamage.verb)
_TO_IT = "[to that creature|to that permanent|to it]"
vocabulary("term", {f"the [amount of] excess damage dealt {_TO_IT} this way": Excess(_DAMAGED)})
phrase("term", "that [amount of] excess damage", "the excess")(
    lambda: Excess(Pronoun(player=None, plural=True, verb="damage"))
)
vocabulary(
    "fact",
    {
        f"excess damage (is|was) dealt {_TO_IT} this way": at_least_one(Excess(_DAMAGED)),
        "(it|that creature|that permanent) (is|was) dealt excess damage this way": at_least_one(Excess(_DAMAGED)),
    },
)
