"""The cleanup step (514)."""

from attrs import evolve

from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import InZone, Relation, all_of
from engine.abilities.selectors import YOU, Choice
from engine.abilities.turns import HandSize
from engine.model.context import Context
from engine.model.events.base import Event
from engine.model.events.game import DamageRemoved
from engine.rules.game import Game, Proc
from engine.rules.layers.lasting import ended
from engine.rules.permissions import heeds
from engine.rules.run import Run
from engine.rules.turns.steps import turn_based
from engine.rules.world import World
from engine.terms.citations.game import GameRule
from engine.terms.english import counted
from engine.terms.zones import TurnStep, Zone

heeds(HandSize)
_USUAL_HAND_SIZE = 7
_OWN_HAND = all_of(InZone(Zone.HAND), Relation("owner", YOU))


def maximum_hand_size(world: World, player: int) -> int | None:
    size: int | None = _USUAL_HAND_SIZE
    for rule in world.rules(HandSize):
        if rule.covers(world, player):
            amount = None if rule.change.amount is None else rule.scope(world).about(player).amount(rule.change.amount)
            if not rule.change.relative:
                size = amount
            elif size is not None and amount is not None:
                size += amount
    return None if size is None else max(0, size)


@turn_based(TurnStep.CLEANUP)
def _clean_up(game: Game) -> Proc[None]:
    for player in game.state.active_players:
        yield from _discard_down(game, player)
    state, rule = game.state, GameRule.CLEANUP
    hurt = (id for id in state.zone(Zone.BATTLEFIELD) if state.objects[id].damage)
    events: list[Event] = [DamageRemoved(rule=rule, subject=id) for id in hurt]
    events += [ended(each, rule) for each in state.effects if each.effect.duration and each.effect.duration.this_turn]
    yield from game.commit(events)


def _discard_down(game: Game, player: int) -> Proc[None]:
    size = maximum_hand_size(game.world, player)
    if size is not None and (excess := len(game.state.zone(Zone.HAND, player)) - size) > 0:
        cards = Choice(_OWN_HAND, excess, excess, words=counted(excess, "card"))
        run = Run(game, Context(controller=player))
        discards = yield from run.propose(MoveTo(cards, Zone.GRAVEYARD, "discard"))
        yield from run.perform(evolve(event, rule=GameRule.HAND_SIZE) for event in discards)
