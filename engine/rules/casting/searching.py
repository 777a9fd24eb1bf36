"""Casting a card from a library while searching it (601.3)."""

from engine.abilities.casting import WhileSearching
from engine.model.context import Context
from engine.model.questions import YesNo
from engine.rules.casting.spells import can_cast_now, cast_now
from engine.rules.game import Proc
from engine.rules.permissions import heeds
from engine.rules.run import Run
from engine.terms.citations.casting import CastingRule

heeds(WhileSearching)


def cast_while_searching(run: Run, seen: list[int]) -> Proc[None]:
    """It is cast before anything is found, and waits on the stack for the resolution to end."""
    game, player = run.game, run.actor
    rules = game.world.rules(WhileSearching)
    for id, way in [(id, rule.change.way) for id in seen for rule in rules if rule.covers(game.world, id)]:
        context = Context(id, player)
        if id in game.state.library(player) and can_cast_now(game, player, id, way, context):
            question = YesNo(
                player=player,
                prompt=f"Cast {game.name(id)} while searching?",
                rule=CastingRule.PERMISSION,
                topic="may",
                source=id,
                assumed=False,
            )
            if (yield from game.ask(question)):
                yield from cast_now(game, player, id, way, context)
