"""The choices made as something is put on the stack: modes, X and targets (601.2b, c)."""

from collections.abc import Iterable
from functools import partial
from itertools import combinations, filterfalse, islice
from math import comb

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.casting import MustTarget
from engine.abilities.effects.flow import Modal
from engine.abilities.effects.stack import Modes, Share
from engine.abilities.limits import MOST_X, LimitX, MostX
from engine.abilities.node import Ability, Effect, Node, Quantity, children, walk
from engine.abilities.selectors import Remembered, Target
from engine.abilities.spells import AsCast
from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.draft import one_by_one
from engine.model.events.base import Event
from engine.model.events.stack import SHARES, Announced, BecameTarget
from engine.model.events.zones import Move
from engine.model.objects import GameObject
from engine.model.questions import MAX_CHOICES_TRIED, Divide, Number, Pick
from engine.model.refusal import Refusal
from engine.rules.casting.choosers import left_to_chance, settle_chooser
from engine.rules.casting.modes import choose_modes, modal_in, mode_key, open_modes
from engine.rules.casting.required_targets import unmet
from engine.rules.casting.target_for_each import first_of_each, left_out, one_each, why_not_one_each, with_holders
from engine.rules.casting.targets import (
    candidates,
    legal_targets,
    most_targets,
    nested_in,
    nodes_in_use,
    targets_for,
    too_many,
    why_illegal,
)
from engine.rules.game import Game, Proc
from engine.rules.permissions import heeds
from engine.rules.reading.jointly import joint_check
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, counts
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule
from engine.terms.errors import LimitError
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

_MOST_SIFTED = 30
"""With more options than this for one word "target", those that leave the later words no choice are offered too."""

heeds(MostX)


def ability_object(game: Game, ability: Ability, context: Context) -> GameObject:
    """It has its text, and no other characteristic (405.4)."""
    id, player = game.new_id(), Scope(game.world, context).you
    return GameObject(
        id=id,
        card=id,
        owner=player,
        controller=player,
        zone=Zone.STACK,
        kind="activated" if isinstance(ability, Activated) else "triggered",
        values=Characteristics(),
        ability=ability,
        context=context,
    )


def put_on_stack(game: Game, ability: Ability, context: Context, rule: str) -> Proc[int]:
    new = ability_object(game, ability, context)
    yield from game.commit([Move(rule=rule, origin=None, becomes=new, player=new.controller)])
    return new.id


def can_announce(game: Game, stacked: int | None, effect: Effect, context: Context) -> bool:
    """Whether legal modes and targets exist."""
    if (modal := modal_in(effect)) and not _open_modes(game, stacked, modal, context):
        return Scope(game.world, context).count(modal.least) == 0
    return _can_target(game.world, stacked, targets_for(stacked, effect, evolve(context, modes=())), context)


def _open_modes(game: Game, stacked: int | None, modal: Modal, context: Context) -> list[int]:
    return open_modes(game, modal, context, lambda mode: can_announce(game, stacked, mode, context))


def _can_target(world: World, stacked: int | None, targets: list[Target], context: Context) -> bool:
    if not targets:
        return True
    scope, (first, *later) = Scope(world, context), targets
    options, least = legal_targets(world, stacked, first, context), scope.count(first.least)
    if (each := one_each(first)) and left_out(each, scope, options):
        return False
    sizes = [least] if least or not later or not options else [0, 1]
    for tried, chosen in enumerate(chosen for size in sizes for chosen in _together(first, scope, options, size)):
        if tried > MAX_CHOICES_TRIED:
            raise LimitError("There are too many ways to choose the targets, so the engine cannot tell.")
        if _can_target(world, stacked, later, _aimed(context, first, chosen)):
            return True
        if not any(_hangs_on(each, first) for each in later):
            break
    return False


def _hangs_on(later: Target, first: Target) -> bool:
    """Whether the choice for the first word can make a difference to the later one."""
    speaks_of_it = any(isinstance(node, Target | Remembered) and node.slot == first.slot for node in walk(later))
    return later.other or speaks_of_it


