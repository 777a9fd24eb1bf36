"""Dealing damage, and its results (120)."""

from attrs import evolve

from engine.abilities.effects.damage import DealDamage
from engine.abilities.filters import ANY_TARGET
from engine.model.events.base import Event
from engine.model.events.damage import Damage, LifeLost
from engine.model.events.permanents import CountersRemoved
from engine.model.objects import is_player
from engine.rules.game import Game, Proc
from engine.rules.pipeline import Unfolded, unfolds
from engine.rules.run import Run, proposes
from engine.rules.world import World
from engine.terms.citations.combat import CombatRule


@proposes(DealDamage)
def _deal(effect: DealDamage, run: Run) -> Proc[list[Event]]:
    recipients = yield from run.pick(effect.to, only=ANY_TARGET)
    scope = run.scope
    return [
        Damage(rule=CombatRule.DAMAGE, subject=id, other=known.id, amount=scope.about(id).count(effect.amount))
        for source in scope.select(effect.source)
        if (known := scope.known(source))
        for id in recipients
    ]


@unfolds(Damage)
def _results(event: Damage, game: Game, world: World) -> Unfolded:
    if is_player(event.subject):
        return event, [LifeLost(rule=CombatRule.DAMAGE_TO_PLAYER, player=event.subject, amount=event.amount)]
    hurt = world[event.subject]
    results: list[Event] = []
    if hurt.is_a("Planeswalker"):
        lost = min(event.amount, hurt.object.counters.get("loyalty", 0))
        rule = CombatRule.DAMAGE_TO_PLANESWALKER
        results.append(CountersRemoved(rule=rule, subject=hurt.id, counter="loyalty", amount=lost))
    return evolve(event, marked=hurt.is_a("Creature")), results
