"""The choices made as something is put on the stack: modes, X and targets (601.2b, c)."""

from functools import partial

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.effects.flow import Modal
from engine.abilities.node import Ability, Effect, walk
from engine.abilities.selectors import Target
from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.events.stack import Announced, BecameTarget
from engine.model.events.zones import Move
from engine.model.objects import GameObject
from engine.model.questions import Item, Number, Pick, Select
from engine.model.refusal import Refusal
from engine.rules.casting.targets import legal_targets, targets_in, why_illegal
from engine.rules.game import Game, Proc
from engine.rules.scope import Scope
from engine.terms.citations.casting import CastingRule
from engine.terms.zones import Zone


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
    scope = Scope(game.world, context)
    if (modal := _modal_in(effect)) and not any(can_announce(game, stacked, mode, context) for mode in modal.modes):
        return scope.count(modal.least) == 0
    return all(
        len(legal_targets(game.world, stacked, target, context)) >= scope.count(target.least)
        for target in targets_in(effect)
    )


def announce(
    game: Game, stacked: int | None, effect: Effect, context: Context, *, has_x: bool = False
) -> Proc[Context]:
    """`stacked` is None for an effect that the judge applies."""
    player = Scope(game.world, context).you
    if modal := _modal_in(effect):
        context = evolve(context, modes=(yield from _choose_modes(game, stacked, modal, context)))
    if has_x:
        question = Number(player=player, prompt="Choose a value for X.", rule=CastingRule.X, topic="x", source=stacked)
        context = context.with_number("x", (yield from game.ask(question)))
    targets = targets_in(effect, context.modes)
    for place, target in enumerate(targets):
        chosen = yield from _choose_targets(game, stacked, target, targets[place + 1 :], context)
        context = evolve(context, targets=context.targets.set(target.slot, chosen))
    if stacked is not None and (context.modes or has_x or context.paid or context.all_targets):
        rule = CastingRule.TARGETS if context.all_targets else CastingRule.ANNOUNCE
        aimed = dict.fromkeys(context.all_targets)
        events = [BecameTarget(rule=CastingRule.TARGETS, subject=id, other=stacked, player=player) for id in aimed]
        yield from game.commit([Announced(rule=rule, subject=stacked, player=player, context=context), *events])
    return context


def _modal_in(effect: Effect) -> Modal | None:
    return next((node for node in walk(effect) if isinstance(node, Modal)), None)


def _choose_modes(game: Game, stacked: int | None, modal: Modal, context: Context) -> Proc[tuple[int, ...]]:
    scope = Scope(game.world, context)
    question = Select(
        player=scope.you,
        prompt="Choose the modes.",
        rule=CastingRule.MODES,
        topic="modes",
        source=stacked,
        items=tuple(Item(mode.words) for mode in modal.modes),
        least=scope.count(modal.least),
        most=scope.count(modal.most),
        barred=frozenset(n for n, mode in enumerate(modal.modes) if not can_announce(game, stacked, mode, context)),
    )
    modes = tuple(sorted((yield from game.ask(question))))
    if not question.allows(modes) or len(modes) < question.least:
        yield from game.require(Refusal(CastingRule.MODES, "those modes can't be chosen"))
    return modes


def _choose_targets(
    game: Game, stacked: int | None, target: Target, later: list[Target], context: Context
) -> Proc[tuple[int, ...]]:
    world = game.world
    scope, options = Scope(world, context), legal_targets(world, stacked, target, context)
    why_not = partial(why_illegal, world, stacked, target, context)
    question = Pick(
        player=scope.you,
        prompt=f"Choose {target.words or 'a target'}.",
        rule=CastingRule.TARGETS,
        topic="targets",
        source=stacked,
        options=options,
        least=scope.count(target.least),
        most=len(options) if target.most is None else scope.count(target.most),
        needed_later=sum(scope.count(each.least) for each in later),
        why_not=why_not,
    )
    chosen = yield from game.ask(question)
    for id in chosen:
        yield from game.require(why_not(id))
    if len(set(chosen)) < len(chosen):
        yield from game.require(Refusal(CastingRule.SAME_TARGET, "one word “target” can't name the same thing twice"))
    if not question.least <= len(chosen) <= max(question.most, question.least):
        reason = f"there are not enough legal choices for “{target.words or 'target'}”"
        yield from game.require(Refusal(CastingRule.TARGETS, reason))
    return chosen
