"""Which enchantment put a permanent onto the battlefield, for the linked ability that asks (607.2c)."""

from engine.model.events.base import Event
from engine.model.events.zones import Move
from engine.rules.game import Game
from engine.rules.moving import on_entering, with_mark
from engine.rules.scope import marked_with, relation
from engine.rules.world import World

_RETURNED_BY = "returned by"


@on_entering
def _remember_the_enchantment(event: Move, game: Game, world: World) -> Event:
    source = None if game.cause.source is None or event.subject is None else world.get(game.cause.source)
    is_other = source is not None and source.id != event.subject and source.is_a("Enchantment")
    return with_mark(event, _RETURNED_BY, game.cause.source) if is_other else event


relation(_RETURNED_BY)(marked_with(_RETURNED_BY))
