"""Reselecting what a creature attacks (508.7)."""

from engine.abilities.effects.combat import Reselect
from engine.abilities.filters import Status
from engine.model.events.base import Event
from engine.model.events.reselecting import Reselected
from engine.model.objects import is_player
from engine.model.questions import Pick
from engine.rules.combat.parties import defenders, guardian
from engine.rules.game import Proc
from engine.rules.run import Run, proposes
from engine.terms.citations.combat import CombatRule


@proposes(Reselect)
def _reselect(effect: Reselect, run: Run) -> Proc[list[Event]]:
    """No restriction or requirement applies (508.7b)."""
    events: list[Event] = []
    for id in (yield from run.pick(effect.attackers, only=Status("attacking"))):
        world, rule = run.game.world, CombatRule.RESELECT
        options = tuple(each for each in defenders(world) if is_player(each) or not effect.players_only)
        prompt = f"Choose what {world.name(id)} is attacking."
        question = Pick(player=run.actor, prompt=prompt, rule=rule, source=run.context.source, options=options)
        for chosen in (yield from run.game.ask(question)) if options else ():
            events.append(Reselected(rule=rule, subject=id, other=chosen, defending=guardian(world, chosen)))
    return events
