"""Whether a sentence is still governed by the "if" of the one before it."""

from attrs import evolve

from engine.abilities.conditions import Did
from engine.abilities.effects.flow import If, in_order, steps_of
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Effect, walk
from engine.abilities.selectors import Pronoun
from engine.oracle.binding import Mention, referents
from engine.oracle.grammar.following import followed_by
from engine.terms.zones import Zone


def continued(earlier: Effect, sentence: Effect) -> Effect | None:
    """It is, if it speaks of what happens only in that case. None where that is in doubt."""
    *before, last = steps_of(earlier)
    joined = followed_by(earlier, sentence)
    is_alternative = isinstance(sentence, If) and Did() in walk(sentence.condition)
    if not isinstance(last, If) or last.otherwise or is_alternative or len(steps_of(joined)) == len(before) + 1:
        return joined
    meant = referents(last.then, sentence)
    if not meant:
        return joined
    if any(map(_arises_there, meant)) or Did() == last.condition:
        longer = continued(last.then, sentence)
        return longer and in_order(*before, evolve(last, then=longer))
    has_own_condition = isinstance(sentence, If)
    return joined if has_own_condition else None


def _arises_there(mention: Mention) -> bool:
    """It was first spoken of there, or was put onto the battlefield there."""
    arrives = any(isinstance(node, MoveTo) and node.zone is Zone.BATTLEFIELD for node in walk(mention.path[0]))
    return arrives or not isinstance(mention.meaning, Pronoun)
