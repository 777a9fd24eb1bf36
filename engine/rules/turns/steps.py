"""The steps of a turn, and their turn-based actions (500, 703)."""

from collections.abc import Callable

from attrs import evolve

from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import InZone
from engine.abilities.selectors import Choice
from engine.model.context import Context
from engine.model.events.base import Cause, Event
from engine.model.events.game import DamageRemoved, StepBegan, TurnBegan
from engine.model.events.mana import ManaLost
from engine.model.events.permanents import Untapped
from engine.model.events.zones import Draw
from engine.model.state import Turn
from engine.rules.game import Game, Proc
from engine.rules.layers.lasting import ended
from engine.rules.permissions import barred, heeds
from engine.rules.pipeline import perform
from engine.rules.run import Run
from engine.terms.citations.game import GameRule
from engine.terms.english import counted
from engine.terms.registry import Registry
from engine.terms.zones import STEPS, TurnStep, Zone

heeds("untap as usual")
HAND_SIZE = 7

turn_based: Registry[TurnStep, Callable[[Game], Proc[None]]] = Registry()
takes_place: Registry[TurnStep, Callable[[Game], bool]] = Registry()
"""For a step that is not part of every turn."""


def next_step(game: Game, *, repeat: bool = False) -> Proc[None]:
    with game.caused_by(Cause("turn-based")):
        pools = (each for each in game.state.players if each.pool)
        yield from perform(
            game, [ManaLost(rule=GameRule.MANA_EMPTIES, player=each.id, mana=each.pool) for each in pools]
        )
    turn = game.state.turn
    ahead = [turn.step, *turn.ahead] if repeat else list(turn.ahead)
    while ahead and ahead[0] in takes_place and not takes_place[ahead[0]](game):
        del ahead[0]
    if ahead:
        yield from begin_step(game, evolve(turn, step=ahead[0], ahead=tuple(ahead[1:])))
    else:
        active = game.state.turn_order((turn.active + 1) % len(game.state.players))[0]
        yield from begin_step(game, Turn(turn.number + 1, active, STEPS[0], STEPS[1:]))


def begin_step(game: Game, turn: Turn) -> Proc[None]:
    with game.caused_by(Cause("turn-based", controller=turn.active)):
        if turn.step is TurnStep.UNTAP:
            settled = tuple(it.id for it in game.world.permanents(turn.active) if it.object.summoning_sick)
            yield from game.commit([TurnBegan(rule=GameRule.STEP, player=turn.active, turn=turn, settled=settled)])
        yield from game.commit([StepBegan(rule=GameRule.STEP, player=turn.active, turn=turn)])
        if turn.step in turn_based:
            yield from turn_based[turn.step](game)


@turn_based(TurnStep.UNTAP)
def _untap(game: Game) -> Proc[None]:
    world, active = game.world, game.state.turn.active
    tapped = [
        it.id for it in world.permanents(active) if it.object.tapped and not barred(world, "untap as usual", it.id)
    ]
    yield from perform(game, [Untapped(rule=GameRule.UNTAP, subject=id, player=active) for id in tapped])


takes_place(TurnStep.DRAW)(lambda game: game.state.turn.number > 1 or len(game.state.players) > 2)  # 103.8a


@turn_based(TurnStep.DRAW)
def _draw(game: Game) -> Proc[None]:
    yield from perform(game, [Draw(rule=GameRule.DRAW, player=game.state.turn.active)])


@turn_based(TurnStep.CLEANUP)
def _clean_up(game: Game) -> Proc[None]:
    active = game.state.turn.active
    if (excess := len(game.state.zone(Zone.HAND, active)) - HAND_SIZE) > 0:
        cards = Choice(InZone(Zone.HAND), excess, excess, words=f"{counted(excess, 'card')} to discard")
        run = Run(game, Context(controller=active))
        discards = yield from run.propose(MoveTo(cards, Zone.GRAVEYARD, "discard"))
        yield from run.perform(evolve(event, rule=GameRule.HAND_SIZE) for event in discards)
    rule = GameRule.CLEANUP
    hurt = (id for id in game.state.zone(Zone.BATTLEFIELD) if game.state.objects[id].damage)
    events: list[Event] = [DamageRemoved(rule=rule, subject=id) for id in hurt]
    events += [
        ended(each, rule) for each in game.state.effects if each.effect.duration and each.effect.duration.this_turn
    ]
    yield from game.commit(events)
