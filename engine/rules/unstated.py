"""Telling the trace when an ability reads what was never said of its own source, its cost or its trigger event."""

from collections.abc import Iterator
from typing import cast

from engine.abilities.ability import Activated, SpellAbility, Triggered
from engine.abilities.amounts import THAT_MUCH, Variable, X
from engine.abilities.casting import AdditionalCost, PayWith
from engine.abilities.conditions import Fits, Paid
from engine.abilities.effects.mana import Spent, SpentOnAbility
from engine.abilities.effects.triggers import THAT_ABILITY
from engine.abilities.filters import ITSELF, Relation, Status, conjuncts
from engine.abilities.node import Ability, Node, walk
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import (
    EVENT_CAUSER,
    EVENT_OTHER,
    EVENT_PLAYER,
    EVENT_SUBJECT,
    THIS,
    Related,
    Remembered,
    Role,
    Target,
    paid_with,
)
from engine.abilities.spells import CastWith, TimesPaid
from engine.model.context import Context
from engine.model.events.base import Moment
from engine.model.events.judge import Assumed
from engine.model.objects import GameObject
from engine.model.state import State
from engine.rules.casting.ways import CAST_FROM
from engine.rules.game import Game, Proc, observes
from engine.rules.mana.abilities import is_mana_ability
from engine.terms.citations.choices import ChoiceRule
from engine.terms.memo import by_identity
from engine.terms.zones import Zone

_LAST_ON_THE_BOARD = "last on the starting board"
_PARTIES = {
    EVENT_SUBJECT: "what it was about",
    EVENT_PLAYER: "the player in it",
    EVENT_OTHER: "the other party to it",
    EVENT_CAUSER: "the player who caused it",
}
_EXILED = (Role("exiled"), Relation("exiled with", THIS))
_TIMINGS = {
    Status("cast in your main phase"): "it was not cast in its controller's main phase",
    Status("cast at sorcery speed"): "it was not cast when a sorcery could have been",
}
_PAID_BY = paid_with("").slot
_NO_MANA = "no mana was spent on it"
_NO_PAYMENT = "wherever it speaks of what paid its cost, it finds nothing"


@by_identity
def event_parties(ability: Ability) -> dict[str, str]:
    """The slots by which a triggered ability speaks of the parties to its event, and each in words."""
    nodes = _nodes_of_trigger(ability)
    slots = {party.slot: words for party, words in _PARTIES.items() if party in nodes}
    return {slot: words for slot, words in slots.items() if slot != EVENT_SUBJECT.slot or not _is_about_itself(ability)}


def reads_amount(ability: Ability) -> bool:
    patterns = ability.patterns if isinstance(ability, Triggered) else ()
    return any(each.has_amount for each in patterns) and THAT_MUCH in _nodes_of_trigger(ability)


def reads_its_event(ability: Ability) -> bool:
    return bool(event_parties(ability)) or reads_amount(ability)


def with_stated_event(context: Context, ability: Ability, about: tuple[int, ...], amount: int | None) -> Context:
    """For a triggered ability that is put on the stack by hand. `about` follows the order of its parties."""
    if _is_about_itself(ability) and context.source is not None:
        context = context.with_objects(EVENT_SUBJECT.slot, (context.source,))
    for slot, id in zip(event_parties(ability), about, strict=False):
        context = context.with_objects(slot, (id,))
    return context if amount is None else context.with_number(THAT_MUCH.name, amount)


def _nodes_of_trigger(ability: Ability) -> list[Node]:
    if not (isinstance(ability, Triggered) and ability.patterns):
        return []
    return [node for part in (ability.effect, ability.condition) if part for node in walk(part)]


def _is_about_itself(ability: Ability) -> bool:
    patterns = ability.patterns if isinstance(ability, Triggered) else ()
    return bool(patterns) and all(each.subject and ITSELF in conjuncts(each.subject) for each in patterns)


def _of_the_event(stacked: GameObject) -> Iterator[str]:
    ability, context = stacked.ability, stacked.context
    if ability is None or context is None or context.event is not None:
        return
    missing = (words for slot, words in event_parties(ability).items() if slot not in context.objects)
    yield from (f"wherever it speaks of its trigger event and {words}, it finds nothing" for words in missing)
    if THAT_ABILITY in _nodes_of_trigger(ability):
        yield "wherever it speaks of the ability that made it trigger, it finds nothing"
    if reads_amount(ability) and THAT_MUCH.name not in context.numbers:
        yield "the amount of its trigger event was 0"


@by_identity
def _read_of_its_source(ability: Ability) -> tuple[Node, ...]:
    found: list[Node] = []
    for node in walk(ability):
        if isinstance(node, Fits) and node.subject == THIS:
            found += [each for each in walk(node.filter) if _is_how_it_was_cast(each)]
        elif _is_a_cost_of_it(node) or node in _EXILED or _is_mana_spent_on_it(node) or _is_what_paid_for_it(node):
            found.append(node)
    return tuple(found)


def _is_a_cost_of_it(node: Node) -> bool:
    return isinstance(node, Paid) or (isinstance(node, TimesPaid) and node.of == THIS)


def _is_mana_spent_on_it(node: Node) -> bool:
    return (isinstance(node, Spent) and node.of == THIS) or node == Relation("mana source", THIS)


def _is_what_paid_for_it(node: Node) -> bool:
    return isinstance(node, Related) and node.to == THIS and node.relation.startswith(_PAID_BY)


def _is_how_it_was_cast(node: Node) -> bool:
    return isinstance(node, CastWith) or _is_about_casting(node) or node in _TIMINGS


def _is_about_casting(node: Node) -> bool:
    return isinstance(node, Status) and (node.word == "cast" or node.word.startswith(CAST_FROM))


