"""The world rule, which goes by how long each permanent has had the supertype (704.5k)."""

from collections.abc import Mapping
from typing import cast

from engine.model.events.base import Event, Moment
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.game import Game, observes
from engine.rules.turns.state_based import bury, for_type
from engine.rules.world import world_of
from engine.terms.citations.game import GameRule
from engine.terms.zones import Zone

_GENERATIONS = "worlds by age"
"""The mark that holds the permanents that got the supertype in play, oldest first. Those of one moment are together."""


@for_type("World")
def _world_rule(game: Game, worlds: list[Snapshot]) -> list[Event]:
    if len(worlds) < 2:
        return []
    ids = [it.id for it in sorted(worlds, key=lambda it: it.object.timestamp)]
    generations = ([id for id in each if id in ids] for each in reversed(_generations(game.state)))
    newest = next(filter(None, generations), ids[-1:])
    if len(newest) > 1:
        return [bury(game, id, GameRule.WORLD, "the newest world permanents came together") for id in ids]
    return [bury(game, id, GameRule.WORLD, "there is a newer world permanent") for id in ids if id not in newest]


def _generations(state: State) -> tuple[tuple[int, ...], ...]:
    return cast(tuple[tuple[int, ...], ...], state.marks.get(_GENERATIONS, ()))


def _worlds(snapshots: Mapping[int, Snapshot], state: State) -> list[int]:
    """Those that are phased out keep the supertype."""
    return [id for id in state.zone(Zone.BATTLEFIELD) if (it := snapshots.get(id)) and "World" in it.values.types]


@observes
def _note_new_worlds(game: Game, moment: Moment) -> None:
    before, after = world_of(moment.before).snapshots, world_of(moment.after).snapshots
    if before is not after and (now := _worlds(after, moment.after)):
        earlier = _worlds(before, moment.before)
        if new := tuple(id for id in now if id not in earlier):
            older = (tuple(id for id in each if id in now and id not in new) for each in _generations(game.state))
            game.mark(_GENERATIONS, (*filter(None, older), new))
