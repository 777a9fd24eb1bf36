"""What is noted as it happens, because a card may ask about it when the events can no longer tell."""

from engine.abilities.effects.edits import NoteMaterials
from engine.abilities.filters import Status
from engine.abilities.node import Ability, walk
from engine.model.draft import WAS_ATTACHED
from engine.model.events.base import Moment
from engine.model.events.zones import Move
from engine.rules.game import Game, observes
from engine.rules.moving import with_mark
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, relation, stat, status
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

DEALT_DAMAGE = "has dealt damage"
_MATERIALS = "crafted with"


status(DEALT_DAMAGE)(lambda scope, it: DEALT_DAMAGE in it.object.marks)
stat("life lost last turn")(lambda scope, id: id in scope.state.turn.lost_life_before)


@by_identity
def _asks_if_it_has_dealt_damage(ability: Ability) -> bool:
    return Status(DEALT_DAMAGE) in walk(ability)


@observes
def _note_first_damage(game: Game, moment: Moment) -> None:
    """Only for a permanent that asks, since a mark makes a position differ from an earlier one."""
    for event in moment.events:
        source = game.state.objects.get(event.other or 0) if "damage" in event.kinds else None
        if source and any(map(_asks_if_it_has_dealt_damage, source.base.abilities)):
            game.change(source.id, marks=source.marks.set(DEALT_DAMAGE, True))


@relation("former attachment")
def _former_attachments(scope: Scope, id: int) -> tuple[int, ...]:
    state = scope.state
    if (it := state.last_known.get(id)) and isinstance(noted := it.object.marks.get(WAS_ATTACHED), tuple):
        return noted
    return tuple(each for each in state.zone(Zone.BATTLEFIELD) if state.objects[each].attached_to == id)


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
