"""Phasing (702.26)."""

from collections.abc import Iterable

from engine.abilities.designations import PhaseOut
from engine.abilities.filters import PERMANENT
from engine.model.events.base import Event, Moment
from engine.model.events.designations import PHASED_OUT_UNDER, PHASED_OUT_UNTIL, PHASED_OUT_WITH, PhasedIn, PhasedOut
from engine.model.objects import GameObject
from engine.model.state import State
from engine.rules.game import Game, Proc, observes
from engine.rules.permissions import barred, heeds
from engine.rules.pipeline import perform
from engine.rules.run import Run, proposes
from engine.rules.turns.steps import controller_of
from engine.rules.world import World
from engine.terms.citations.game import DesignationRule
from engine.terms.zones import Zone

heeds("phasing", "phase out")


def _phased_out(state: State) -> list[GameObject]:
    return [it for it in map(state.objects.__getitem__, state.zone(Zone.BATTLEFIELD)) if it.phased_out]


def phasing_event(game: Game) -> Proc[None]:
    """502.1. What phased out under a player who has left comes back with the turn after theirs (702.26n)."""
    world, state = game.world, game.state
    due = {*state.active_players, *_passed_over(state)}
    leaving = [it.id for it in world.permanents() if it.has("phasing") and it.controller in state.active_players]
    coming = [
        it.id
        for it in _phased_out(state)
        if controller_of(world[it.id]) in due and PHASED_OUT_UNTIL not in it.marks and not _waits_for_host(it, state)
    ]
    rule = DesignationRule.PHASING
    yield from perform(game, [*phasing_out(world, leaving, rule), *phasing_in(world, coming, rule)])


def _waits_for_host(it: GameObject, state: State) -> bool:
    """A starting board does not say how an attachment phased out, so it is taken to have gone with its host."""
    host = None if it.attached_to is None else state.objects.get(it.attached_to)
    return PHASED_OUT_WITH in it.marks or (PHASED_OUT_UNDER not in it.marks and host is not None and host.phased_out)


def _passed_over(state: State) -> Iterable[int]:
    seat = state.turn.active
    while state.players[seat := (seat - 1) % len(state.players)].lost and seat != state.turn.active:
        yield seat


def phasing_out(
    world: World, ids: Iterable[int], rule: str, until_gone: int | None = None, *, then_tapped: bool = False
) -> list[Event]:
    """With whatever is attached to them, which goes indirectly even if it was named too (702.26g, h)."""
    going: dict[int, int | None] = {id: None for id in ids if not barred(world, "phase out", id)}
    hosts = list(going)
    for host in hosts:
        for it in world.permanents():
            if it.object.attached_to == host and going.get(it.id) is None and not barred(world, "phase out", it.id):
                going[it.id] = host
                hosts.append(it.id)
    return [
        PhasedOut(
            rule=rule if host is None else DesignationRule.PHASES_INDIRECTLY,
            subject=id,
            player=world.controller(id),
            other=host,
            until_gone=until_gone if host is None else None,
            then_tapped=then_tapped and host is None,
        )
        for id, host in going.items()
    ]


def phasing_in(world: World, ids: Iterable[int], rule: str) -> list[Event]:
    coming = list(ids)
    direct = len(coming)
    for host in coming:
        attached = (it for it in _phased_out(world.state) if it.attached_to == host and it.id not in coming)
        coming += [it.id for it in attached if _waits_for_host(it, world.state)]
    return [
        PhasedIn(rule=rule if place < direct else DesignationRule.PHASES_INDIRECTLY, subject=id)
        for place, id in enumerate(coming)
    ]


@proposes(PhaseOut)
def _phase_out(effect: PhaseOut, run: Run) -> Proc[list[Event]]:
    keeper = None
    if effect.until_gone:
        keeper = next((id for id in run.scope.select(effect.until_gone) if id in run.game.state.objects), None)
        if keeper is None:
            return []  # 610.4b
    ids = yield from run.pick(effect.what, only=PERMANENT)
    return phasing_out(run.game.world, ids, DesignationRule.PHASES_OUT, keeper, then_tapped=effect.then_tapped)


@observes
def _keeper_leaves(game: Game, moment: Moment) -> Proc[None]:
    """610.4a."""
    if gone := [event.subject for event in moment.events if "leaves" in event.kinds]:
        freed = [it.id for it in _phased_out(game.state) if it.marks.get(PHASED_OUT_UNTIL) in gone]
        with game.following(moment):
            yield from perform(game, phasing_in(game.world, freed, DesignationRule.PHASES_IN))
