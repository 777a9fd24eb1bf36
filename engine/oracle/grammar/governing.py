"""How far an "if" or a "where X is" reaches into the sentences after its own."""

import re
from collections.abc import Iterator
from typing import Any

from attrs import evolve

from engine.abilities.amounts import SETTLED_X, DefinedX, ThisWay, X
from engine.abilities.changes import SetController
from engine.abilities.conditions import Did, Fits, Junction
from engine.abilities.effects.chance import Flip, Toss
from engine.abilities.effects.costs import Payment
from engine.abilities.effects.edits import Divert
from engine.abilities.effects.flow import By, ChooseWord, ForEach, If, Let, May, in_order, steps_of
from engine.abilities.effects.triggers import Demand
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import InZone, Not, all_of
from engine.abilities.node import Ability, Effect, Node, children, substitute, walk
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import DOERS, YOU, All, Choice, Pronoun, Role, Target
from engine.oracle.binding import asks_about_it, referents
from engine.oracle.binding.mentions import is_player
from engine.oracle.grammar.following import followed_by, is_another_case
from engine.terms.zones import Zone

_ASKS_OF_EACH = re.compile(r"If (they|that player|the player) (do|can't)")


def continued(earlier: Effect, sentence: Effect) -> Effect | None:
    """None where it is in doubt."""
    definitions = [node for node in walk(earlier) if isinstance(node, DefinedX | Let)]
    if definitions and X in walk(sentence):
        meaning = SETTLED_X if isinstance(definitions[-1], Let) else definitions[-1]
        sentence = substitute(sentence, lambda node: meaning if node == X else None)
    joined = _governed(earlier, sentence)
    return settled_once(joined) if joined and definitions else joined


def settled_once(effect: Effect) -> Effect:
    """An X that several instructions use is worked out before the first, which may change what it counts (608.2h)."""
    steps = steps_of(effect)
    users = [(place, x) for place, step in enumerate(steps) if (x := next(_uses_of_x(step), None))]
    if not users:
        return effect
    first, x = users[0]
    if all(other != x for _, other in users[1:]):
        step = steps[first]
        field = "then" if isinstance(step, If) else "action" if isinstance(step, May) else "effect"
        if not isinstance(step, If | May | By):
            return effect
        inner = evolve(step, **dict[str, Any]({field: settled_once(getattr(step, field))}))
        return effect if inner == step else in_order(*steps[:first], inner, *steps[first + 1 :])
    is_for_each = any(isinstance(node, Pronoun) for node in walk(x)) and any(
        isinstance(node, All) for node in children(steps[first])
    )
    if is_for_each:
        return effect
    later = (substitute(step, lambda node: _settled(node, x)) for step in steps[first:])
    return in_order(*steps[:first], Let(x.amount, at=steps[first].at), *later)


def _uses_of_x(node: Node) -> Iterator[DefinedX]:
    """As it resolves: targets are chosen before that, and a delayed ability resolves later."""
    for child in children(node):
        if isinstance(child, DefinedX):
            yield child
        elif not isinstance(child, Target | Delay | Ability):
            yield from _uses_of_x(child)


def _settled(node: Node, x: DefinedX) -> Node | None:
    return SETTLED_X if node == x else node if isinstance(node, Target) else None


def _governed(earlier: Effect, sentence: Effect) -> Effect | None:
    *before, last = steps_of(earlier)
    if _asks_whether_done(sentence) and (whole := _as_a_cost(last)) is not last:
        earlier, last = in_order(*before, whole), whole
    joined = followed_by(earlier, sentence)
    if len(steps_of(joined)) == len(before) + 1:
        return joined
    match last:
        case By(All() as each, effect) if isinstance(sentence, If) and _asks_of_each(each, sentence):
            longer: Effect | None = evolve(last, effect=in_order(effect, evolve(sentence, then=By(YOU, sentence.then))))
        case ForEach(_, effect) if _asks_whether_done(sentence) or _is_about_each(last, sentence):
            longer = (inner := _governed(effect, sentence)) and evolve(last, effect=inner)
        case May(action, None) if _depends_on_the_option(action, sentence):
            longer = (inner := _governed(action, sentence)) and evolve(last, action=evolve(inner, words=action.words))
        case MoveTo(verb="counter", edits=(Divert(),)) if isinstance(sentence, If) and referents(last, sentence):
            longer = in_order(last, If(Did(), sentence))  # It goes on from "if the spell is countered this way".
        case If(_, May(MoveTo(zone=Zone.BATTLEFIELD))) if asks_about_it(last) and asks_about_it(sentence):
            longer = in_order(last, _unless_it_entered(sentence))
        case If() if not _asks_whether_done(sentence) and not (asks_about_it(last) and asks_about_it(sentence)):
            longer = _in_its_branch(last, sentence)
        case _:
            return joined
    return longer and in_order(*before, longer)


