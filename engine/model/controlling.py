"""Who makes a player's decisions (723)."""

from typing import Literal, cast

from attrs import frozen

from engine.model.state import State
from engine.terms.zones import Zone

CONTROLS = "player control"
Span = Literal["turn", "combat phase", "search"]


@frozen
class PlayerControl:
    controller: int
    player: int
    during: Span = "turn"
    has_begun: bool = False
    extra_turns: int = 0


def controls(state: State) -> tuple[PlayerControl, ...]:
    """Those in force and those that wait, in the order of their creation."""
    return cast(tuple[PlayerControl, ...], state.marks.get(CONTROLS, ()))


def decider(state: State, player: int) -> int:
    """The latest effect wins (723.1a), for a whole team (805.8). A controller may be controlled in turn."""
    if CONTROLS not in state.marks:
        return player
    in_force = [each for each in controls(state) if each.has_begun and not state.players[each.controller].lost]
    seen: list[int] = []
    while player not in seen:
        seen.append(player)
        team = state.team_of(player)
        player = next((each.controller for each in reversed(in_force) if each.player in team), player)
    return player


def is_out_of_sight(state: State, id: int) -> bool:
    """Whoever controls a player can't see, and so can't choose, that player's cards outside the game (723.4)."""
    card = state.objects.get(id)
    return card is not None and card.zone is Zone.SIDEBOARD and decider(state, card.owner) != card.owner
