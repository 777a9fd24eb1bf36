"""Which targets a spell or ability needs, and which are legal (115)."""

from collections.abc import Iterator

from attrs import evolve

from engine.abilities.conditions import Fits, Junction, Paid
from engine.abilities.effects.flow import If, Modal
from engine.abilities.effects.stack import Modes
from engine.abilities.filters import HasColor, HasType, IsPlayer, Not, Relation, Status, all_of, conjuncts, places
from engine.abilities.node import Ability, Condition, Node, children, walk
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import THIS, Remembered, Target
from engine.abilities.spells import CastWith
from engine.model.context import Context
from engine.model.refusal import Refusal
from engine.rules.casting.target_for_each import changed_hands, left_out, one_each
from engine.rules.permissions import allowed, barred, heeds
from engine.rules.reading.selectors import everything
from engine.rules.scope import Scope
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule
from engine.terms.english import counted
from engine.terms.mana import COLOR_NAMES
from engine.terms.memo import by_identity

heeds("be targeted", "be targeted despite hexproof", "be targeted despite shroud")
_HEXPROOF = (CastingRule.HEXPROOF, CastingRule.HEXPROOF_FROM)  # 702.11e


def nodes_in_use(node: Node, modes: tuple[int, ...] | None, paid: tuple[str, ...] | None = None) -> Iterator[Node]:
    """Without the modes that were not chosen, and for a spell the text about costs that were not paid (601.2c)."""
    yield node
    below: list[Node] = children(node)
    if isinstance(node, Modal) and modes is not None:
        below = [node.modes[mode] for mode in dict.fromkeys(modes)]
    elif isinstance(node, If) and paid is not None and (taken := _settled_by(node.condition, paid)) is not None:
        below = [branch] if (branch := node.then if taken else node.otherwise) else []
    for child in below:
        if not isinstance(child, Ability | Delay):
            yield from nodes_in_use(child, modes, paid)


def _settled_by(condition: Condition, paid: tuple[str, ...]) -> bool | None:
    match condition:
        case Paid(keyword):
            return keyword in paid
        case Fits(subject, CastWith(keyword)) if subject == THIS:
            return keyword in paid
        case Junction("none", (part,)) if (inner := _settled_by(part, paid)) is not None:
            return not inner
    return None


def targets_in(effect: Node, modes: tuple[int, ...] = (), paid: tuple[str, ...] | None = None) -> list[Target]:
    """Each instance of the word "target" that is in use, in the order of the text."""
    used = {node.slot for node in nodes_in_use(effect, modes, paid) if isinstance(node, Target | Remembered)}
    found = {each.slot: each for each in nodes_in_use(effect, modes) if isinstance(each, Target) and each.slot in used}
    for modal in (node for node in nodes_in_use(effect, ()) if isinstance(node, Modal)):
        for place, mode in enumerate(modes):
            for target in targets_in(modal.modes[mode]) if (earlier := modes[:place].count(mode)) else ():
                found[again(target.slot, earlier)] = evolve(target, slot=again(target.slot, earlier))
    apart = any(isinstance(node, Modes) and node.different_players for node in nodes_in_use(effect, ()))
    return [
        evolve(found[slot], other=True) if apart and _is_a_player(found[slot]) else found[slot]
        for slot in sorted(found)
    ]


def _is_a_player(target: Target) -> bool:
    return places(target.filter) == {None}


def again(slot: str, earlier: int) -> str:
    """A mode that is chosen again has targets of its own (700.2d)."""
    return f"{slot} {earlier}"


def targets_for(stacked: int | None, effect: Node, context: Context) -> list[Target]:
    return targets_in(effect, context.modes, context.paid if stacked == context.source else None)


def why_illegal(world: World, stacked: int | None, target: Target, context: Context, id: int) -> Refusal | None:
    """Why `id` is not a legal target for this word of the spell or ability `stacked`."""
    if id == stacked:
        return Refusal(CastingRule.TARGETS_ITSELF, f"{world.name(id)} can't target itself")
    if not world.exists(id):
        return Refusal(CastingRule.LEGAL_TARGET, f"{world.name(id)} is no longer there")
    if not _fits(world, stacked, target, context, id):
        return _misfit(Scope(world, context), target, id)
    if refusal := changed_hands(target, Scope(world, context), id):
        return refusal
    if target.other and any(id in chosen for slot, chosen in context.targets.items() if slot < target.slot):
        return Refusal(CastingRule.SAME_TARGET, f"{world.name(id)} is a target already, and this one must be another")
    if stacked is None:
        return None
    ignored: tuple[str, ...] = _HEXPROOF if allowed(world, "be targeted despite hexproof", id, stacked) else ()
    if allowed(world, "be targeted despite shroud", id, stacked):
        ignored += (CastingRule.SHROUD,)
    return barred(world, "be targeted", id, stacked, rule=CastingRule.LEGAL_TARGET, ignoring=ignored)


