"""The monarch (725), the city's blessing, an enduring story, speed, rad counters (728) and emblems (114)."""

from collections.abc import Iterable, Iterator
from typing import cast

from attrs import evolve

from engine.abilities.amounts import CountersOn, Stat
from engine.abilities.conditions import Compare
from engine.abilities.designations import (
    BLESSING,
    MAX_SPEED,
    MONARCH,
    STORY,
    Bless,
    ChangeSpeed,
    Crown,
    GetEmblem,
    Irradiate,
    in_command_zone,
)
from engine.abilities.effects.flow import By
from engine.abilities.effects.library import top_cards
from engine.abilities.effects.zones import DrawCards, MoveTo
from engine.abilities.selectors import EVENT_OTHER, YOU, Related
from engine.model.characteristics import Characteristics
from engine.model.events.base import Event, Moment, Remark
from engine.model.events.damage import Damage, LifeLost
from engine.model.events.designations import Crowned, Designated, EmblemCreated, InherentTrigger
from engine.model.events.permanents import CountersRemoved
from engine.model.events.zones import Move
from engine.model.objects import GameObject, Snapshot, is_player
from engine.model.state import State
from engine.rules.game import Game, Proc, observes
from engine.rules.layers.changes import granted_by
from engine.rules.permissions import barred, heeds
from engine.rules.run import Run, proposes, runs
from engine.rules.scope import Scope, role, stat
from engine.rules.turns.immediate import any_time, inherent_ability, inherent_trigger
from engine.rules.turns.state_based import state_based
from engine.rules.world import world_of
from engine.terms.citations.game import DesignationRule
from engine.terms.zones import Zone

heeds("become the monarch", "ascend", "storied", "start your engines!")

_MONARCH_DRAWS = inherent_ability("At the beginning of the monarch's end step, that player draws a card.", DrawCards())
_USURPS = inherent_ability(
    "Whenever a creature deals combat damage to the monarch, its controller becomes the monarch.",
    By(Related("controller", EVENT_OTHER), Crown()),
)
_SPEEDS_UP = inherent_ability(
    "Whenever one or more opponents lose life during your turn, if your speed is less than 4, your speed increases by "
    "1. This ability triggers only once each turn.",
    ChangeSpeed(1),
    Compare(Stat("speed", YOU), "<", MAX_SPEED),
)
_RADIATION = inherent_ability(
    "At the beginning of your first main phase, mill a card for each rad counter that you have. For each nonland card "
    "milled this way, you lose 1 life and a rad counter.",
    Irradiate(),
    Compare(CountersOn("rad", YOU), ">", 0),
)


def monarch(state: State) -> int | None:
    return cast(int | None, state.marks.get("monarch"))


def speed(state: State, id: int) -> int:
    """702.179f."""
    return cast(int, state.players[id].marks.get("speed", 0)) if is_player(id) else 0


@role(MONARCH.name)
def _the_monarch(scope: Scope) -> Iterable[int]:
    return () if (player := monarch(scope.state)) is None else (player,)


stat("speed")(lambda scope, id: speed(scope.state, id))
stat(BLESSING)(lambda scope, id: int(is_player(id) and BLESSING in scope.state.players[id].marks))
stat(STORY)(lambda scope, id: int(is_player(id) and STORY in scope.state.players[id].marks))


@observes
def _inherent_abilities(game: Game, moment: Moment) -> Proc[None]:
    found = list(_of_the_monarch(moment)) if "monarch" in moment.after.marks else []
    state = moment.after
    for event in moment.events:
        player = event.player
        if player is not None and event.kind == "step" and "main1 step" in event.kinds:
            if state.players[player].counters.get("rad"):
                found.append(inherent_trigger(_RADIATION, player, event, DesignationRule.RADIATION))
        elif isinstance(event, LifeLost):
            for each in state.active_players:
                if 0 < speed(state, each) < MAX_SPEED and event.player in state.opponents(each):
                    earlier = (*found, *(past.event for past in game.state.this_turn("trigger")))
                    if not any(e.rule == DesignationRule.SPEED and e.player == each for e in earlier):
                        found.append(inherent_trigger(_SPEEDS_UP, each, event, DesignationRule.SPEED))
    yield from game.commit(found)


