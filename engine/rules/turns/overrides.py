"""What the judge does by hand. It takes the same path as any other change."""

from engine.abilities.amounts import X
from engine.abilities.effects.flow import ByHand
from engine.abilities.node import walk
from engine.model.actions import Action, ApplyEffect, MoveCard
from engine.model.context import Context
from engine.model.events.base import Cause
from engine.model.events.effects import LineNotRun
from engine.model.questions import HandWork
from engine.rules.casting.announcing import announce
from engine.rules.game import Game, Proc
from engine.rules.moving import move
from engine.rules.pipeline import perform
from engine.rules.run import Run, runs
from engine.rules.turns.actions import takes
from engine.terms.citations.effects import EffectRule
from engine.terms.zones import Zone


@takes(ApplyEffect)
def _apply(action: ApplyEffect, game: Game) -> Proc[None]:
    context = Context(controller=action.player)
    context = yield from announce(game, None, action.effect, context, has_x=X in walk(action.effect))
    yield from Run(game, context).do(action.effect)


@takes(MoveCard)
def _move(action: MoveCard, game: Game) -> Proc[None]:
    traits = {"controller": action.player} if action.to is Zone.BATTLEFIELD else {}
    yield from perform(game, [move(game, action.card, action.to, rule=None, **traits)])  # type: ignore[arg-type]


@runs(ByHand)
def _by_hand(effect: ByHand, run: Run) -> Proc[None]:
    game, source, rule = run.game, run.context.source, EffectRule.INSTRUCTION
    prompt = f"Carry out this unread line by hand: “{effect.line}”"
    actions = yield from game.ask(HandWork(player=run.you, prompt=prompt, rule=rule, source=source, line=effect.line))
    yield from game.commit([LineNotRun(rule=rule, subject=source, line=effect.line, by_hand=actions is not None)])
    for action in actions or ():
        assert isinstance(action, Action)
        with game.caused_by(Cause("judge", source, action.player, game.cause.event)):
            yield from takes[action.__class__](action, game)