def _of_the_source(ability: Ability, source: GameObject, state: State) -> Iterator[str]:
    casting = source.context or Context()
    for node in _read_of_its_source(ability):
        if isinstance(node, Paid | TimesPaid | CastWith):
            if node.keyword not in casting.paid:
                yield "it was not kicked" if node.keyword == "kicker" else f"no {node.keyword} cost was paid for it"
        elif node not in _EXILED:
            yield from _of_its_casting(node, casting)
        else:
            exilers = {state.objects[id].marks.get("exiled with") for id in state.zone(Zone.EXILE)}
            if None in exilers and source.id not in exilers:
                yield "none of the cards in exile was exiled with it"


def _of_its_casting(node: Node, casting: Context) -> Iterator[str]:
    if _is_mana_spent_on_it(node):
        yield _NO_MANA
    elif _is_what_paid_for_it(node):
        yield _NO_PAYMENT
    elif isinstance(node, Status) and CAST_FROM not in casting.words:
        yield "it was not cast"
    elif isinstance(node, Status) and node in _TIMINGS:
        yield _TIMINGS[node]


def _of_what_starts_on_the_stack(stacked: GameObject) -> Iterator[str]:
    """Nobody paid its costs."""
    if isinstance(ability := stacked.ability, Activated):
        read = list(walk(ability.effect))
        if any(isinstance(node, SpentOnAbility) for node in read):
            yield _NO_MANA
        if _reads_a_payment(read, [node for cost in ability.costs for node in walk(cost)]):
            yield _NO_PAYMENT
    elif ability is None:
        abilities = stacked.base.working
        for node in (node for each in abilities for node in _read_of_its_source(each)):
            yield from _of_its_casting(node, stacked.context or Context())
        nodes = [node for each in abilities for node in walk(each)]
        costs = [part for node in nodes if isinstance(node, AdditionalCost) for part in walk(node)]
        read = [node for each in abilities if isinstance(each, SpellAbility) for node in walk(each)]
        is_delved = any(isinstance(node, PayWith) and node.exiles for node in nodes)
        if _reads_a_payment(read, costs) or (is_delved and any(node in _EXILED for node in nodes)):
            yield _NO_PAYMENT


def _reads_a_payment(read: list[Node], costs: list[Node]) -> bool:
    filled = {slot for node in costs if not isinstance(node, Remembered) and (slot := getattr(node, "slot", ""))}
    slots = {node.slot for node in read if isinstance(node, Remembered)}
    slots |= {node.name for node in read if isinstance(node, Variable)}
    exiles = any(getattr(node, "verb", "") == "exile" for node in costs)
    return any(slot in filled or slot.startswith(_PAID_BY) for slot in slots) or (exiles and Role("exiled") in read)


@by_identity
def _targets_by_casting(ability: Ability) -> bool:
    targets = (node for node in walk(ability) if isinstance(node, Target))
    return any(_is_about_casting(node) for target in targets for node in walk(target.filter))


def _of_what_it_could_target(stacked: GameObject, game: Game) -> Iterator[str]:
    if any(map(_targets_by_casting, (stacked.ability,) if stacked.ability else stacked.base.working)):
        for spell in map(game.state.objects.__getitem__, game.state.stack):
            if spell.id != stacked.id and spell.kind == "card" and CAST_FROM not in (spell.context or Context()).words:
                yield f"{game.name(spell.id)} was not cast from any zone"


def _of_a_permanent(plain: GameObject, state: State) -> Iterator[str]:
    """For the abilities that never use the stack. How it entered shows in its counters."""
    for ability in plain.base.working:
        if not (entering := [node for node in walk(ability) if _is_entering(node)]):
            if not isinstance(ability, Triggered | Activated) or is_mana_ability(ability):
                yield from _of_the_source(ability, plain, state)
        elif not plain.counters:
            casting = plain.context or Context()
            if "x" not in casting.numbers:
                yield from ("its X was 0" for each in entering if X in walk(each))
            for node in _read_of_its_source(ability):
                yield from _of_its_casting(node, casting)


def _is_entering(node: Node) -> bool:
    return isinstance(node, Replace) and "enters" in node.pattern.kinds


@observes
def _tell(game: Game, moment: Moment) -> Proc[None]:
    state, told = game.state, list[tuple[int, str]]()
    stacked = [each.result for each in moment.events if "to stack" in each.kinds]
    if _LAST_ON_THE_BOARD not in state.marks:
        permanents = [moment.before.objects[id] for id in moment.before.zone(Zone.BATTLEFIELD)]
        game.mark(_LAST_ON_THE_BOARD, int(max((each.id for each in permanents), default=0)))
        told += [(each.id, words) for each in permanents for words in _of_a_permanent(each, moment.before)]
        waiting = map(moment.before.objects.__getitem__, moment.before.stack)
        told += [(each.id, words) for each in waiting for words in _of_what_starts_on_the_stack(each)]
        stacked += moment.before.stack
    for plain in filter(None, (state.objects.get(id or 0) for id in stacked)):
        told += [(plain.id, words) for words in _of_the_event(plain)]
        told += [(plain.id, words) for words in _of_what_it_could_target(plain, game)]
        source = game.world.known(plain.context.source) if plain.context and plain.context.source else None
        if plain.ability and source and source.id <= cast(int, game.state.marks[_LAST_ON_THE_BOARD]):
            told += [(source.id, words) for words in _of_the_source(plain.ability, source.object, state)]
    for name, id, words in {(game.name(id), words): (game.name(id), id, words) for id, words in told}.values():
        text = f"{name} looks at what the scenario does not say, so it is assumed that {words}"
        yield from game.commit([Assumed(rule=ChoiceRule.LOOKING_BACK, text=text, subject=id)])
