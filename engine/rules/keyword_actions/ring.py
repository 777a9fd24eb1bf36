"""The Ring tempts you (701.54)."""

from attrs import evolve

from engine.model.characteristics import Characteristics
from engine.model.events.base import Moment
from engine.model.events.keyword_actions import RingGrew
from engine.model.objects import GameObject
from engine.rules.game import Game, Proc, observes
from engine.rules.keyword_actions.acting import Acting, player_does
from engine.rules.keyword_actions.designations import designation_of
from engine.rules.turns.steps import controller_of
from engine.terms.citations.keyword_actions import ActionRule
from engine.terms.zones import Zone

_BEARER = "Ring-bearer"


@player_does("tempt")
def _tempt(acting: Acting) -> Proc[None]:
    """The emblem has one more of its abilities each time."""
    game, player = acting.run.game, acting.player
    emblems = (it.object for it in game.world.zone(Zone.COMMAND) if it.object.owner == player)
    ring = next((each for each in emblems if each.kind == "emblem" and each.printed.name == "The Ring"), None)
    values = Characteristics(
        "The Ring", abilities=acting.act.abilities[: len(ring.printed.abilities) + 1 if ring else 1]
    )
    if ring is None:
        id = game.new_id()
        ring = GameObject(id=id, card=id, owner=player, controller=player, zone=Zone.COMMAND, kind="emblem")
    yield from game.commit([RingGrew(rule=ActionRule.THE_RING, player=player, ring=evolve(ring, values=values))])
    creatures = [it.id for it in game.world.permanents(player) if it.is_a("Creature")]
    chosen = yield from acting.choose("Choose your Ring-bearer.", creatures)
    everything = map(game.world.__getitem__, game.state.zone(Zone.BATTLEFIELD))  # It may be phased out.
    bearers = (it.id for it in everything if _BEARER in it.object.marks and controller_of(it) == player)
    former = [id for id in bearers if id not in chosen]
    yield from game.commit(
        designation_of(id, _BEARER, id in chosen, acting.rule) for id in ((*former, *chosen) if chosen else ())
    )
    yield from acting.done(*chosen)


@observes
def _bearer_is_taken(game: Game, moment: Moment) -> Proc[None]:
    yield from game.commit(
        designation_of(it.id, _BEARER, False, ActionRule.TEMPT)
        for event in moment.events
        if event.kind == "gain control" and event.subject is not None
        if (it := game.state.objects.get(event.subject)) and _BEARER in it.marks
    )
