"""Miracle (702.94)."""

from typing import cast

from engine.abilities.ability import Keyword
from engine.abilities.node import Effect
from engine.model.context import Context
from engine.model.events.base import Cause, Moment
from engine.model.events.judge import Assumed
from engine.model.events.zones import Move
from engine.model.state import PAST_NOT_GIVEN
from engine.rules.game import Game, Proc, observes
from engine.rules.permissions import heeds
from engine.rules.run import Run
from engine.terms.citations.casting import CastingRule

heeds("miracle")


@observes
def _first_draw(game: Game, moment: Moment) -> Proc[None]:
    """The keyword's argument is the offer to reveal the card, and what that triggers."""
    for event in moment.events:
        if not isinstance(event, Move) or event.verb != "draw" or not (card := game.world.get(event.result)):
            continue
        offers = [each.argument for each in card.values.all(Keyword) if each.keyword == "miracle"]
        if offers and sum(past.event.player == event.player for past in game.state.this_turn("draw")) == 1:
            if "draw" in cast(frozenset[str], game.state.marks.get(PAST_NOT_GIVEN, ())):
                first = f"this is the first card that {game.name(event.player)} has drawn this turn"
                text = f"The board does not say what was drawn earlier, so it is assumed that {first}"
                yield from game.commit([Assumed(rule=CastingRule.MIRACLE, text=text, subject=card.id)])
            with game.caused_by(Cause("effect", card.id, event.player, event.index)):
                for offer in (each for each in offers if isinstance(each, Effect)):
                    yield from Run(game, Context(card.id, event.player)).do(offer)
