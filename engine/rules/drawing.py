"""Replacement effects on the number of cards drawn apply before any one of the draws (121.2a, 616.1g)."""

from collections.abc import Iterable
from itertools import repeat

from engine.abilities.rule_changes import Replace
from engine.model.events.triggers import DrawSeveral
from engine.model.events.zones import Draw
from engine.rules.game import Game, Proc
from engine.rules.pipeline import perform

_MOST_IN_VAIN = 100
"""Once the library is empty, each draw that nothing replaces is like the last, so only this many are told."""


def draws(game: Game, player: int, count: int, rule: str) -> Proc[Iterable[Draw]]:
    """The draws to propose, one after another, for an instruction to draw `count` cards."""
    replaced = {kind for each in game.world.rules(Replace) for kind in each.change.pattern.kinds}
    if replaced.isdisjoint((DrawSeveral.kind, Draw.kind)):
        count = min(count, len(game.state.library(player)) + _MOST_IN_VAIN)
    if not count or DrawSeveral.kind not in replaced:
        return repeat(Draw(rule=rule, player=player), count)
    happened = yield from perform(game, [DrawSeveral(rule=rule, player=player, amount=count)])
    wholes = (each for each in happened if isinstance(each, DrawSeveral))
    return (Draw(rule=rule, player=player, applied=each.applied) for each in wholes for _ in range(each.amount))