def _misfit(scope: Scope, target: Target, id: int) -> Refusal:
    """Says which fact stands in the way, where that is not plain to see."""
    name, it, failed = scope.board.name, scope.known(id), scope.failure(target.filter, id)
    rule, fact = CastingRule.LEGAL_TARGET, ""
    match failed.part if isinstance(failed, Not) else failed:
        case Relation("controller" | "owner" as kind) if it:
            holder = f"{name(it.controller)} controls" if kind == "controller" else f"{name(it.object.owner)} owns"
            fact = f": {holder} it, and “you” is {name(scope.you)}"
        case IsPlayer() if it is None:
            fact = f": “you” is {name(scope.you)}"
        case Status("with a single target") if it:
            number = len(it.object.context.all_targets) if it.object.context else 0
            rule, fact = CastingRule.SINGLE_TARGET, f": it has {counted(number, 'target')}"
        case HasType(word):
            fact = f": it {'has' if isinstance(failed, Not) else 'does not have'} the type {word}"
        case HasColor(color):
            fact = f": it {'is' if isinstance(failed, Not) else 'is not'} {COLOR_NAMES[color]}"
    return Refusal(rule, f"{name(id)} does not fit “{target.words or 'target'}”{fact}")


def nearest_miss(world: World, stacked: int, effect: Node, context: Context) -> Refusal | None:
    """For a word "target" with no legal choice: why the one that comes closest is not legal."""
    scope = Scope(world, context)
    for target in targets_for(stacked, effect, context):
        options = legal_targets(world, stacked, target, context)
        if (each := one_each(target)) and (refusal := left_out(each, scope, options)):
            return refusal
        if not options:
            parts = conjuncts(target.filter)
            others = [id for id in everything(parts[0], scope) if id != stacked]
            best = max(others, key=lambda id: sum(scope.matches(part, id) for part in parts), default=None)
            return None if best is None else why_illegal(world, stacked, target, context, best)
    return None


@by_identity
def nested_in(target: Target) -> list[Target]:
    """As the player is in "target card in target player's graveyard"."""
    return [node for node in walk(target.filter) if isinstance(node, Target)]


def _counted_by(target: Target) -> list[Target]:
    """As the player is in "up to X target cards, where X is the number of lands target player controls"."""
    return [node for node in walk(target.most) if isinstance(node, Target)] if isinstance(target.most, Node) else []


def most_targets(world: World, stacked: int | None, target: Target, context: Context) -> int | None:
    """A target inside that number that is still to be chosen may be any legal one."""
    inner = next((each for each in _counted_by(target) if each.slot not in context.targets), None)
    if inner is None:
        return None if target.most is None else Scope(world, context).count(target.most)
    tries = (context.targets.set(inner.slot, (each,)) for each in legal_targets(world, stacked, inner, context))
    return max((most_targets(world, stacked, target, evolve(context, targets=each)) or 0 for each in tries), default=0)


def too_many(world: World, stacked: int | None, earlier: list[Target], last: Target, aimed: Context) -> Refusal | None:
    """The choice for the word `last` must allow as many earlier targets as were chosen."""
    for target in (each for each in earlier if last in _counted_by(each)):
        if len(aimed.targets[target.slot]) > (most := most_targets(world, stacked, target, aimed) or 0):
            return Refusal(CastingRule.TARGETS, f"that choice allows only {counted(most, 'other target')}")
    return None


def _fits(world: World, stacked: int | None, target: Target, context: Context, id: int) -> bool:
    """A target inside its description that is still to be chosen may be any legal one."""
    inner = next((each for each in nested_in(target) if each.slot not in context.targets), None)
    if inner is None:
        return Scope(world, context).matches(target.filter, id)
    tries = (context.targets.set(inner.slot, (each,)) for each in legal_targets(world, stacked, inner, context))
    return any(_fits(world, stacked, target, evolve(context, targets=targets), id) for targets in tries)


def candidates(world: World, target: Target, context: Context) -> list[int]:
    wanted = all_of(*(part for part in conjuncts(target.filter) if not any(isinstance(n, Target) for n in walk(part))))
    return everything(wanted if nested_in(target) else target.filter, Scope(world, context))


def legal_targets(world: World, stacked: int | None, target: Target, context: Context) -> tuple[int, ...]:
    found = candidates(world, target, context)
    return tuple(id for id in found if not why_illegal(world, stacked, target, context, id))
