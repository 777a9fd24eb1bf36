"""Winning and losing (104), and leaving a game that goes on (800.4)."""

from collections.abc import Iterator
from typing import cast

from attrs import evolve
from immutables import Map

from engine.abilities.changes import SetController
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import Fixed
from engine.abilities.turns import Outcome
from engine.model.events.base import Event, Moment, Remark
from engine.model.events.designations import Crowned
from engine.model.events.game import CardsLeftGame, GameEnded, LeftGame, PlayerLost
from engine.model.objects import Player
from engine.model.questions import Pick
from engine.model.refusal import Refusal
from engine.model.state import Lasting
from engine.rules.designations import initiative
from engine.rules.game import Game, Proc, observes
from engine.rules.layers.lasting import ended
from engine.rules.moving import move
from engine.rules.permissions import barred, heeds
from engine.rules.pipeline import perform, prepares
from engine.rules.replacing import why_not
from engine.rules.run import Run, proposes
from engine.rules.turns.state_based import state_based
from engine.rules.world import World
from engine.terms.citations.game import DesignationRule, GameRule, VariantRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.zones import Zone

heeds("win the game", "lose the game", "lose the game for having no life")
_DREW_FROM_NOTHING = "drew from nothing"
_HAS_LEFT = "has left"
LETHAL_COMMANDER_DAMAGE = 21


def _team_barred(world: World, action: str, player: int) -> Refusal | None:
    """810.8a."""
    return next(filter(None, (barred(world, action, mate) for mate in world.state.team_of(player))), None)


@state_based
def _players_lose(game: Game) -> list[Event]:
    events: list[Event] = []
    for id in game.state.apnap_order:
        player = game.state.players[id]
        reason = next(_reasons_to_lose(game.world, player), None)
        if reason and not _team_barred(game.world, "lose the game", id):
            events.append(PlayerLost(rule=reason[0], player=id, because=reason[1]))  # 704.7
        if _DREW_FROM_NOTHING in player.marks:
            game.mark_player(id, _DREW_FROM_NOTHING, None)
    return events


def _reasons_to_lose(world: World, player: Player) -> Iterator[tuple[str, str]]:
    is_alone, poison = player.team is None, player.counters.get("poison", 0)
    if player.life <= 0 and not _team_barred(world, "lose the game for having no life", player.id):
        whose = "their" if is_alone else "their team's"
        yield GameRule.NO_LIFE if is_alone else VariantRule.TEAM_NO_LIFE, f"{whose} life total is {player.life}"
    if _DREW_FROM_NOTHING in player.marks:
        yield GameRule.EMPTY_LIBRARY, "they tried to draw from an empty library"
    if is_alone and poison >= 10:
        yield GameRule.POISON, f"they have {poison} poison counters"
    if not is_alone and poison >= 15:
        yield VariantRule.TEAM_POISON, f"their team has {poison} poison counters"
    dealt = cast("Map[int, int]", player.marks.get("commander damage", Map()))
    if (most := max(dealt.values(), default=0)) >= LETHAL_COMMANDER_DAMAGE:
        yield VariantRule.COMMANDER_DAMAGE, f"one commander has dealt {most} combat damage to them"


@proposes(Outcome)
def _outcome(effect: Outcome, run: Run) -> list[Event]:
    player, world = run.actor, run.game.world
    if effect.result == "draw":
        return [GameEnded(rule=GameRule.EFFECT_DRAWS, winners=())]
    if not world.exists(player):
        return []
    if refusal := _team_barred(world, f"{effect.result} the game", player):
        return [Remark(rule=refusal.rule, text=refusal.reason, player=player, other=refusal.source)]
    if effect.result == "win":
        return [GameEnded(rule=GameRule.EFFECT_WINS, winners=tuple(sorted(world.state.team_of(player))))]
    return [PlayerLost(rule=GameRule.EFFECT_LOSES, player=player)]


