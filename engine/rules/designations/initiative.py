"""The initiative (726). Undercity is missing from the card data, so venturing into it is left to the judge."""

from collections.abc import Iterator

from engine.abilities.designations import COMPLETED_A_DUNGEON, INITIATIVE, TakeInitiative
from engine.abilities.effects.flow import ByHand
from engine.abilities.selectors import Fixed
from engine.model.events.base import Event, Moment
from engine.model.events.damage import Damage
from engine.model.events.designations import Designated, InherentTrigger
from engine.model.objects import is_player
from engine.model.state import State
from engine.rules.game import Game, Proc, observes
from engine.rules.run import Run, proposes
from engine.rules.scope import stat
from engine.rules.turns.immediate import inherent_ability, inherent_trigger
from engine.rules.world import world_of
from engine.terms.citations.game import DesignationRule

_VENTURE = ByHand("Venture into Undercity.")
_AT_UPKEEP = inherent_ability("At the beginning of your upkeep, venture into Undercity.", _VENTURE)
_ON_TAKING = inherent_ability("When you take the initiative, venture into Undercity.", _VENTURE)
_SEIZED = "When creatures deal combat damage to you, their controller takes the initiative."

stat(INITIATIVE)(lambda scope, id: int(id == holder(scope.state)))
stat(COMPLETED_A_DUNGEON)(lambda scope, id: int(is_player(id) and COMPLETED_A_DUNGEON in scope.state.players[id].marks))


def holder(state: State) -> int | None:
    return next((player.id for player in state.players if INITIATIVE in player.marks), None)


def taken_by(player: int, state: State, rule: str) -> list[Event]:
    """726.3."""
    taken = Designated(rule=rule, subject=player, player=player, mark=INITIATIVE, predicate="takes the initiative")
    if (old := holder(state)) is None or old == player:
        return [taken]
    return [Designated(rule=rule, subject=old, mark=INITIATIVE, value=None, predicate="loses the initiative"), taken]


@proposes(TakeInitiative)
def _take(effect: TakeInitiative, run: Run) -> list[Event]:
    takers = run.scope.present(effect.player)
    return taken_by(takers[0], run.game.state, DesignationRule.INITIATIVE_TRIGGERS) if takers else []


@observes
def _inherent_abilities(game: Game, moment: Moment) -> Proc[None]:
    if (player := holder(moment.after)) is not None:
        yield from game.commit(list(_triggers(player, moment)))


def _triggers(player: int, moment: Moment) -> Iterator[InherentTrigger]:
    rule, before, hits = DesignationRule.INITIATIVE_TRIGGERS, world_of(moment.before), dict[int, Event]()
    for event in moment.events:
        if event.kind == "step" and "upkeep step" in event.kinds and player in moment.after.active_players:
            yield inherent_trigger(_AT_UPKEEP, player, event, rule)
        elif isinstance(event, Designated) and INITIATIVE in event.kinds:
            yield inherent_trigger(_ON_TAKING, player, event, rule)
        elif isinstance(event, Damage) and event.combat and event.subject == player:
            source = before.known(event.other)
            if source and source.is_a("Creature"):
                hits.setdefault(source.controller, event)
    for taker, event in hits.items():
        yield inherent_trigger(inherent_ability(_SEIZED, TakeInitiative(Fixed((taker,)))), player, event, rule)
