"""Gaining and losing life (119.3)."""

from engine.abilities.effects.damage import GainLife, LoseLife
from engine.model.events.base import Event
from engine.model.events.damage import LifeGained, LifeLost
from engine.rules.run import Run, proposes
from engine.terms.citations.effects import EffectRule


@proposes(GainLife)
def _gain(effect: GainLife, run: Run) -> list[Event]:
    return [LifeGained(rule=EffectRule.GAIN_LIFE, player=run.actor, amount=run.scope.count(effect.amount))]


@proposes(LoseLife)
def _lose(effect: LoseLife, run: Run) -> list[Event]:
    return [LifeLost(rule=EffectRule.LOSE_LIFE, player=run.actor, amount=run.scope.count(effect.amount))]
