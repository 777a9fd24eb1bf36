"""A permanent that a replacement effect sends to one zone just as something else sends it to another (400.6)."""

from engine.abilities.effects.flow import steps_of
from engine.abilities.effects.zones import MoveTo
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import THIS
from engine.model.events.base import Event
from engine.model.events.zones import Move
from engine.model.questions import Word
from engine.rules.game import Game, Proc
from engine.rules.pipeline import prepares
from engine.rules.replacing import prohibition, why_not
from engine.rules.world import World
from engine.terms.citations.game import GameRule
from engine.terms.zones import Zone


@prepares
def _one_destination(events: list[Event], game: Game) -> Proc[list[Event]]:
    """If its controller prefers the replacement effect's zone, the other move is not made."""
    if len(events) < 2 or not game.world.rules(Replace):
        return events
    for move in [each for each in events if isinstance(each, Move)]:
        if move.subject is not None and (other := _rival_zone(move, events, game.world)):
            question = Word(
                player=game.world.controller(move.subject),
                prompt=f"{game.name(move.subject)} would go to two zones at once. Choose which.",
                rule=GameRule.TWO_DESTINATIONS,
                source=move.subject,
                options=(move.to.value, other.value),
            )
            if (yield from game.ask(question)) == other.value:
                events = [each for each in events if each is not move]
    return events


def _rival_zone(move: Move, events: list[Event], world: World) -> Zone | None:
    """Where the object's own effect puts it, in place of another of these events."""
    for rule in world.rules(Replace):
        if rule.source == move.subject and rule.change.cancels and rule.change.afterward:
            first = next(iter(steps_of(rule.change.afterward)), None)
            if isinstance(first, MoveTo) and first.what == THIS and first.zone is not move.to:
                replaced = (each for each in events if each is not move and not why_not(rule, each, world))
                if any(not prohibition(each, world) for each in replaced) and not prohibition(move, world):
                    return first.zone
    return None
