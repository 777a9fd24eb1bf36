"""Words about how a spell was cast, what it knows of itself, and what a spell or ability targets."""

from typing import TypeVar, cast

from attrs import evolve, frozen

from engine.abilities.amounts import Variable
from engine.abilities.filters import SPELL, Relation, all_of
from engine.abilities.node import Ability, Amount, Condition, Effect, Filter, Node, Plain, Selector, rewrite_children
from engine.abilities.selectors import THIS, YOU, Group, Remembered
from engine.terms.mana import ManaCost

N = TypeVar("N", bound=Node)
YOU_CAST = all_of(SPELL, Relation("caster", YOU))
HELD_AS_CAST = "cast while "
"""Begins the name of an `AsCast` that says what was so as the spell became cast (601.2i)."""


@frozen
class CastFrom(Plain, Filter):
    """It was cast, from a place that fits the card as it was there."""

    place: Filter


@frozen
class CastWith(Plain, Filter):
    """The way or the optional cost with this keyword was chosen for it."""

    keyword: str


@frozen
class NthCast(Plain, Filter):
    """Among the spells of a kind that its caster has cast this turn it is, or would be, that one or a later one."""

    kind: Filter
    nth: int
    or_later: bool = False


@frozen
class TargetsOnly(Plain, Filter):
    """115.9c."""

    what: Filter
    single: bool = True


@frozen
class Costing(Filter):
    """Its mana cost is just one of these."""

    costs: tuple[ManaCost, ...]


@frozen
class HasActivated(Condition):
    """The CANDIDATE has begun to activate such an ability this turn."""

    filter: Filter


@frozen
class PartOf(Plain, Filter):
    """An ability on the stack that a keyword stands for."""

    keyword: str


@frozen
class TimesPaid(Plain, Amount):
    keyword: str
    of: Selector


@frozen
class CastBefore(Plain, Amount):
    """How many spells were cast this turn before that one (702.40a), counting those that then fitted `kind`."""

    spell: Selector = THIS
    kind: Filter | None = None


@frozen
class AsCast(Plain, Amount):
    """A number that is settled as the spell is cast, or the ability activated."""

    amount: Amount
    name: str
    """Tells it from others of the same card."""


@frozen
class Activations(Plain, Amount):
    """How many times this ability has been activated this turn."""


def with_own_slots(node: N, prefix: str) -> N:
    """Text that was bound apart, with slots that can't clash with those of the text that it joins."""

    def rename(each: Node) -> Node:
        if isinstance(each, Ability):
            return each
        each = rewrite_children(each, rename)
        if isinstance(each, Group | Effect | Remembered) and each.slot[:1].isdigit():
            return evolve(each, slot=prefix + each.slot)
        return evolve(each, name=prefix + each.name) if isinstance(each, Variable) and each.name[0].isdigit() else each

    return cast(N, rename(node))


@frozen
class WhenTargeted(Plain, Filter):
    """A target must fit it as it is chosen, and need not afterward."""

    part: Filter


@frozen
class FirstOfItsName(Condition):
    """No other spell of yours with this one's name has left its delayed ability behind (702.192a)."""


@frozen
class OwnX(Amount):
    """The X of the spell whose static ability this is."""


PAID_FOR_A_PERMANENT = ("sacrifice", "discard", "put")
"""The verbs of the costs that a permanent can recall from the spell that it was (400.7d)."""
