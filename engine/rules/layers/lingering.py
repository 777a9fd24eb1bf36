"""Effects that continue until end of turn after their source has left the battlefield."""

from attrs import evolve

from engine.abilities.changes import END_OF_TURN
from engine.abilities.offers import Lingers
from engine.model.context import Context
from engine.model.events.base import Moment
from engine.model.events.lingering import EffectLingers
from engine.model.state import Lasting
from engine.rules.game import Game, Proc, observes
from engine.rules.permissions import heeds
from engine.terms.citations.layers import LayerRule

heeds(Lingers)


@observes
def _linger(game: Game, moment: Moment) -> Proc[None]:
    left = (game.state.last_known.get(event.subject or 0) for event in moment.events if "leaves" in event.kinds)
    for gone in filter(None, left):
        for ability in gone.values.statics:
            if Lingers() in ability.effect.changes:
                effect = evolve(ability.effect, duration=END_OF_TURN)
                lasting = Lasting(effect, Context(gone.id, gone.controller), gone.object.timestamp)
                yield from game.commit([EffectLingers(rule=LayerRule.ENDS, other=gone.id, lasting=lasting)])
