"""Gaining, losing, setting and exchanging life (119)."""

from itertools import permutations

from engine.abilities.amounts import Stat
from engine.abilities.changes import Continuous, SetPT
from engine.abilities.effects.damage import ExchangeLife, GainLife, LoseLife, RedistributeLife, SetLife
from engine.abilities.filters import CREATURE
from engine.abilities.selectors import Fixed
from engine.model.events.base import Event
from engine.model.events.damage import LifeGained, LifeLost
from engine.model.objects import is_player
from engine.model.questions import Pick, Word
from engine.model.refusal import Refusal
from engine.rules.game import Proc
from engine.rules.replacing import prohibition
from engine.rules.run import Run, hinders, proposes
from engine.rules.scope import relation
from engine.terms.citations.combat import DamageRule
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.game import VariantRule


def _gained(effect: GainLife, run: Run) -> LifeGained:
    return LifeGained(rule=EffectRule.GAIN_LIFE, player=run.actor, amount=run.scope.count(effect.amount))


@proposes(GainLife)
def _gain(effect: GainLife, run: Run) -> list[Event]:
    return [_gained(effect, run)]


def _lost(effect: LoseLife, run: Run) -> LifeLost:
    return LifeLost(rule=EffectRule.LOSE_LIFE, player=run.actor, amount=run.scope.count(effect.amount))


@proposes(LoseLife)
def _lose(effect: LoseLife, run: Run) -> list[Event]:
    return [_lost(effect, run)]


def _change(run: Run, player: int, total: int, rule: str) -> Event:
    difference = total - run.game.state.players[player].life
    return (LifeGained if difference > 0 else LifeLost)(rule=rule, player=player, amount=abs(difference))


@proposes(SetLife)
def _set(effect: SetLife, run: Run) -> Proc[list[Event]]:
    player, team = run.actor, run.game.state.team_of(run.actor)
    if effect.of_each and len(team) > 1:
        if player != min(team):
            return []
        prompt = "Choose the player of your team whose life total is set."
        (player,) = yield from run.game.ask(
            Pick(player=player, prompt=prompt, rule=VariantRule.TEAM_LIFE_SET, options=team)
        )
    return [_change(run, player, run.scope.amount(effect.total), DamageRule.SET_LIFE)]


@proposes(ExchangeLife)
def _exchange(effect: ExchangeLife, run: Run) -> Proc[list[Event]]:
    """All or nothing (119.7, 701.12a), and never between teammates (810.9e)."""
    players, state = (yield from run.pick(effect.players)), run.game.state
    totals = [state.players[player].life for player in players]
    creatures = (yield from run.pick(effect.creature, only=CREATURE)) if effect.creature else ()
    if len(players) + len(creatures) != 2 or (not creatures and players[1] in state.team_of(players[0])):
        return []
    events: list[Event] = []
    if creatures:
        totals.append(run.scope.amount(Stat(effect.stat, Fixed(creatures))))
        size = SetPT(totals[0], None) if effect.stat == "power" else SetPT(None, totals[0])
        events += yield from run.propose(Continuous(Fixed(creatures), (size,), words=effect.words))
    events += [_change(run, *each, DamageRule.EXCHANGE_LIFE) for each in zip(players, reversed(totals), strict=False)]
    if not any(not event.is_void and prohibition(event, run.game.world) for event in events):
        return events
    yield from run.game.note("A life total can't change that way, so none is exchanged", DamageRule.NO_EXCHANGE)
    return []


@proposes(RedistributeLife)
def _redistribute(effect: RedistributeLife, run: Run) -> Proc[list[Event]]:
    """One player of each team takes part (810.9f), and none gets a total that they can't (119.7, 119.8)."""
    state, world, rule = run.game.state, run.game.world, DamageRule.NO_EXCHANGE
    players = [each for each in state.apnap_order if each == min(state.team_of(each))]

    def is_possible(player: int, total: int) -> bool:
        change = _change(run, player, total, rule)
        return change.is_void or not prohibition(change, world)

    totals = dict.fromkeys(permutations(state.players[each].life for each in players))
    ways = [way for way in totals if all(map(is_possible, players, way))]
    for place, player in enumerate(players):
        options = tuple(dict.fromkeys(str(way[place]) for way in ways))
        prompt, source = f"Choose the life total of {world.name(player)}.", run.context.source
        total = yield from run.game.ask(
            Word(player=run.actor, prompt=prompt, rule=rule, source=source, options=options)
        )
        ways = [way for way in ways if way[place] == int(total)]
    return [_change(run, player, total, DamageRule.SET_LIFE) for player, total in zip(players, ways[0], strict=True)]


@hinders(GainLife)
def _cannot_gain(effect: GainLife, run: Run) -> Refusal | None:
    bar = prohibition(_gained(effect, run), run.game.world)
    return Refusal(DamageRule.NO_EXCHANGE, f"{run.game.name(run.actor)} can't gain life", bar.source) if bar else None


@hinders(LoseLife)
def _cannot_lose(effect: LoseLife, run: Run) -> Refusal | None:
    bar = prohibition(_lost(effect, run), run.game.world)
    return Refusal(EffectRule.CANT_PAY, f"{run.game.name(run.actor)} can't lose life", bar.source) if bar else None


relation("team")(lambda scope, id: scope.state.team_of(id) if is_player(id) else ())