def _together(target: Target, scope: Scope, options: tuple[int, ...], size: int) -> Iterable[tuple[int, ...]]:
    """The choices that fit the word as a whole. With too many to try, that is left for when they are chosen."""
    if size > len(options):
        return ()
    check, choices = joint_check(target.filter, scope), combinations(options, size)
    return filterfalse(check, choices) if check and comb(len(options), size) <= MAX_CHOICES_TRIED else choices


def _aimed(context: Context, target: Target, chosen: tuple[int, ...]) -> Context:
    return evolve(context, targets=context.targets.set(target.slot, chosen))


def choose_x(
    game: Game,
    context: Context,
    source: int | None,
    *,
    least: int = 0,
    most: int | None = None,
    rule: str = CastingRule.X,
) -> Proc[Context]:
    player = Scope(game.world, context).actor
    most = min((each for each in (most, context.numbers.get(MOST_X)) if each is not None), default=None)
    question = Number(
        player=player, prompt="Choose a value for X.", rule=rule, topic="x", source=source, least=least, most=most
    )
    return context.with_number("x", (yield from game.ask(question)))


def announce(
    game: Game, stacked: int | None, effect: Effect, context: Context, *, has_x: bool = False, least_x: int = 0
) -> Proc[Context]:
    """`stacked` is None for an effect that the judge applies."""
    player, modal = Scope(game.world, context).you, modal_in(effect)
    if has_x:
        context = yield from choose_x(game, context, stacked, least=least_x)
    if modal:
        context = yield from choose_modes(game, stacked, modal, context, _open_modes(game, stacked, modal, context))
    targets = targets_for(stacked, effect, context)
    totals = _totals(effect, context)
    for place, target in enumerate(targets):
        total = Scope(game.world, context).count(totals[target.slot]) if target.slot in totals else None
        chooser, context = yield from settle_chooser(game, stacked, effect, target, context)
        chosen = yield from _choose_targets(game, stacked, targets, place, context, total, chooser)
        context = with_holders(target, Scope(game.world, _aimed(context, target, chosen)))
        if total and chosen:
            if any(context.targets[each.slot] for each in targets[:place] if each.slot in totals):
                raise LimitError("The engine does not play two divisions in one spell or ability.")
            context = yield from _divide(game, stacked, chosen, total, context)
    if game.world.rules(MustTarget):
        used = (target for target in targets if context.targets.get(target.slot))
        possible = (id for target in used for id in legal_targets(game.world, stacked, target, context))
        yield from game.require(unmet(game.world, stacked, possible, context.all_targets))
    if stacked is not None and (context.modes or has_x or context.paid or context.all_targets):
        rule = CastingRule.TARGETS if context.all_targets else CastingRule.ANNOUNCE
        once = isinstance(modal, Modes) and modal.fresh == "ever"
        spent = tuple(mode_key(modal, mode) for mode in context.modes) if modal and once else ()
        announced = Announced(rule=rule, subject=stacked, player=player, context=context, uses_up=spent)
        yield from game.commit([announced, *became_targets(stacked, player, context.all_targets)])
    return context


def with_noted(context: Context, world: World, *parts: Node, only: str = "") -> Context:
    """Settles the numbers that are asked for "as you cast this spell" or "as you activate this ability".

    Their names must begin with `only`.
    """
    for node in (each for part in parts for each in _noted_in(part) if each.name.startswith(only)):
        context = context.with_number(node.name, Scope(world, context).amount(node.amount))
    return context


@by_identity
def _noted_in(part: Node) -> list[AsCast]:
    return [node for node in walk(part) if isinstance(node, AsCast)]


def became_targets(stacked: int, controller: int, ids: Iterable[int]) -> list[Event]:
    rule = CastingRule.TARGETS
    return [BecameTarget(rule=rule, subject=id, other=stacked, player=controller) for id in dict.fromkeys(ids)]


def _totals(effect: Effect, context: Context) -> dict[str, Quantity]:
    """What is divided among the targets of each slot."""
    return {
        target.slot: share.total
        for node in nodes_in_use(effect, context.modes, context.paid)
        for share in children(node)
        if isinstance(share, Share)
        for target in children(node)
        if isinstance(target, Target | Remembered)
        and (isinstance(target, Target) or not any(isinstance(each, Target) for each in children(node)))
    }


