"""Sentences that alter the ones before them: "otherwise", and "instead" as self-replacement (608.2c, 614.15)."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Any, TypeVar

from attrs import evolve

from engine.abilities.amounts import THAT_MUCH, Either
from engine.abilities.changes import Continuous, SetPT
from engine.abilities.conditions import Did, Junction
from engine.abilities.effects.damage import DealDamage
from engine.abilities.effects.flow import By, If, May, in_order, steps_of
from engine.abilities.effects.library import Sought
from engine.abilities.effects.permanents import Create
from engine.abilities.effects.stack import Share, StillResolves
from engine.abilities.effects.triggers import Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Condition, Effect, Node, Quantity, Selector, substitute, walk
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import THIS, Choice, Pronoun, Target
from engine.oracle.binding import asks_about_it
from engine.oracle.kernel import includes, phrase
from engine.terms.zones import Zone

E = TypeVar("E", bound=Effect)
Rider = Callable[[Effect], Effect | None]
Alteration = Callable[[Condition, Effect], Effect | None]
"""Gives the earlier instructions, altered for the case that the condition holds."""


def _inside(effect: Effect, alter: Rider) -> Effect | None:
    """The last instruction, altered inside whatever governs it."""
    *before, last = steps_of(effect)
    altered: Effect | None = None
    match last:
        case If(_, then, None) if inner := alter(then):
            altered = evolve(last, then=inner)
        case May(action, None) if inner := alter(action):
            altered = evolve(last, action=inner)
        case Reflex(delay) if inner := alter(delay.effect):
            altered = evolve(last, trigger=evolve(delay, effect=inner))
        case Continuous(_, (Delay() as delay,)) if delay.at < delay.effect.at and (inner := alter(delay.effect)):
            altered = evolve(last, changes=(evolve(delay, effect=inner),))
    return altered and in_order(*before, altered)


@phrase("rider", "otherwise , <plain sentence>")
def _otherwise(alternative: Effect) -> Rider:
    def alter(effect: Effect) -> Effect | None:
        *before, last = steps_of(effect)
        if isinstance(last, If) and last.otherwise is None and not isinstance(last.then, Reflex):
            inner = _inside(last, alter) if Did() == last.condition else None
            return in_order(*before, inner or _with_alternative(last, before, alternative))
        return None if isinstance(last, May) else _inside(effect, alter)

    return alter


def _with_alternative(case: If, before: list[Effect], alternative: Effect) -> Effect:
    """It is for when none of several cases holds, and for a card that was not put onto the battlefield after all."""
    parallel = [each.condition for each in takewhile(asks_about_it, reversed(before)) if isinstance(each, If)]
    if parallel and asks_about_it(case):
        alternative = If(Junction("none", tuple(parallel)), alternative)
    match case.then, steps_of(alternative)[0]:
        case May(MoveTo(zone=Zone.BATTLEFIELD), None) as option, MoveTo() | May(MoveTo()):
            case = evolve(case, then=evolve(option, otherwise=alternative, is_price=False))
    return evolve(case, otherwise=alternative)


@phrase("rider", "if it doesn't , <plain sentence>")
def _if_it_does_not(alternative: Effect) -> Callable[[Effect], Effect | None]:
    """It denies the condition just before it, which says what something has."""

    def rider(effect: Effect) -> Effect | None:
        *before, last = steps_of(effect)
        if not isinstance(last, If) or last.otherwise or " has " not in last.condition.words:
            return None
        return in_order(*before, evolve(last, otherwise=alternative))

    return rider


@phrase("rider", "if <condition> , <alteration>")
def _instead(condition: Condition, alteration: Alteration) -> Rider:
    return lambda effect: alteration(condition, effect)


phrase("rider", "<alteration> if <condition>")(lambda alteration, condition: _instead(condition, alteration))
phrase("alteration", "<substitute>")(lambda new: lambda condition, old: _replaced(condition, old, new))
includes("substitute", "<plain sentence> instead", "instead <plain sentence>")
phrase("substitute", "instead only <statement>", "instead only <order>")(lambda effect: effect)
phrase("substitute", "you may instead <actions>")(May)
phrase("substitute", "<one player> instead <acts in turn>")(By)


def _shape(effect: Effect) -> object:
    """What kind of instruction it is, whoever does it and on whatever terms."""
    match effect:
        case By(_, inner) | May(inner, None) | If(_, inner):
            return _shape(steps_of(inner)[0])
        case May(_, inner) if inner:
            return _shape(inner)
    return Create if isinstance(effect, Create) else type(effect)


def _replaced(condition: Condition, old: Effect, new: Effect) -> Effect | None:
    """It replaces the last instructions if they are like it, or else the only one."""
    steps, wanted = steps_of(old), [_shape(each) for each in steps_of(new.action if isinstance(new, May) else new)]
    last = steps[-1]
    is_frame = (
        isinstance(last, Reflex)
        or (isinstance(last, Continuous) and isinstance(last.changes[0], Delay))
        or (isinstance(last, If) and last.otherwise is None and Did() in walk(last.condition))
        or (isinstance(last, May) and last.otherwise is None and not isinstance(new, May))
    )
    if is_frame:
        return _inside(old, lambda inner: _replaced(condition, inner, new))
    if len(steps) > 1 and [_shape(each) for each in steps[-len(wanted) :]] != wanted:
        return None
    start = max(0, len(steps) - len(wanted))
    if start and _takes_in(steps_of(new)[0], steps[start - 1]):
        start -= 1
    kept, replaced = steps[:start], in_order(*steps[start:])
    if isinstance(new, Continuous) and isinstance(replaced, Continuous) and new.duration is None:
        new = evolve(new, duration=replaced.duration)
    if isinstance(new, Continuous) and isinstance(replaced, Continuous) and _is_only_another_size(new, replaced):
        new = evolve(new, changes=(*(each for each in replaced.changes if not isinstance(each, SetPT)), *new.changes))
    if isinstance(new, May) and new.otherwise is None:
        new = evolve(new, otherwise=replaced, is_price=False)
    return in_order(*kept, If(condition, new, replaced))


def _is_only_another_size(new: Continuous, old: Continuous) -> bool:
    """ "It has base power and toughness 1/1 instead" leaves it whatever else it becomes."""
    return isinstance(new.affected, Pronoun) and {SetPT} == set(map(type, new.changes)) < set(map(type, old.changes))


def _takes_in(new: Effect, earlier: Effect) -> bool:
    """It moves all of "those cards" to where the earlier instruction moves one, and so replaces that one too."""
    match new, earlier:
        case MoveTo(Pronoun(plural=True), zone), MoveTo(Choice() | Target(), earlier_zone):
            return zone is earlier_zone
    return False


def other_number(kind: type[E], field: str, number: Quantity, only: Callable[[E], bool] = bool) -> Alteration:
    def alter(condition: Condition, effect: Effect) -> Effect | None:
        *before, last = steps_of(effect)
        if not isinstance(last, kind):
            return _inside(effect, lambda inner: alter(condition, inner))
        usual = getattr(last, field)
        if isinstance(usual, Share) or not only(last):
            return None  # A share was settled as the spell was cast.
        either = substitute(Either(condition, number, 0), lambda node: usual if node == THAT_MUCH else None)
        return in_order(*before, evolve(last, **dict[str, Any]({field: evolve(either, otherwise=usual)})))

    return alter


@phrase("alteration", "<named object> deals <damage total> instead", "instead <named object> deals <damage total>")
def _other_damage(source: Selector, amount: Quantity) -> Alteration | None:
    return other_number(DealDamage, "amount", amount) if source in (THIS, Pronoun()) else None


@phrase("alteration", "create <number> of those tokens instead", "instead create <number> of those tokens")
def _more_tokens(count: Quantity) -> Alteration:
    return other_number(Create, "count", count)


@phrase("alteration", "instead create <number> of those tokens <token arrival>")
def _tokens_arriving_otherwise(count: Quantity, ways: dict[str, Any]) -> Alteration | None:
    def alter(condition: Condition, usual: Effect) -> Effect | None:
        if type(usual) is not Create or usual.edits or (usual.tapped and not ways.get("tapped")):
            return None
        return If(condition, Create(usual.token, count, bool(ways.get("tapped")), ways.get("edits", ())), usual)

    return None if "controller" in ways else alter


phrase("alteration", "search your library for <cards> instead of <number>")(
    lambda cards, usual: partial(_search_for_more, cards, usual)
)


def _search_for_more(cards: Choice, usual: Quantity, condition: Condition, effect: Effect) -> Effect | None:
    """614.15."""
    found = [node for node in walk(effect) if isinstance(node, Sought)]
    if len(found) != 1 or (found[0].filter, found[0].most) != (cards.filter, usual):
        return None
    least, most = Either(condition, cards.least, found[0].least), Either(condition, cards.most or 0, usual)

    def several(node: Node) -> Node | None:
        if node is found[0]:
            return evolve(found[0], least=least, most=most)
        return evolve(node, plural=True) if isinstance(node, Pronoun) and not node.player else None

    return substitute(effect, several)


phrase("sentences", "<sentences> \n <rider> .")(lambda effect, alter: alter(effect))
phrase("rider", "this ability still resolves if its target becomes illegal")(
    lambda: lambda effect: in_order(effect, StillResolves())
)
