"""Why is it like this? The layers, run again on one moment with recording on (613)."""

from collections.abc import Iterator
from functools import lru_cache

from engine.abilities.ability import Unread
from engine.abilities.node import Layer
from engine.abilities.selectors import All
from engine.explain.answers import Reason, Section, reason, section
from engine.explain.differences import changes_in, colors_of
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.layers.in_force import InForce
from engine.rules.layers.layering import Layering
from engine.rules.layers.record import Application
from engine.rules.near_misses import failing
from engine.rules.scope import Scope
from engine.rules.world import World, world_of
from engine.terms.citations.explaining import ExplainingRule
from engine.terms.citations.layers import LayerRule
from engine.terms.english import counted, listed
from engine.terms.zones import Zone

_LAYERS = {
    Layer.COPY: "Layer 1: copy",
    Layer.CONTROL: "Layer 2: control",
    Layer.TEXT: "Layer 3: text",
    Layer.TYPE: "Layer 4: type",
    Layer.COLOR: "Layer 5: color",
    Layer.ABILITY: "Layer 6: abilities",
    Layer.PT_DEFINING: "Layer 7a: defined power and toughness",
    Layer.PT_SETTING: "Layer 7b: set power and toughness",
    Layer.PT_MODIFYING: "Layer 7c: modified power and toughness",
    Layer.PT_SWITCHING: "Layer 7d: switched power and toughness",
}
_MOST_MISSES = 12


@lru_cache(maxsize=4)
def _recorded(state: State) -> tuple[list[Application], list[InForce]]:
    record: list[Application] = []
    effects = Layering(state, record=record).effects()
    return record, effects


def breakdown(state: State, id: int) -> Iterator[Section]:
    """Its printed values, each layer's effects in order, those that did not apply, and the result."""
    world, record = world_of(state), _recorded(state)[0]
    it = world[id]
    yield from section("Printed", _starting_point(it), ExplainingRule.PRINTED)
    for layer, heading in _LAYERS.items():
        own = (each for each in record if each.layer is layer and id in each.results)
        yield from section(
            heading, (why for each in own for why in _applied(each, record, world, id)), LayerRule[layer.name]
        )
    reached = {each.effect.key for each in record if each.effect and id in each.results}
    others = {each.effect.key: each for each in reversed(record) if each.effect and each.effect.key not in reached}
    misses = [why for each in reversed(others.values()) for why in _missed(each, record, world, id)]
    yield from section("Did not apply", misses[:_MOST_MISSES])
    yield from section("Changes to the rules", rules_about(world, id), LayerRule.RULES)
    unread = (f"not run, so this may be incomplete: “{each.line}”" for each in it.values.all(Unread))
    yield from section(
        "Result", [reason(f"{_described(it)}, controlled by {world.name(it.controller)}"), *map(reason, unread)]
    )


def rules_about(world: World, id: int) -> Iterator[Reason]:
    """Other objects' effects on what an object or a player can do."""
    for rule in world.all_rules:
        effect = rule.effect.effect
        if (
            effect.affected
            and rule.source != id
            and rule.covers(world, id)
            and rule.scope(world).holds(effect.condition)
        ):
            yield reason(_named(rule.effect, world), "", rule.source)


def effects_in_force(state: State) -> list[Reason]:
    """In timestamp order, each about what it affects. What a keyword does for its own object is left out."""
    world, (record, effects) = world_of(state), _recorded(state)
    found = []
    for effect in effects:
        source = world.known(effect.context.source) if effect.context.source is not None else None
        if getattr(effect.origin, "keyword", "") or (source and source.object.zone.is_hidden and not effect.is_lasting):
            continue
        own = [each for each in record if each.effect and each.effect.key == effect.key]
        affected = [id for each in own for id in each.results]
        if effect.footprint.rules and effect.effect.affected:
            scope = Scope(world, effect.context)
            affected += scope.present(effect.effect.affected) if scope.holds(effect.effect.condition) else ()
        rule = LayerRule[own[0].layer.name] if own else LayerRule.RULES
        idle = " It affects nothing now." if effect.effect.affected and not affected else ""
        found.append(reason(f"{_named(effect, world)}.{idle}", rule, *dict.fromkeys(affected)))
    return found


