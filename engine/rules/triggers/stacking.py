"""Putting the abilities that have triggered on the stack (603.3)."""

from engine.model.events.base import Cause
from engine.model.events.stack import TriggerStacked
from engine.model.events.zones import Cease
from engine.model.questions import Item, Order
from engine.model.state import Trigger
from engine.rules.casting.announcing import announce, can_announce, put_on_stack
from engine.rules.game import Game, Proc
from engine.terms.citations.triggers import TriggerRule


def stack_triggers(game: Game) -> Proc[None]:
    """In APNAP order, each player's in the order that they choose (603.3b)."""
    batch = game.state.waiting
    for player in game.state.apnap_order:
        own = [trigger for trigger in batch if trigger.context.controller == player]
        order: tuple[int, ...] = tuple(range(len(own)))
        if len(own) > 1:
            items = tuple(Item(trigger.ability.text, trigger.context.source) for trigger in own)
            prompt = "Order these triggered abilities. The first goes on the stack first, and resolves last."
            order = yield from game.ask(
                Order(player=player, prompt=prompt, rule=TriggerRule.ORDER, topic="order", items=items)
            )
        for place in order:
            yield from stack_trigger(game, own[place])
    _stop_waiting(game, *batch)


def stack_trigger(game: Game, trigger: Trigger) -> Proc[None]:
    context, effect = trigger.context, trigger.ability.effect
    _stop_waiting(game, trigger)
    with game.caused_by(Cause("effect", context.source, context.controller, trigger.event or None)):
        id = yield from put_on_stack(game, trigger.ability, context, TriggerRule.ON_STACK)
        if can_announce(game, id, effect, context):
            context = yield from announce(game, id, effect, context)
            yield from game.commit([TriggerStacked(rule=TriggerRule.ON_STACK, subject=id, context=context)])
        else:
            yield from game.commit([Cease(rule=TriggerRule.NO_TARGETS, subject=id, because="it has no legal target")])


def _stop_waiting(game: Game, *triggers: Trigger) -> None:
    done = set(map(id, triggers))
    game.set(waiting=tuple(trigger for trigger in game.state.waiting if id(trigger) not in done))
