"""Who attacked in each player's last turn."""

from collections.abc import Iterable

from attrs import evolve

from engine.model.events.base import Moment
from engine.model.events.combat import without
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
        players = list(game.state.players)
        ids = tuple(past.event.subject for past in moment.before.this_turn("attack") if past.event.subject)
        for id in moment.before.active_players:
            marks = without(players[id].marks, LAST_ATTACKERS)
            players[id] = evolve(players[id], marks=marks.set(LAST_ATTACKERS, ids) if ids else marks)
        game.set(players=tuple(players))
