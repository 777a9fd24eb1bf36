"""Drawing on the game's seed."""

from collections.abc import Iterable
from typing import TypeVar

from engine.model.chance import permuted
from engine.rules.game import Game

T = TypeVar("T")


def shuffled(game: Game, items: Iterable[T]) -> list[T]:
    result, seed = permuted(game.state.seed, items)
    game.set(seed=seed)
    return result