def _unless_it_entered(case: Effect) -> Effect:
    """A card that one case has put onto the battlefield is no longer there for the next to move."""
    if not (isinstance(case, If) and isinstance(case.condition, Fits) and _takes(case.then)):
        return case
    still_a_card = all_of(case.condition.filter, Not(InZone(Zone.BATTLEFIELD)))
    return evolve(case, condition=evolve(case.condition, filter=still_a_card))


def _asks_of_each(players: All, sentence: If) -> bool:
    """After "any opponent may", it asks only whether one of them did."""
    return bool(_ASKS_OF_EACH.match(sentence.words)) and not players.words.lower().startswith("any ")


def _asks_whether_done(sentence: Effect) -> bool:
    return isinstance(sentence, If) and Did() in walk(sentence.condition)


def _as_a_cost(effect: Effect) -> Effect:
    """What "if you do" or "if you can't" asks about is done in full or not at all (118.12)."""
    if isinstance(effect, By):
        return effect if (inner := _as_a_cost(effect.effect)) is effect.effect else evolve(effect, effect=inner)
    is_several = any(type(child) is Choice and child.least not in (0, 1) for child in children(effect))
    return Demand(effect) if is_several or isinstance(effect, Payment) else effect


def _asks_about_a_coin(effect: Effect) -> bool:
    asked = walk(effect.condition) if isinstance(effect, If) else ()
    return any(isinstance(node, ThisWay) and node.verb in (Flip.verb, Toss.verb) for node in asked)


def _in_its_branch(case: If, sentence: Effect) -> Effect | None:
    """A sentence is still under the "if" before it if it speaks of what happens only in that case."""
    if case.otherwise:
        goes_on = _arrives(case.otherwise) and not _arrives(case.then) and _start(case.then) < _start(case.otherwise)
        if goes_on and referents(case.otherwise, sentence):
            return (longer := _governed(case.otherwise, sentence)) and evolve(case, otherwise=longer)
        return in_order(case, sentence)
    if isinstance(steps_of(case.then)[-1], ChooseWord) and "the chosen" in sentence.words:
        return evolve(case, then=in_order(case.then, sentence))
    if _stands_apart(case, sentence) or (_asks_about_a_coin(case) and _asks_about_a_coin(sentence)):
        return in_order(case, sentence)
    meant = [mention.meaning for _, mention in referents(case.then, sentence)]
    if meant and isinstance(sentence, If) and is_another_case(sentence.condition, case.condition):
        return in_order(case, sentence) if all(isinstance(each, Pronoun) for each in meant) else None
    is_new = any(not isinstance(each, Pronoun) for each in meant)
    asks_who_did = DOERS in walk(sentence) and any(isinstance(node, By) for node in walk(case.then))
    if asks_who_did or (meant and (is_new or _arrives(case.then) or case.condition == Did())):
        return (longer := _governed(case.then, sentence)) and evolve(case, then=longer)
    return in_order(case, sentence) if not meant or isinstance(sentence, If) else None


def _start(effect: Effect) -> int:
    return min((node.at for node in walk(effect) if node.at >= 0), default=-1)


def _stands_apart(case: If, sentence: Effect) -> bool:
    """It asks whether the case did not come about, or speaks only of a target that is there in any case."""
    mentions = referents(case.then, sentence)
    asked = referents(case.then, evolve(sentence, then=in_order(), otherwise=None)) if isinstance(sentence, If) else []
    if asked and isinstance(sentence, If) and all(pronoun.verb for pronoun, _ in asked):
        return isinstance(sentence.condition, Junction) and sentence.condition.need == "none"
    if not mentions or case.condition == Did() or _takes(case.then):
        return False
    is_trailing, asks_anew = case.condition.at > case.then.at, isinstance(sentence, If) and not asked
    is_there_anyway = all(isinstance(each.meaning, Target | Role | Pronoun) for _, each in mentions)
    return is_there_anyway and (is_trailing or asks_anew)


def _depends_on_the_option(action: Effect, sentence: Effect) -> bool:
    """It speaks of something that is there anyway, as what the option would move or take."""
    if not _takes(action) or isinstance(sentence, If):
        return False
    return any(
        not pronoun.player and not pronoun.verb and not isinstance(mention.meaning, Choice | Effect)
        for pronoun, mention in referents(action, sentence)
    )


def _takes(effect: Effect) -> bool:
    return any(isinstance(node, MoveTo | SetController) for node in walk(effect))


def _arrives(effect: Effect) -> bool:
    return any(isinstance(node, MoveTo) and node.zone is Zone.BATTLEFIELD for node in walk(effect))


def _is_about_each(loop: ForEach, sentence: Effect) -> bool:
    """It goes on speaking of one thing, where after the loop there would be several."""
    is_over_objects = is_player(loop.among) is False  # Then a player who was named earlier is the same each time.
    return any(
        not pronoun.plural and not pronoun.words.lower().startswith(("they", "their", "those"))
        for pronoun, meant in referents(loop.effect, sentence)
        if not (is_over_objects and pronoun.player and isinstance(meant.meaning, Pronoun))
    )
