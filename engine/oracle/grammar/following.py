"""Whether a sentence is a part of the delayed or reflexive triggered ability that the one before it creates."""

from attrs import evolve

from engine.abilities.changes import Continuous
from engine.abilities.conditions import Did, negated
from engine.abilities.effects.flow import If, May, Sequence, in_order
from engine.abilities.effects.triggers import Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Effect, walk
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import Pronoun
from engine.terms.zones import Zone


def followed_by(earlier: Effect, sentence: Effect) -> Effect:
    return _absorbed(earlier, sentence) or in_order(earlier, sentence)


def _absorbed(earlier: Effect, sentence: Effect) -> Effect | None:
    match earlier:
        case Sequence((*before, last)) if longer := _absorbed(last, sentence):
            return evolve(earlier, parts=(*before, longer))
        case If(_, then, None) if longer := _absorbed(then, sentence):
            return evolve(earlier, then=longer)
        case Reflex(delay) if not _is_the_alternative(sentence, delay):
            return evolve(earlier, trigger=_longer(delay, sentence))
        case Continuous(_, (Delay() as delay,)) if delay.at < delay.effect.at or _waits_for(sentence, delay):
            return evolve(earlier, changes=(_longer(delay, sentence),))
    return None


def _longer(delay: Delay, sentence: Effect) -> Delay:
    return evolve(delay, effect=followed_by(delay.effect, sentence), words=f"{delay.words}. {sentence.words}")


def _is_the_alternative(sentence: Effect, delay: Delay) -> bool:
    """ "When you do, ... If you don't, ..."."""
    has_option = any(isinstance(node, May) for node in walk(delay.effect))
    return isinstance(sentence, If) and sentence.condition == negated(Did()) and not has_option


def _waits_for(sentence: Effect, delay: Delay) -> bool:
    """It asks whether the delayed instruction was done, or speaks of what that will put onto the battlefield."""
    if isinstance(sentence, If) and Did() in walk(sentence.condition):
        return True
    arrives = any(isinstance(node, MoveTo) and node.zone is Zone.BATTLEFIELD for node in walk(delay.effect))
    return arrives and any(isinstance(node, Pronoun) and not node.player for node in walk(sentence))
