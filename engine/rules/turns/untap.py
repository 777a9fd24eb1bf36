"""The untap step (502)."""

from attrs import evolve

from engine.abilities.rule_changes import Can
from engine.abilities.selectors import Fixed
from engine.abilities.turns import StaysTapped, UntapLimit
from engine.model.events.base import Event, Remark
from engine.model.events.permanents import Untapped
from engine.model.questions import Pick, YesNo
from engine.model.state import Lasting
from engine.rules.designations.daytime import check_daytime
from engine.rules.designations.phasing import phasing_event
from engine.rules.game import Game, Proc
from engine.rules.layers.in_force import Rule
from engine.rules.layers.lasting import ended
from engine.rules.permissions import allowed, applicable, heeds
from engine.rules.pipeline import perform
from engine.rules.turns.steps import turn_based
from engine.rules.world import World
from engine.terms.citations.game import GameRule
from engine.terms.english import listed
from engine.terms.zones import TurnStep

heeds(StaysTapped, UntapLimit, "stay tapped", "untap with other players")


@turn_based(TurnStep.UNTAP)
def _untap_step(game: Game) -> Proc[None]:
    yield from phasing_event(game)
    yield from check_daytime(game)
    events: list[Event] = []
    for player in game.state.active_players:
        events += yield from _own_permanents(game, player)
    world = game.world
    for it in world.permanents() if world.rules(Can) else ():
        others = [player for player in game.state.active_players if player != it.controller]
        if it.object.tapped and others and allowed(world, "untap with other players", it.id):
            of_that_step = (rule for rule in world.rules(StaysTapped) if rule.change.whose)
            holder = next((rule for rule in of_that_step for each in others if _holds(rule, world, it.id, each)), None)
            untapped = Untapped(rule=GameRule.UNTAP, subject=it.id, player=it.controller)
            events = [each for each in events if each.subject != it.id]
            events.append(_held(holder, world, it.id) if holder else untapped)
    spent = {rule: _left_of(rule, world) for rule in world.rules(StaysTapped) if rule.change.times}
    yield from perform(game, events)
    for rule, left in spent.items():
        yield from _use_up(game, rule, left)


def _own_permanents(game: Game, player: int) -> Proc[list[Event]]:
    world, held, free = game.world, list[Event](), list[int]()
    for id in (it.id for it in world.permanents(player) if it.object.tapped):
        if rule := next((rule for rule in world.rules(StaysTapped) if _holds(rule, world, id, player)), None):
            held.append(_held(rule, world, id))
        elif not (yield from _is_left_tapped(game, id, player)):
            free.append(id)
    chosen = yield from _within_limits(game, player, free)
    return [*(Untapped(rule=GameRule.UNTAP, subject=id, player=player) for id in chosen), *held]


def _holds(rule: Rule[StaysTapped], world: World, id: int, player: int) -> bool:
    whose = rule.change.whose
    return rule.covers(world, id) and (whose is None or rule.scope(world).about(id).among(whose, player))


def _held(rule: Rule[StaysTapped], world: World, id: int) -> Remark:
    text, because = f"{world.name(id)} doesn't untap", f"of {world.name(rule.source)}: “{rule.effect.text}”"
    return Remark(rule=GameRule.UNTAP, text=text, subject=id, other=rule.source, because=because)


def _is_left_tapped(game: Game, id: int, player: int) -> Proc[bool]:
    if not applicable(game.world, Can, "stay tapped", id):
        return False
    prompt = f"Choose not to untap {game.name(id)}?"
    return (yield from game.ask(YesNo(player=player, prompt=prompt, rule=GameRule.UNTAP, topic="may", source=id)))


def _within_limits(game: Game, player: int, ids: list[int]) -> Proc[list[int]]:
    """The player untaps as many as the limits let them, one limit after another."""
    world = game.world
    limits = [
        (rule, {id for id in ids if rule.scope(world).matches(rule.change.of, id)})
        for rule in world.rules(UntapLimit)
        if rule.covers(world, player)
    ]
    limits = [(rule, among) for rule, among in limits if len(among) > rule.change.most]
    chosen = [id for id in ids if not any(id in among for _, among in limits)]

    def room(rule: Rule[UntapLimit], among: set[int]) -> int:
        return rule.change.most - len(among.intersection(chosen))

    while options := [
        id for id in ids if id not in chosen and all(room(*limit) > 0 for limit in limits if id in limit[1])
    ]:
        rule, count = limits[0][0], room(*limits[0]) if len(limits) == 1 else 1
        prompt = f"Choose what to untap, within the limit of {listed(world.name(each.source) for each, _ in limits)}."
        chosen += yield from game.ask(
            Pick(
                player=player,
                prompt=prompt,
                rule=GameRule.UNTAP,
                source=rule.source,
                options=tuple(options),
                least=count,
                most=count,
            )
        )
    return [id for id in ids if id in chosen]


def _left_of(rule: Rule[StaysTapped], world: World) -> tuple[int, ...] | None:
    """The permanents for which this was not the step meant. None if it was that step for none of them."""
    affected, whose, active = rule.effect.effect.affected, rule.change.whose, world.state.active_players
    if whose is not None:
        return () if any(rule.scope(world).among(whose, player) for player in active) else None
    assert affected is not None
    ids = [id for id in rule.scope(world).select(affected) if world.get(id)]
    left = tuple(id for id in ids if world.controller(id) not in active)
    return None if left and len(left) == len(ids) else left


def _use_up(game: Game, rule: Rule[StaysTapped], left: tuple[int, ...] | None) -> Proc[None]:
    lasting, change = rule.effect.origin, rule.change
    if left is None or not isinstance(lasting, Lasting):
        return
    effect = lasting.effect
    others = tuple(each for each in effect.changes if each is not change)
    if change.times > 1:
        effect = evolve(effect, changes=(*others, evolve(change, times=change.times - 1)))
    elif left or others:
        effect = evolve(effect, affected=Fixed(left)) if left else evolve(effect, changes=others)
    else:
        yield from game.commit([ended(lasting, GameRule.UNTAP)])
        return
    same = lasting.timestamp
    game.set(
        effects=tuple(evolve(each, effect=effect) if each.timestamp == same else each for each in game.state.effects)
    )