def _of_the_monarch(moment: Moment) -> Iterator[InherentTrigger]:
    if (player := monarch(moment.after)) is None:
        return
    for event in moment.events:
        if event.kind == "step" and "end step" in event.kinds and event.player == player:
            yield inherent_trigger(_MONARCH_DRAWS, player, event, DesignationRule.MONARCH_TRIGGERS)
        elif isinstance(event, Damage) and event.combat and event.subject == player:
            source = world_of(moment.before).known(event.other)
            if source and source.is_a("Creature"):
                yield inherent_trigger(_USURPS, player, event, DesignationRule.MONARCH_TRIGGERS)


@proposes(Crown)
def _crown(effect: Crown, run: Run) -> list[Event]:
    if refusal := barred(run.game.world, "become the monarch", run.actor):
        return [Remark(rule=refusal.rule, text=refusal.reason, other=refusal.source)]
    is_new = monarch(run.game.state) != run.actor and run.game.world.exists(run.actor)
    return [Crowned(rule=DesignationRule.MONARCH, player=run.actor)] if is_new else []


def _earned(game: Game, players: Iterable[int], mark: str, rule: str) -> list[Event]:
    lacking = (player for player in dict.fromkeys(players) if mark not in game.state.players[player].marks)
    return [Designated(rule=rule, subject=id, player=id, mark=mark, predicate=f"gets {mark}") for id in lacking]


@proposes(Bless)
def _bless(effect: Bless, run: Run) -> list[Event]:
    is_due = len(run.game.world.permanents(run.actor)) >= 10
    return _earned(run.game, [run.actor] * is_due, BLESSING, DesignationRule.ASCEND_SPELL)


@any_time("ascend")
def _ascend(game: Game, holders: list[Snapshot]) -> list[Event]:
    players = (it.controller for it in holders if len(game.world.permanents(it.controller)) >= 10)
    return _earned(game, players, BLESSING, DesignationRule.ASCEND)


@any_time("storied")
def _storied(game: Game, holders: list[Snapshot]) -> list[Event]:
    def count(player: int) -> int:
        own = game.world.permanents(player)
        return sum(not it.values.types.isdisjoint({"Artifact", "Saga", "Legendary"}) for it in own)

    return _earned(game, (it.controller for it in holders if count(it.controller) >= 3), STORY, DesignationRule.STORIED)


def _at_speed(player: int, value: int, rule: str) -> Event:
    return Designated(
        rule=rule, subject=player, player=player, mark="speed", value=value, predicate=f"now has speed {value}"
    )


@state_based
def _engines_start(game: Game) -> list[Event]:
    players = {it.controller for it in game.world.permanents() if "start your engines!" in it.values.keywords}
    return [_at_speed(id, 1, DesignationRule.START_ENGINES) for id in sorted(players) if not speed(game.state, id)]


@proposes(ChangeSpeed)
def _change_speed(effect: ChangeSpeed, run: Run) -> list[Event]:
    old = speed(run.game.state, run.actor)
    new = max(min(old, 1), min(MAX_SPEED, old + effect.by))
    return [_at_speed(run.actor, new, DesignationRule.SPEED_CHANGES)] if new != old else []


@runs(Irradiate)
def _irradiate(effect: Irradiate, run: Run) -> Proc[None]:
    player, game, rule = run.actor, run.game, DesignationRule.RADIATION
    mill = MoveTo(top_cards(game.state.players[player].counters.get("rad", 0)), Zone.GRAVEYARD, "mill")
    milled = yield from run.perform((yield from run.propose(mill)))
    cards = (game.world.known(each.result) for each in milled if isinstance(each, Move))
    count = sum(not card.is_a("Land") for card in cards if card)
    lost = LifeLost(rule=rule, player=player, amount=count)
    yield from run.perform([lost, CountersRemoved(rule=rule, subject=player, counter="rad", amount=count)])


@proposes(GetEmblem)
def _get_emblem(effect: GetEmblem, run: Run) -> list[Event]:
    id, player = run.game.new_id(), run.actor
    values = Characteristics(abilities=tuple(map(in_command_zone, granted_by(effect, run.context.source).abilities)))
    emblem = GameObject(
        id=id, card=id, owner=player, controller=player, zone=Zone.COMMAND, kind="emblem", values=values
    )
    choices = {kind: word for kind, word in run.context.words.items() if not kind.startswith("cast ")}
    emblem = evolve(emblem, chosen=emblem.chosen.update(choices))
    return [EmblemCreated(rule=DesignationRule.EMBLEM, player=player, emblem=emblem)] * run.game.world.exists(player)
