"""How far an "if" or a "where X is" reaches into the sentences after its own."""

from collections.abc import Iterator

from attrs import evolve

from engine.abilities.amounts import SETTLED_X, DefinedX, X
from engine.abilities.conditions import Did
from engine.abilities.effects.flow import By, If, Let, May, in_order, steps_of
from engine.abilities.effects.zones import MoveTo
from engine.abilities.node import Ability, Effect, Node, children, substitute, walk
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import All, Pronoun, Target
from engine.oracle.binding import Mention, referents
from engine.oracle.grammar.following import followed_by
from engine.terms.zones import Zone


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
        inner = evolve(step, **{field: settled_once(getattr(step, field))})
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
    """A sentence is still under the "if" before it if it speaks of what happens only in that case."""
    *before, last = steps_of(earlier)
    joined = followed_by(earlier, sentence)
    is_alternative = isinstance(sentence, If) and Did() in walk(sentence.condition)
    if not isinstance(last, If) or last.otherwise or is_alternative or len(steps_of(joined)) == len(before) + 1:
        return joined
    meant = referents(last.then, sentence)
    if not meant:
        return joined
    if any(map(_arises_there, meant)) or Did() == last.condition:
        longer = _governed(last.then, sentence)
        return longer and in_order(*before, evolve(last, then=longer))
    has_own_condition = isinstance(sentence, If)
    return joined if has_own_condition else None


def _arises_there(mention: Mention) -> bool:
    """It was first spoken of there, or was put onto the battlefield there."""
    arrives = any(isinstance(node, MoveTo) and node.zone is Zone.BATTLEFIELD for node in walk(mention.path[0]))
    return arrives or not isinstance(mention.meaning, Pronoun)
