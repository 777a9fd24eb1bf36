"""The order in which an instruction deals with several things, where it can't with all at once (608.2f)."""

from engine.abilities.effects.flow import ForEach, May, steps_of
from engine.abilities.effects.library import Top, Until
from engine.abilities.effects.stack import CastNow
from engine.abilities.node import children, walk
from engine.abilities.selectors import Group, Remembered
from engine.model.questions import Item, Order
from engine.rules.game import Proc
from engine.rules.run import Run
from engine.terms.citations.ordering import OrderRule


def shares_out_a_library(effect: ForEach) -> bool:
    """Whether each gets its own cards from the top of the same library."""
    if not isinstance(effect.among, Group | Remembered):
        return False
    tops = [child for step in steps_of(effect.effect) for child in children(step) if isinstance(child, Top | Until)]
    is_shared = any(not any(isinstance(node, Remembered) for node in walk(top)) for top in tops)
    spoken_of = {node.slot for node in walk(effect.effect) if isinstance(node, Remembered)}
    return is_shared and effect.among.slot in spoken_of


def in_order_taken(effect: ForEach, run: Run) -> Proc[list[int]]:
    """Spells are cast in any order. Cards are shared out in APNAP order, and in any order within a player's share."""
    ids = list(run.scope.select(effect.among))
    deeds = (step.action if isinstance(step, May) else step for step in steps_of(effect.effect))
    if any(isinstance(deed, CastNow) for deed in deeds):
        if len(set(map(run.game.name, ids))) < 2:
            return ids
        return (yield from _arranged(ids, "Put them in the order in which to cast the spells.", run))
    if not shares_out_a_library(effect):
        return ids
    controller = run.game.world.controller
    ordered: list[int] = []
    for player in run.game.state.apnap_order:
        theirs = [id for id in ids if controller(id) == player]
        ordered += yield from _arranged(theirs, "Put them in the order in which to deal with them.", run)
    return ordered + [id for id in ids if id not in ordered]


def _arranged(ids: list[int], prompt: str, run: Run) -> Proc[list[int]]:
    if len(ids) < 2:
        return ids
    question = Order(
        player=run.you,
        prompt=prompt,
        rule=OrderRule.ONE_BY_ONE,
        topic="arrange",
        source=run.context.source,
        items=tuple(Item(run.game.name(id), run.scope.follow(id)) for id in ids),
        is_minor=True,
    )
    return [ids[place] for place in (yield from run.game.ask(question))]
