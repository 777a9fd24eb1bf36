"""Casting a card from a library while searching it (601.3)."""

from engine.abilities.casting import Way
from engine.model.questions import YesNo
from engine.rules.casting.spells import can_cast_now, cast_now
from engine.rules.game import Proc
from engine.rules.permissions import allowed, heeds
from engine.rules.run import Run
from engine.terms.citations.casting import CastingRule

_WHILE_SEARCHING = "be cast while searching"
heeds(_WHILE_SEARCHING)


def cast_while_searching(run: Run, seen: list[int]) -> Proc[None]:
    """It is cast before anything is found, and waits on the stack for the resolution to end."""
    game, player, way = run.game, run.actor, Way()
    for id in [id for id in seen if allowed(game.world, _WHILE_SEARCHING, id)]:
        if id in game.state.library(player) and can_cast_now(game, player, id, way, run.context):
            question = YesNo(
                player=player,
                prompt=f"Cast {game.name(id)} while searching?",
                rule=CastingRule.PERMISSION,
                topic="may",
                source=id,
                assumed=False,
            )
            if (yield from game.ask(question)):
                yield from cast_now(game, player, id, way, run.context)
