"""Facts and events that only a trigger condition or a replacement effect asks for."""

from engine.abilities.patterns import Expends
from engine.model.events.base import Event
from engine.model.events.damage import LifeLost
from engine.model.events.effects import Replaced, Stopped
from engine.model.events.permanents import Unattached
from engine.model.events.stack import Announced, SpellCast
from engine.model.events.zones import Move
from engine.model.objects import is_player
from engine.rules.game import Game
from engine.rules.matching import event_fact
from engine.rules.moving import brings_along
from engine.rules.scope import Scope, tests
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.game import GameRule
from engine.terms.zones import TurnStep, Zone


@event_fact("first draw")
def _is_first_draw(event: Event, scope: Scope) -> bool:
    """Whether it is the first card that the player draws in their draw step, which begins with the turn's draw."""
    if scope.state.turn.step is not TurnStep.DRAW or event.player not in scope.state.active_players:
        return False
    if event.rule == GameRule.DRAW:
        return True
    for earlier in (past.event for past in scope.state.history or () if not 0 < event.index <= past.event.index):
        if "draw" in earlier.kinds and earlier.player == event.player:
            return False
        if isinstance(earlier, Replaced | Stopped) and earlier.original.rule == GameRule.DRAW:
            return True
    return False


@event_fact("crime")
def _is_crime(event: Event, scope: Scope) -> bool:
    """700.13."""
    if not isinstance(event, Announced) or event.player is None:
        return False
    opponents = scope.state.opponents(event.player)
    for id in event.context.all_targets:
        it = scope.board.known(id)
        in_reach = is_player(id) or (it and it.object.zone in (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD))
        if in_reach and scope.board.controller(id) in opponents:
            return True
    return False


@tests(Expends)
def _expends(node: Expends, scope: Scope) -> bool:
    event = scope.context.event
    assert isinstance(event, SpellCast)
    casts = [past.event for past in scope.state.this_turn("cast") if past.event.player == event.player]
    earlier = sum(_spent(each) for each in casts if isinstance(each, SpellCast) and each.index < event.index)
    return earlier < node.total <= earlier + _spent(event)


def _spent(cast: SpellCast) -> int:
    return cast.context.numbers.get("mana spent", 0)


event_fact("paid")(lambda event, scope: isinstance(event, LifeLost) and event.paid)


@brings_along
def _unattached_by_leaving(event: Move, game: Game) -> list[Event]:
    """Leaving the battlefield unattaches it (701.3d). That is worth an event only where an ability could notice."""
    plain = game.state.objects.get(event.subject or 0)
    if plain is None or plain.attached_to is None:
        return []
    noticed = any("unattach" in ability.listens_for for _, ability in game.world.triggers)
    return [Unattached(rule=EffectRule.UNATTACH, subject=plain.id, other=plain.attached_to)] if noticed else []
