"""Which targets a spell or ability needs, and which are legal (115)."""

from collections.abc import Iterator

from engine.abilities.effects.flow import Modal
from engine.abilities.node import Ability, Node, children
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import Target
from engine.model.context import Context
from engine.model.refusal import Refusal
from engine.rules.permissions import barred, heeds
from engine.rules.reading.selectors import everything
from engine.rules.scope import Scope
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule

heeds("be targeted")


def targets_in(effect: Node, modes: tuple[int, ...] = ()) -> list[Target]:
    """Each instance of the word "target" in the chosen modes, in the order of the text."""
    return sorted({target.slot: target for target in _targets(effect, modes)}.values(), key=lambda target: target.slot)


def _targets(node: Node, modes: tuple[int, ...]) -> Iterator[Target]:
    if isinstance(node, Target):
        yield node
    for child in [node.modes[mode] for mode in modes] if isinstance(node, Modal) else children(node):
        if not isinstance(child, Ability | Delay):
            yield from _targets(child, modes)


def why_illegal(world: World, stacked: int | None, target: Target, context: Context, id: int) -> Refusal | None:
    """Why `id` is not a legal target for this word of the spell or ability `stacked`."""
    name = world.name(id)
    if id == stacked:
        return Refusal(CastingRule.TARGETS_ITSELF, f"{name} can't target itself")
    if not world.exists(id):
        return Refusal(CastingRule.LEGAL_TARGET, f"{name} is no longer there")
    if not Scope(world, context).matches(target.filter, id):
        return Refusal(CastingRule.LEGAL_TARGET, f"{name} does not fit “{target.words or 'target'}”")
    if target.other and any(id in chosen for slot, chosen in context.targets.items() if slot < target.slot):
        return Refusal(CastingRule.SAME_TARGET, f"{name} is a target already, and this one must be another")
    return None if stacked is None else barred(world, "be targeted", id, stacked, rule=CastingRule.LEGAL_TARGET)


def legal_targets(world: World, stacked: int | None, target: Target, context: Context) -> tuple[int, ...]:
    candidates = everything(target.filter, Scope(world, context))
    return tuple(id for id in candidates if not why_illegal(world, stacked, target, context, id))
