"""What a permanent could produce, how a cost was totalled and paid, and where X came from."""

from collections.abc import Iterator

from engine.abilities.ability import Activated, Triggered
from engine.abilities.effects.mana import AddMana
from engine.abilities.node import walk
from engine.abilities.rule_changes import Replace
from engine.explain.answers import Reason, reason
from engine.model.context import Context
from engine.model.events.mana import ManaSpent
from engine.model.events.stack import Announced
from engine.model.state import State
from engine.rules.mana.producing import MANA_KINDS, could_produce, rows_of
from engine.rules.scope import Scope
from engine.rules.world import world_of
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.explaining import ExplainingRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.english import listed
from engine.terms.mana import MANA_TYPES, written
from engine.terms.zones import Zone
from engine.timeline import Timeline


def production(state: State, id: int) -> Iterator[Reason]:
    world = world_of(state)
    it = world[id]
    scope = Scope(world, Context(id, it.controller))
    abilities = (each for each in it.values.working if isinstance(each, Activated | Triggered))
    adding = [(each, node) for each in abilities for node in walk(each.effect) if isinstance(node, AddMana)]
    if not adding or it.object.zone is not Zone.BATTLEFIELD:
        return
    types = could_produce(state, id)
    answer = listed([written(type) for type in MANA_TYPES if type in types] or ["no mana"], "or")
    yield reason(f"it could produce {answer}, whether or not its costs could be paid", ExplainingRule.COULD_PRODUCE)
    for ability, node in adding:
        palette = node.palette
        if palette and palette.kind == "could produce" and palette.of:
            for other in scope.select(palette.of):
                offered = listed(
                    [written(type) for type in MANA_TYPES if type in could_produce(state, other)] or ["no mana"], "or"
                )
                yield reason(f"“{ability.text}” looks at {world.name(other)}, which could produce {offered}", "", other)
        elif palette and palette.kind == "colors of" and not rows_of(node, scope):
            yield reason(f"for “{ability.text}” no type of mana is defined now", CastingRule.UNDEFINED_MANA)
        elif not isinstance(node.times, int):
            yield reason(f"for “{ability.text}” the amount is now {scope.count(node.times)}")
    for rule in world.rules(Replace):
        pattern = rule.change.pattern
        if pattern.kinds[0] in MANA_KINDS and (not pattern.subject or rule.scope(world).matches(pattern.subject, id)):
            text = f"{world.name(rule.source)} may replace its mana, in any order with others: “{rule.effect.text}”"
            yield reason(text, TriggerRule.REPLACEMENT_ORDER, rule.source)


def payment(timeline: Timeline, place: int, id: int) -> Iterator[Reason]:
    """For a spell, an ability on the stack or the permanent that a spell became: its last X, cost and payment."""
    world = timeline[place].world
    it = world[id]
    if it.object.zone not in (Zone.STACK, Zone.BATTLEFIELD) or it.object.context is None:
        return
    found: list[Reason] = []
    for frame in timeline.frames[: place + 1]:
        for event in frame.events:
            paid_for = event.other if isinstance(event, ManaSpent) else event.result
            if paid_for is None or not (known := world.known(paid_for)) or known.object.card != it.object.card:
                continue
            if "to stack" in event.kinds:
                cost = known.values.cost
                found = [reason(f"its mana cost is {cost}", CastingRule.TOTAL_COST, event=event.index)] if cost else []
            elif isinstance(event, Announced) and "x" in event.context.numbers:
                text = f"{world.name(event.player)} chose X = {event.context.x}"
                found.append(reason(text, CastingRule.X, event=event.index))
            elif event.kind == "total cost":
                found.append(reason(frame.sentence(event), event.rule, event=event.index))
            elif isinstance(event, ManaSpent):
                parts = (
                    f"{written(each.type)} from {world.name(each.source) if each.source else 'the pool'}"
                    for each in event.mana
                )
                sources = (each.source for each in event.mana)
                found.append(
                    reason(f"{world.name(event.player)} paid {listed(parts)}", event.rule, *sources, event=event.index)
                )
    yield from found
    if "x" in it.object.context.numbers and it.object.kind == "triggered":
        yield reason(f"its X is {it.object.context.x}, as was chosen for its source", ExplainingRule.X_OF_A_PERMANENT)
    elif "x" in it.object.context.numbers and it.object.zone is Zone.BATTLEFIELD:
        text = f"its abilities about its arrival used X = {it.object.context.x}; anywhere else its X is now 0"
        yield reason(text, ExplainingRule.X_OF_A_PERMANENT)
