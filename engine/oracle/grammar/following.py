"""Whether a sentence is a part of the triggered ability or replacement effect that the one before it creates."""

from attrs import evolve

from engine.abilities.amounts import ThisWay
from engine.abilities.changes import Continuous
from engine.abilities.conditions import Compare, Did, Junction, negated
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.edits import Divert
from engine.abilities.effects.flow import If, May, Sequence, in_order, steps_of
from engine.abilities.effects.triggers import Demand, Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import Not
from engine.abilities.node import Condition, Effect, Node, rewrite_children, walk
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import Choice, Pronoun, Target
from engine.terms.zones import Zone


def followed_by(earlier: Effect, sentence: Effect) -> Effect:
    *before, last = steps_of(earlier) or (earlier,)
    if isinstance(last, PayMana) and isinstance(sentence, If):
        return in_order(*before, Demand(last), sentence)
    if isinstance(last, If) and not last.otherwise and _is_reflexive(sentence) and Did() not in walk(last.condition):
        return in_order(*before, evolve(last, then=in_order(last.then, sentence)))
    return _absorbed(earlier, sentence) or in_order(earlier, sentence)


def _is_reflexive(sentence: Effect) -> bool:
    return isinstance(sentence, If) and sentence.condition == Did() and isinstance(sentence.then, Reflex)


def _absorbed(earlier: Effect, sentence: Effect) -> Effect | None:
    match earlier:
        case Sequence((*before, last)) if longer := _absorbed(last, sentence):
            return evolve(earlier, parts=(*before, longer))
        case If(condition) if isinstance(sentence, If) and is_another_case(sentence.condition, condition):
            return None
        case If(_, then, None) if longer := _absorbed(then, sentence):
            return evolve(earlier, then=longer)
        case Reflex(delay) if not _is_the_alternative(sentence, delay):
            return evolve(earlier, trigger=_longer(delay, sentence))
        case Continuous(_, (Delay(),)) if _stands_alone(sentence, earlier):
            return None
        case Continuous(_, (Delay() as delay,)) if delay.at < delay.effect.at or _waits_for(sentence, delay):
            longer_delay = _longer(evolve(delay, words=earlier.words), sentence)
            return evolve(earlier, changes=(longer_delay,), words=longer_delay.words)
        case Continuous(None, (Replace(afterward=Effect() as instead) as change,)) if _speaks_of(sentence, change):
            return evolve(earlier, changes=(evolve(change, afterward=followed_by(instead, sentence)),))
    return None


def is_another_case(one: Condition, other: Condition) -> bool:
    """They ask about the same thing, and want different answers."""
    return one == negated(other) or (one != other and _what_is_asked(one) == _what_is_asked(other) != Did())


def _what_is_asked(node: Node) -> Node:
    match node:
        case Junction("none", (denied,)) | Not(denied):
            return _what_is_asked(denied)
        case Compare():
            return evolve(node, operator="=", right=0)
    return rewrite_children(node, _what_is_asked)


def _speaks_of(sentence: Effect, change: Replace) -> bool:
    """It asks whether something was done instead, or speaks of the cards that this will move or bring up."""
    has_cards = any(isinstance(node, Choice | Divert) for node in walk(change))
    return any(node == Did() or (has_cards and isinstance(node, Pronoun)) for node in walk(sentence))


def _stands_alone(sentence: Effect, delaying: Continuous) -> bool:
    """It has a target of its own, or is a second ability that lasts as the first does."""
    if isinstance(sentence, Continuous) and isinstance(sentence.changes[0], Delay):
        return sentence.duration is not None and delaying.duration is not None
    return not isinstance(sentence, If) and any(isinstance(node, Target) for node in walk(sentence))


def _longer(delay: Delay, sentence: Effect) -> Delay:
    return evolve(delay, effect=followed_by(delay.effect, sentence), words=f"{delay.words}. {sentence.words}")


def _is_the_alternative(sentence: Effect, delay: Delay) -> bool:
    """ "When you do, ... If you don't, ..."."""
    has_option = any(isinstance(node, May) for node in walk(delay.effect))
    return isinstance(sentence, If) and sentence.condition == negated(Did()) and not has_option


def _waits_for(sentence: Effect, delay: Delay) -> bool:
    """It asks how the delayed instruction went, or speaks of what that will put onto the battlefield."""
    outcomes = (Did(), ThisWay(getattr(delay.effect, "verb", "")))
    if isinstance(sentence, If) and any(node in outcomes for node in walk(sentence.condition)):
        return True
    arrives = any(isinstance(node, MoveTo) and node.zone is Zone.BATTLEFIELD for node in walk(delay.effect))
    return arrives and any(isinstance(node, Pronoun) and not node.player for node in walk(sentence))
