"""A player's turns, the cards seen in a scry, and what was attached to a permanent or used to craft it."""

from attrs import evolve

from engine.abilities.tallies import LookedAt, NoteMaterials, TurnsBegun
from engine.model.events.base import Moment
from engine.model.events.game import TurnBegan
from engine.model.events.keyword_actions import Acted
from engine.model.events.zones import Move
from engine.model.state import State
from engine.rules.game import Game, observes
from engine.rules.moving import with_mark
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, counts, relation
from engine.terms.zones import Zone


@counts(TurnsBegun)
def _turns_begun(node: TurnsBegun, scope: Scope) -> int:
    """Up to the starting board, the players took turns in order."""
    state = scope.state
    turns = [past.event for past in state.this_game("turn") if isinstance(past.event, TurnBegan)]
    first = turns[0].turn if turns else None
    number = state.turn.number if first is None else first.number - 1
    active = state.turn.active if first is None or first.previous is None else first.previous
    seats = list(dict.fromkeys(state.team_of(player.id) for player in state.players))
    last = seats.index(state.team_of(active))
    before = sum(scope.you in seats[(last - back) % len(seats)] for back in range(number))
    return before + sum(each.player == scope.you for each in turns)


_ATTACHED = "what was attached"


def _attached(state: State, id: int) -> tuple[int, ...]:
    return tuple(each for each in state.zone(Zone.BATTLEFIELD) if state.objects[each].attached_to == id)


@observes
def _note_attachments(game: Game, moment: Moment) -> None:
    """With the last known information of each permanent that leaves, counting what leaves with it."""
    known = game.state.last_known
    gone = [it for event in moment.events if "leaves" in event.kinds and (it := known.get(event.subject or 0))]
    attached: dict[int | None, list[int]] = {}
    staying = map(game.state.objects.__getitem__, game.state.zone(Zone.BATTLEFIELD) if gone else ())
    for plain in (*staying, *(it.object for it in gone)):
        attached.setdefault(plain.attached_to, []).append(plain.id)
    for it in gone:
        if ids := attached.get(it.id):
            noted = evolve(it, object=evolve(it.object, marks=it.object.marks.set(_ATTACHED, tuple(ids))))
            game.set(last_known=game.state.last_known.set(it.id, noted))


@relation("former attachment")
def _former_attachments(scope: Scope, id: int) -> tuple[int, ...]:
    noted = it.object.marks.get(_ATTACHED) if (it := scope.state.last_known.get(id)) else None
    return noted if isinstance(noted, tuple) else _attached(scope.state, id)


counts(LookedAt)(lambda node, scope: event.looked_at if isinstance(event := scope.context.event, Acted) else 0)
_MATERIALS = "crafted with"


@runs(NoteMaterials)
def _note_materials(effect: NoteMaterials, run: Run) -> None:
    state, event = run.game.state, run.event
    assert isinstance(event, Move)
    exiled = (id for id in state.zone(Zone.EXILE) if state.objects[id].marks.get("exiled with") == run.context.source)
    run.event = with_mark(event, _MATERIALS, tuple(id for id in exiled if id != event.subject))


@relation("craft material")
def _materials(scope: Scope, id: int) -> list[int]:
    noted = it.object.marks.get(_MATERIALS) if (it := scope.known(id)) else None
    return [each for each in noted if each in scope.state.objects] if isinstance(noted, tuple) else []
