"""A word "target" that stands for one target for each of some players (601.2c)."""

from collections.abc import Sequence

from engine.abilities.filters import conjuncts
from engine.abilities.jointly import OneEach
from engine.abilities.selectors import Target
from engine.model.context import Context
from engine.model.refusal import Refusal
from engine.rules.scope import Scope, fits, relation
from engine.terms.citations.casting import CastingRule


def one_each(target: Target) -> OneEach | None:
    return next((part for part in conjuncts(target.filter) if isinstance(part, OneEach)), None)


def _holder(each: OneEach, scope: Scope, id: int) -> int | None:
    return next(iter(relation[each.relation](scope, id)), None)


def _key(target: Target) -> str:
    return f"{target.slot} chosen for"


@fits(OneEach)
def _is_one_of_theirs(each: OneEach, scope: Scope, id: int) -> bool:
    return _holder(each, scope, id) in scope.select(each.players)


def why_not_one_each(each: OneEach, scope: Scope, ids: Sequence[int]) -> Refusal | None:
    holders = [_holder(each, scope, id) for id in ids]
    if twice := [player for player in holders if holders.count(player) > 1]:
        return Refusal(CastingRule.TARGETS, f"there is only one target for {scope.board.name(twice[0])}")
    return left_out(each, scope, ids)


def left_out(each: OneEach, scope: Scope, ids: Sequence[int]) -> Refusal | None:
    """The refusal, if a player who needs a target has none among these."""
    holders = {_holder(each, scope, id) for id in ids}
    lacking = [] if each.is_optional else [player for player in scope.select(each.players) if player not in holders]
    return Refusal(CastingRule.TARGETS, f"it needs a target for {scope.board.name(lacking[0])}") if lacking else None


def first_of_each(each: OneEach, scope: Scope, options: Sequence[int]) -> tuple[int, ...]:
    firsts = {_holder(each, scope, id): id for id in reversed(options)}.values()
    return tuple(id for id in options if id in firsts)


def with_holders(target: Target, scope: Scope) -> Context:
    """Notes which player each target was chosen for."""
    each, context = one_each(target), scope.context
    holders = (_holder(each, scope, id) for id in context.targets[target.slot]) if each else ()
    noted = tuple(player for player in holders if player is not None)
    return context.with_objects(_key(target), noted) if noted else context


def changed_hands(target: Target, scope: Scope, id: int) -> Refusal | None:
    """The refusal, if it is not that player's for whom it stands. A copy may have other opponents than its original."""
    each, context = one_each(target), scope.context
    pairs = zip(context.targets.get(target.slot, ()), context.objects.get(_key(target), ()), strict=False)
    player = dict(pairs).get(id)
    if each is None or player not in scope.select(each.players) or _holder(each, scope, id) == player:
        return None
    name = scope.board.name
    return Refusal(CastingRule.LEGAL_TARGET, f"{name(id)} stands for {name(player)}, who is not its {each.relation}")
