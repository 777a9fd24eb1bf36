"""Exchanging cards between zones (701.12d to f)."""

from attrs import evolve

from engine.abilities.effects.swapping import ExchangeCards, ExchangeZones
from engine.model.events.base import Event
from engine.model.events.zones import Move
from engine.model.objects import GameObject
from engine.rules.attachment import can_attach
from engine.rules.game import Proc
from engine.rules.moving import move
from engine.rules.replacing import prohibition
from engine.rules.run import Run, proposes
from engine.terms.citations.effects import SwapRule
from engine.terms.zones import Zone


@proposes(ExchangeZones)
def _exchange_zones(effect: ExchangeZones, run: Run) -> list[Event]:
    game, player = run.game, run.actor
    return [
        move(game, id, to, rule=SwapRule.ZONES, player=player)
        for origin, to in ((effect.first, effect.second), (effect.second, effect.first))
        for id in game.state.zone(origin, player)
    ]


@proposes(ExchangeCards)
def _exchange_cards(effect: ExchangeCards, run: Run) -> Proc[list[Event]]:
    ids = yield from run.pick(effect.first)
    if ids:
        ids += yield from run.pick(effect.second)
    cards = [run.game.state.objects[id] for id in ids]
    if len(cards) != 2:
        reason = "one of the two is missing"
    elif cards[0].owner != cards[1].owner:
        reason = "the two have different owners"
    else:
        moves = [_in_place_of(cards[0], cards[1], run), _in_place_of(cards[1], cards[0], run)]
        if not (reason := next(filter(None, (_obstacle(each, run) for each in moves)), "")):
            return list(moves)
    yield from run.game.note(f"Nothing is exchanged, since {reason}", SwapRule.INCOMPLETE, run.context.source)
    return []


def _in_place_of(card: GameObject, other: GameObject, run: Run) -> Move:
    """It takes the other's place on whatever that is attached to (701.12e)."""
    event = move(run.game, card.id, other.zone, rule=SwapRule.CARDS, player=run.actor)
    if other.zone is not Zone.BATTLEFIELD:
        return event
    return evolve(event, becomes=evolve(event.becomes, controller=run.actor, attached_to=other.attached_to))


def _obstacle(event: Move, run: Run) -> str:
    base, name, host = run.game.world, run.game.name(event.subject), event.becomes.attached_to
    world = base.with_entering(event) if event.to is Zone.BATTLEFIELD else base
    if host is not None and not can_attach(world, event.result, host):
        return f"{name} can't be attached to {base.name(host)}"
    return f"{name} can't go there" if prohibition(event, world, base) else ""
