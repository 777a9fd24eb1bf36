"""Putting the abilities that have triggered on the stack (603.3)."""

from contextlib import suppress
from itertools import groupby

from attrs import evolve

from engine.abilities.amounts import X
from engine.abilities.effects.costs import PayMana
from engine.abilities.effects.triggers import THAT_ABILITY
from engine.abilities.node import Effect, walk
from engine.model.context import Context
from engine.model.events.base import Cause
from engine.model.events.stack import TriggerStacked
from engine.model.events.zones import Cease, Move
from engine.model.questions import Item, Order
from engine.model.refusal import Refusal
from engine.model.state import State, Trigger
from engine.rules.casting.announcing import announce, can_announce, choose_x, put_on_stack
from engine.rules.casting.targets import nearest_miss, nodes_in_use, targets_in
from engine.rules.game import Game, Proc, Withdrawn
from engine.rules.links import linking
from engine.rules.scope import Scope, role
from engine.terms.citations.game import GameRule
from engine.terms.citations.ordering import OrderRule
from engine.terms.citations.triggers import TriggerRule

_MOST_X_TRIED = 30


def stack_triggers(game: Game) -> Proc[None]:
    """In APNAP order, each player's in the order that they choose; last, those that another triggering set off."""
    batch = game.state.waiting
    for is_second_part in (False, True):  # 603.3b
        part = [each for each in batch if _follows_a_triggering(each) == is_second_part]
        for _, team in groupby(game.state.apnap_order, lambda player: min(game.state.team_of(player))):
            for trigger in (yield from _ordered_by_team(game, list(team), part)):
                yield from _stack(game, trigger)
    _stop_waiting(game, *batch)


def _follows_a_triggering(trigger: Trigger) -> bool:
    return "trigger" in trigger.ability.listens_for


def _ordered_by_team(game: Game, team: list[int], waiting: list[Trigger]) -> Proc[list[Trigger]]:
    """Teammates may put theirs among each other's (805.7)."""
    triggers: list[Trigger] = []
    for player in team:
        triggers += yield from _ordered(game, player, [each for each in waiting if each.context.controller == player])
    if len({each.context.controller for each in triggers}) < 2:
        return triggers
    question = Order(
        player=team[0],
        prompt="Order your team's triggered abilities. The first goes on the stack first, and resolves last.",
        rule=OrderRule.TEAM_TRIGGERS,
        topic="arrange",
        items=_items(triggers),
        is_minor=True,
    )
    return [triggers[place] for place in (yield from game.ask(question))]


def _items(triggers: list[Trigger]) -> tuple[Item, ...]:
    return tuple(Item(trigger.ability.wording, trigger.context.source) for trigger in triggers)


def _ordered(game: Game, player: int, triggers: list[Trigger]) -> Proc[list[Trigger]]:
    if len(triggers) < 2:
        return triggers
    items = _items(triggers)
    prompt = "Order these triggered abilities. The first goes on the stack first, and resolves last."
    order = yield from game.ask(Order(player=player, prompt=prompt, rule=TriggerRule.ORDER, topic="order", items=items))
    return [triggers[place] for place in order]


def _stack(game: Game, trigger: Trigger) -> Proc[None]:
    context, effect = _finding_auras(trigger.context, game.state), trigger.ability.effect
    context = linking(trigger.ability, Scope(game.world, context))
    _stop_waiting(game, trigger)
    with (
        game.caused_by(Cause("effect", context.source, context.controller, trigger.event or None)),
        suppress(Withdrawn),
    ):
        id = yield from put_on_stack(game, trigger.ability, context, TriggerRule.ON_STACK)
        context = yield from _with_x_for_targets(game, id, effect, context)
        if can_announce(game, id, effect, context):
            context = yield from announce(game, id, effect, context)
            stacked = TriggerStacked(rule=TriggerRule.ON_STACK, subject=id, player=context.controller, context=context)
            yield from game.commit([stacked])
        else:
            miss = nearest_miss(game.world, id, effect, context)
            because = "it has no legal target" + (f", as {miss}" if miss else "")
            yield from game.commit([Cease(rule=TriggerRule.NO_TARGETS, subject=id, because=because)])


def _with_x_for_targets(game: Game, id: int, effect: Effect, context: Context) -> Proc[Context]:
    """An X to be paid on resolution is chosen now if the targets depend on it (107.3f). It must leave some (603.3d)."""
    is_paid = any(isinstance(node, PayMana) and node.x == X for node in nodes_in_use(effect, ()))
    if not is_paid or "x" in context.numbers or not any(X in walk(target) for target in targets_in(effect)):
        return context
    values = [x for x in range(_MOST_X_TRIED + 1) if can_announce(game, id, effect, context.with_number("x", x))]
    if values:
        most = None if values[-1] == _MOST_X_TRIED else values[-1]
        context = yield from choose_x(game, context, id, least=values[0], most=most)
        if not can_announce(game, id, effect, context):
            yield from game.require(Refusal(TriggerRule.NO_TARGETS, f"there is no legal target if X is {context.x}"))
    return context


def _finding_auras(context: Context, state: State) -> Context:
    """An Aura's ability finds the card that it became for want of the permanent that left (400.7f)."""
    event, source = context.event, state.last_known.get(context.source or 0)
    if event is None or "leaves" not in event.kinds or source is None or source.object.attached_to != event.subject:
        return context
    for past in state.this_turn("dies"):
        if isinstance(move := past.event, Move) and move.subject == source.id and move.rule == GameRule.AURA:
            return evolve(context, event_moved=context.event_moved.set(source.id, move.result))
    return context


def _stop_waiting(game: Game, *triggers: Trigger) -> None:
    done = set(map(id, triggers))
    game.set(waiting=tuple(trigger for trigger in game.state.waiting if id(trigger) not in done))


@role(THAT_ABILITY.name)
def _that_ability(scope: Scope) -> list[int]:
    if (triggering := scope.context.event) is None:
        return []
    moves = (past.event for past in scope.state.this_turn("to stack"))
    return [
        each.result for each in moves if isinstance(each, Move) and each.cause and each.cause.event == triggering.index
    ]
