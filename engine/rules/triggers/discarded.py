"""Abilities that speak of a discarded card find it again once madness has let it go to the graveyard (400.7k)."""

from attrs import evolve

from engine.model.events.base import Moment
from engine.model.events.zones import Move
from engine.model.state import State
from engine.rules.game import Game, observes
from engine.terms.zones import Zone


@observes
def _follow_madness(game: Game, moment: Moment) -> None:
    for event in moment.events:
        if isinstance(event, Move) and (exiled := event.subject) and _was_left_uncast(event, game.state):
            for stacked in map(game.state.objects.__getitem__, game.state.stack):
                if (context := stacked.context) and context.event and context.event.result == exiled:
                    game.change(stacked.id, context=evolve(context, moved=context.moved.set(exiled, event.result)))


def _was_left_uncast(event: Move, state: State) -> bool:
    """Its own ability moves it out of the exile that it was discarded into."""
    if event.cause is None or event.origin is not Zone.EXILE or event.to is not Zone.GRAVEYARD:
        return False
    discards = (past.event for past in state.this_turn("discard"))
    return any(each.result == event.subject and event.cause.source in each.touched for each in discards)
