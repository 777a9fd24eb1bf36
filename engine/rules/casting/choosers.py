"""Targets that are not chosen by the controller: by another player (601.7), or at random."""

from collections.abc import Iterable

from attrs import evolve

from engine.abilities.effects.flow import By
from engine.abilities.filters import OPPONENT
from engine.abilities.node import Effect, Selector, walk
from engine.abilities.selectors import ACTOR, CHOOSER, YOU, All, Choice, Target
from engine.model.context import Context
from engine.model.questions import Pick
from engine.rules.casting.targets import legal_targets
from engine.rules.chance import shuffled
from engine.rules.game import Game, Proc
from engine.rules.scope import Scope, role
from engine.terms.citations.casting import CastingRule


@role(CHOOSER.name)
def _chooser(scope: Scope) -> Iterable[int]:
    return scope.context.objects.get(CHOOSER.name) or scope.select(All(OPPONENT))


def _subject(effect: Effect, target: Target) -> Selector:
    """Who is told to carry out the instruction that has this target."""
    orders = [node for node in walk(effect) if isinstance(node, By) and target in walk(node.effect)]
    return orders[-1].players if orders else YOU


def settle_chooser(
    game: Game, stacked: int | None, effect: Effect, target: Target, context: Context
) -> Proc[tuple[int, Context]]:
    """Who chooses the target. The context keeps that player if the target's description speaks of them."""
    scope = Scope(game.world, context)
    if not isinstance(target.chooser, Choice):
        chooser = _subject(effect, target) if target.chooser == ACTOR else target.chooser or YOU
        return next(iter(scope.present(chooser)), scope.you), context
    aims = {id: context.with_objects(CHOOSER.name, (id,)) for id in scope.select(All(target.chooser.filter))}
    able = tuple(id for id, aim in aims.items() if legal_targets(game.world, stacked, target, aim)) or tuple(aims)
    question = Pick(
        player=scope.you,
        prompt=f"Which opponent chooses {target.words}?",
        rule=CastingRule.WHICH_OPPONENT,
        source=stacked,
        options=able,
    )
    for player in (yield from game.ask(question)):
        yield from game.note(f"{game.name(player)} is to choose {target.words}", CastingRule.OPPONENT_CHOOSES, stacked)
        return player, aims[player] if CHOOSER in walk(target.filter) else context
    return scope.you, context


def left_to_chance(game: Game, question: Pick) -> Pick:
    """The seed orders the options, so the assumed answer is random, and the judge may still name another."""
    return evolve(question, prompt="Which target does chance pick?", options=tuple(shuffled(game, question.options)))