def _divide(game: Game, stacked: int | None, among: tuple[int, ...], total: int, context: Context) -> Proc[Context]:
    question = Divide(
        player=Scope(game.world, context).you,
        prompt=f"Divide {total} among the targets.",
        rule=CastingRule.DIVIDE,
        topic="divide",
        source=stacked,
        among=among,
        total=one_by_one(total, "to divide"),
        least=1,
    )
    shares = (yield from game.ask(question)) if len(among) <= total else (1,) * total
    return context.with_objects(
        SHARES, tuple(id for id, share in zip(among, shares, strict=False) for _ in range(share))
    )


@counts(Share)
def _share(node: Share, scope: Scope) -> int:
    return scope.context.objects.get(SHARES, ()).count(scope.candidate)


def _why_not_next(
    world: World, stacked: int | None, earlier: list[Target], target: Target, context: Context, id: int
) -> Refusal | None:
    """It must be legal, and so must the earlier targets whose description names it."""
    aimed = _aimed(context, target, (id,))
    outer = (each for each in earlier if target in nested_in(each))
    broken = (
        why_illegal(world, stacked, each, aimed, chosen) for each in outer for chosen in context.targets[each.slot]
    )
    refusal = why_illegal(world, stacked, target, context, id) or next(filter(None, broken), None)
    return refusal or too_many(world, stacked, earlier, target, aimed)


def _choose_targets(
    game: Game,
    stacked: int | None,
    targets: list[Target],
    place: int,
    context: Context,
    divided: int | None,
    chooser: int,
) -> Proc[tuple[int, ...]]:
    world, target, later = game.world, targets[place], targets[place + 1 :]
    scope, why_not = Scope(world, context), partial(_why_not_next, world, stacked, targets[:place], target, context)
    options = tuple(id for id in candidates(world, target, context) if not why_not(id))
    limit = most_targets(world, stacked, target, context)
    least, most = scope.count(target.least), len(options) if limit is None else limit
    if divided is not None:
        least, most = min(least, divided), min(most, divided)  # 601.2d
    if least == most == 1 and later:
        fruitful = (id for id in options if _can_target(world, stacked, later, _aimed(context, target, (id,))))
        if len(options) <= _MOST_SIFTED:
            options = tuple(fruitful) or options
        elif any(_hangs_on(each, target) for each in later):
            options = tuple(dict.fromkeys((*islice(fruitful, 1), *options)))
    if world.rules(MustTarget):  # What is required is offered first.
        options = tuple(
            sorted(options, key=lambda id: bool(unmet(world, stacked, options, (*context.all_targets, id))))
        )
    check = joint_check(target.filter, scope, CastingRule.TARGETS)
    assumed = None
    if each := one_each(target):
        check = partial(why_not_one_each, each, scope)
        assumed = None if each.is_optional else first_of_each(each, scope, options)
    words = target.words if target.words.startswith("X ") else target.words[:1].lower() + target.words[1:]
    question = Pick(
        player=chooser,
        prompt=f"Choose {words or 'a target'}.",
        rule=CastingRule.TARGETS,
        topic="targets",
        source=stacked,
        options=options,
        least=least,
        most=most,
        needed_later=sum(scope.count(each.least) for each in later),
        assumed=assumed,
        why_not=why_not,
        check=check,
    )
    chosen = yield from game.ask(left_to_chance(game, question) if target.at_random else question)
    for id in chosen:
        yield from game.require(why_not(id))
    yield from game.require(check(chosen) if check else None)
    if len(set(chosen)) < len(chosen):
        yield from game.require(Refusal(CastingRule.SAME_TARGET, "one word “target” can't name the same thing twice"))
    if not least <= len(chosen) <= max(most, least):
        reason = f"there are not enough legal choices for “{target.words or 'target'}”"
        yield from game.require(Refusal(CastingRule.TARGETS, reason))
    return chosen


@runs(LimitX)
def _limit(effect: LimitX, run: Run) -> None:
    run.context = run.context.with_number(MOST_X, run.scope.count(effect.most))


def with_most_x(world: World, id: int, context: Context) -> Context:
    rules = (rule for rule in world.rules(MostX) if rule.covers(world, id))
    limits = [rule.scope(world).count(rule.change.most) for rule in rules]
    return context.with_number(MOST_X, min(limits)) if limits else context