def _starting_point(it: Snapshot) -> Iterator[Reason]:
    plain = it.object
    if plain.definition and plain.values is not None and plain.kind == "card":
        yield reason(
            f"the card is {plain.definition.printed.name}, but it has other copiable values", ExplainingRule.COPIABLE
        )
    if plain.face_down:
        yield reason(f"the card is {plain.printed.name}, but it is face down", ExplainingRule.FACE_DOWN)
    yield reason(_described(Snapshot(plain, plain.base, plain.controller)))


def _described(it: Snapshot) -> str:
    values = it.values
    size = "" if values.power is None else f" {values.power}/{values.toughness}"
    abilities = listed([f"“{each.text or each.keyword}”" for each in values.abilities] or ["no abilities"])
    return f"{values.name or 'no name'}: {colors_of(it)}{size} {values.type_line}, with {abilities}"


def _named(effect: InForce, world: World) -> str:
    """Timestamps are numbered by their order among the effects in force."""
    order = sorted(
        {each.timestamp for each in _recorded(world.state)[1] if not getattr(each.origin, "keyword", "")}
        | {effect.timestamp}
    )
    words = f" “{effect.text.rstrip('.')}”" if effect.text else ""
    is_a_rule = effect.context.source is None and effect.context.controller is None
    source = "the rule" if is_a_rule else world.name(effect.context.source)
    return f"{source}{words} (timestamp {order.index(effect.timestamp) + 1})"


def _applied(step: Application, record: list[Application], world: World, id: int) -> Iterator[Reason]:
    found = changes_in(step.before[id], step.results[id], world)
    result = f"it {listed(found)}" if found else "nothing changes"
    if (effect := step.effect) is None:
        counters = sorted((kind, n) for kind, n in step.results[id].object.counters.items() if "/" in kind)
        yield reason(f"{listed(counted(n, f'{kind} counter') for kind, n in counters)}: {result}")
        return
    source = effect.context.source
    yield reason(f"{_named(effect, world)}: {result}", "", source)
    yield from _dependencies(step, record, world)
    if step.outlives_ability:
        text = f"{world.name(source)} has lost that ability, but the effect began in an earlier layer and so goes on"
        yield reason(text, LayerRule.SAME_OBJECTS, source)


def _dependencies(step: Application, record: list[Application], world: World) -> Iterator[Reason]:
    """Both the effects that this one waited for, and those that waited for it."""
    assert step.effect
    pairs = [(step.effect, other) for other in (*step.waited_for, step.lost_to) if other]
    later = (each for each in record if each.layer is step.layer and each.effect)
    pairs += [
        (each.effect, step.effect) for each in later if each.effect and step.effect in (*each.waited_for, each.lost_to)
    ]
    order = [each.effect for each in record if each.layer is step.layer]
    for waiter, awaited in pairs:
        if awaited in order and order.index(awaited) < order.index(waiter):
            first, second = world.name(waiter.context.source), world.name(awaited.context.source)
            despite = (
                ", although its timestamp is earlier"
                if waiter.timestamp < awaited.timestamp
                else ", whatever the timestamps"
            )
            text = f"the effect of {first} depends on that of {second}, so it waits until that has applied{despite}"
            yield reason(text, LayerRule.DEPENDENCY, waiter.context.source, awaited.context.source)


def _missed(step: Application, record: list[Application], world: World, id: int) -> Iterator[Reason]:
    """Only effects that a judge might have expected to apply: on a class of objects, or its own."""
    effect, miss = step.effect, step.why_not(id)
    if effect is None or miss is None:
        return
    source, affected = effect.context.source, effect.effect.affected
    is_general = isinstance(affected, All) and world[id].object.zone is Zone.BATTLEFIELD
    if not (
        is_general or (not effect.is_lasting and affected and Scope(step.before, effect.context).among(affected, id))
    ):
        return
    if miss.lost_to:
        why = f"{world.name(miss.lost_to.context.source)} took that ability away first"
    elif miss.part is effect.effect.condition and miss.part:
        why = f"“{miss.part.words or 'its condition'}” is not so"
    elif miss.rule == LayerRule.SAME_OBJECTS:
        why = "it settled what it applies to in an earlier layer"
    else:
        why = f"at that point {world.name(id)} {failing(miss.part)}"
    yield reason(f"{_named(effect, world)}: {why}", miss.rule, source)
    yield from _dependencies(step, record, world)
