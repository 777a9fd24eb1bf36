"""Replacement effects on the number of cards drawn apply before any one of the draws (121.2a, 616.1g)."""

from engine.abilities.rule_changes import Replace
from engine.model.events.triggers import DrawSeveral
from engine.model.events.zones import Draw
from engine.rules.game import Game, Proc
from engine.rules.pipeline import perform


def draws(game: Game, player: int, count: int, rule: str) -> Proc[list[Draw]]:
    """The draws to propose, one after another, for an instruction to draw `count` cards."""
    if not count or not any(DrawSeveral.kind in each.change.pattern.kinds for each in game.world.rules(Replace)):
        return [Draw(rule=rule, player=player)] * count
    happened = yield from perform(game, [DrawSeveral(rule=rule, player=player, amount=count)])
    wholes = (each for each in happened if isinstance(each, DrawSeveral))
    return [Draw(rule=rule, player=player, applied=each.applied) for each in wholes for _ in range(each.amount)]