@prepares
def _lose_as_a_team(events: list[Event], game: Game) -> Proc[list[Event]]:
    """If one would lose, so would their teammates (810.8a). One effect that replaces that for any of them saves all."""
    teams = {min(game.state.team_of(each.player)): each for each in events if isinstance(each, PlayerLost)}
    for loss in teams.values():
        if len(team := game.state.team_of(loss.player)) > 1:
            losses = {id: evolve(loss, player=id) for id in team}
            rules = game.world.rules(Replace)
            saviors = tuple(id for id in team if any(not why_not(rule, losses[id], game.world) for rule in rules))
            if saviors:
                prompt, cited = "Whose effect replaces your team's loss?", TriggerRule.REPLACEMENT_ORDER
                question = Pick(player=loss.player, prompt=prompt, rule=cited, options=saviors, is_minor=True)
                (savior,) = (yield from game.ask(question)) if saviors[1:] else saviors
                rest = [each for each in events if not (isinstance(each, PlayerLost) and each.player in team)]
                events = [*rest, losses[savior]]
    return events


@observes
def _after_losing(game: Game, moment: Moment) -> Proc[None]:
    """None of this is a state-based action: it happens at once (104.2a, 800.4a)."""
    state = game.state
    if state.over or not (gone := [each for each in state.players if each.lost]):
        return
    with game.following(moment):
        remaining = state.apnap_order
        if mates := [id for id in remaining if any(state.players[mate].lost for mate in state.team_of(id))]:
            because = "their teammate has lost"
            yield from game.commit(PlayerLost(rule=VariantRule.TEAM_LOSES, player=id, because=because) for id in mates)
        elif not remaining or not state.opponents(remaining[0]):
            rule = GameRule.LAST_TEAM if remaining[1:] else GameRule.LAST_PLAYER if remaining else GameRule.DRAWN
            yield from game.commit([GameEnded(rule=rule, winners=tuple(sorted(remaining)))])
        elif leaving := [each.id for each in gone if _HAS_LEFT not in each.marks]:
            yield from _leave(game, leaving)
        else:
            yield from _exile_the_uncontrolled(game, moment)


def _leave(game: Game, leaving: list[int]) -> Proc[None]:
    state, rule = game.state, VariantRule.LEAVING
    for player in leaving:
        game.mark_player(player, _HAS_LEFT, "the game")
    public = (state.objects[id] for zone in Zone if zone.is_shared for id in state.zone(zone))
    events: list[Event] = [
        LeftGame(
            rule=rule, subject=it.id, player=it.owner, was_permanent=it.zone is Zone.BATTLEFIELD and not it.phased_out
        )
        for it in public
        if it.owner in leaving
    ]
    events += [CardsLeftGame(rule=rule, player=player) for player in leaving]
    events += [ended(each, rule) for each in state.effects if _gives_control(each, leaving)]
    if state.marks.get("monarch") in leaving:
        events.append(Crowned(rule=DesignationRule.MONARCH_LEAVES, player=_heir(game)))
    if initiative.holder(state) in leaving:
        events += initiative.taken_by(state.apnap_order[0], state, DesignationRule.INITIATIVE_LEAVES)
    yield from game.commit(events)


def _gives_control(lasting: Lasting, players: list[int]) -> bool:
    takers = [Fixed((player,)) for player in players]
    return all(isinstance(each, SetController) and each.player in takers for each in lasting.effect.changes)


def _heir(game: Game) -> int | None:
    return next((id for id in game.state.apnap_order if not barred(game.world, "become the monarch", id)), None)


def _exile_the_uncontrolled(game: Game, moment: Moment) -> Proc[None]:
    """What was kept from being exiled is left alone until something else changes."""
    if all(event.kind in ("stopped", "replaced") for event in moment.events):
        return
    state = game.state
    rule = VariantRule.LEAVING if moment.events[0].rule == VariantRule.LEAVING else VariantRule.CONTROLLER_GONE
    stranded = [
        it
        for zone in (Zone.STACK, Zone.BATTLEFIELD)
        for it in game.world.zone(zone)
        if state.players[it.controller].lost
    ]
    because = "its controller has left the game"
    yield from perform(game, [move(game, it.id, Zone.EXILE, rule=rule, because=because) for it in stranded])
