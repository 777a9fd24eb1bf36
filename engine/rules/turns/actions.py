"""The table of what players can do with priority, and the timing that many of those actions share."""

from collections.abc import Callable
from typing import Any

from engine.model.actions import Special
from engine.model.refusal import Refusal
from engine.rules.game import Game, Proc
from engine.terms.errors import LimitError
from engine.terms.registry import Registry

takes: Registry[type, Callable[[Any, Game], Proc[None]]] = Registry()
special_action: Registry[str, Callable[[Special, Game], Proc[None]]] = Registry()
"""By its verb in a script."""


@takes(Special)
def _special(action: Special, game: Game) -> Proc[None]:
    if action.verb not in special_action:
        raise LimitError(f"The engine does not play the special action “{action.verb}”.")
    return special_action[action.verb](action, game)


def sorcery_timing(game: Game, player: int, rule: str) -> Refusal | None:
    """307.1."""
    state = game.state
    if player not in state.active_players:
        return Refusal(rule, f"it is not {game.name(player)}'s turn")
    if not state.turn.step.is_main:
        return Refusal(rule, "it is not a main phase")
    return Refusal(rule, "the stack is not empty") if state.stack else None
