"""Who attacked in each player's last turn."""

from collections.abc import Iterable

from engine.model.events.base import Moment
from engine.rules.game import Game, observes
from engine.rules.scope import Scope, relation, status

LAST_ATTACKERS = "last attackers"


@relation(LAST_ATTACKERS)
def _last_attackers(scope: Scope, player: int) -> Iterable[int]:
    ids = scope.state.players[player].marks.get(LAST_ATTACKERS, ())
    assert isinstance(ids, tuple)
    return ids


status("attacked in its controller's last turn")(lambda scope, it: it.id in _last_attackers(scope, it.controller))


@observes
def _note_last_attackers(game: Game, moment: Moment) -> None:
    if any(event.kind == "turn" for event in moment.events) and moment.before.turn.number < moment.after.turn.number:
        ids = tuple(past.event.subject for past in moment.before.this_turn("attack") if past.event.subject)
        for id in moment.before.active_players:
            game.mark_player(id, LAST_ATTACKERS, ids or None)
