"""Announcing additional costs, and determining the total cost (601.2b, f)."""

from collections.abc import Iterable
from itertools import islice

from attrs import evolve

from engine.abilities.ability import Activated
from engine.abilities.casting import AdditionalCost, CostChange, Costs
from engine.abilities.changes import Continuous
from engine.abilities.effects.costs import PayMana, PayManaCost
from engine.abilities.effects.flow import Sequence
from engine.abilities.filters import Where
from engine.abilities.node import Change, Effect, Node, substitute
from engine.abilities.selectors import CANDIDATE, THIS, Fixed
from engine.model.questions import Item, Order, YesNo
from engine.rules.casting.ways import about
from engine.rules.game import Game, Proc
from engine.rules.layers.in_force import Rule
from engine.rules.permissions import heeds
from engine.rules.scope import Scope
from engine.rules.world import World
from engine.terms.citations.casting import CastingRule
from engine.terms.mana import ManaCost

heeds(AdditionalCost, CostChange)
MAX_REPEATS = 100
_MOST_ORDERS = 720


def for_spell(costs: Costs, rule: Rule[Change], *own: int) -> Costs:
    """An effect's costs, in the terms of the spell that pays them. `own` are the ids of its card and of itself."""

    def replace(node: Node) -> Node | None:
        if node == THIS and rule.source is not None and rule.source not in own:
            return Fixed((rule.source,), words=node.words)
        return evolve(THIS, words=node.words) if node == CANDIDATE else node if isinstance(node, Where) else None

    return substitute(Sequence(costs), replace).parts


def additional_costs(game: Game, id: int, player: int) -> Proc[list[Rule[AdditionalCost]]]:
    """Those that will be paid, each once for every payment."""
    chosen = []
    for rule in about(game.world, AdditionalCost, id, player):
        cost = rule.change
        for paid in range(MAX_REPEATS if cost.repeatable else 1):
            question = YesNo(
                player=player,
                prompt=f"Pay “{cost.words or rule.effect.text}”{' again' * bool(paid)} for {game.name(id)}?",
                rule=CastingRule.ADDITIONAL_COST,
                topic="using",
                source=id,
                keyword=cost.keyword or "alternative",
                assumed=False,
            )
            if cost.optional and not (yield from game.ask(question)):
                break
            chosen.append(rule)
    return chosen


def imposed_late(world: World, id: int, player: int, known: list[Rule[AdditionalCost]]) -> list[Effect]:
    """The additional costs that apply only now that the targets and X are chosen (601.2f)."""
    seen = {rule.key for rule in known}
    late = (each for each in about(world, AdditionalCost, id, player) if not (each.change.optional or each.key in seen))
    return [cost for rule in late for cost in for_spell(rule.change.costs, rule, id)]


def modifiers(world: World, id: int, player: int, own: Iterable[Node] = ()) -> list[tuple[CostChange, int | None]]:
    """The increases, reductions and minimums for a spell or ability, with their numbers worked out, and sources."""
    found = [(rule.change, rule.scope(world), rule.source) for rule in about(world, CostChange, id, player)]
    ability, context = world[id].object.ability, world[id].object.context
    for term in (*own, *(ability.terms if isinstance(ability, Activated) else ())):
        if isinstance(term, Continuous) and context and (scope := Scope(world, context)).holds(term.condition):
            found += [(change, scope, id) for change in term.changes if isinstance(change, CostChange)]
    settled = ((_settled(change, scope.about(id)), source) for change, scope, source in found)
    return [(change, source) for change, source in settled if change.times]


def _settled(change: CostChange, scope: Scope) -> CostChange:
    known = map(scope.known, scope.select(change.cost_of)) if change.cost_of else ()
    mana = next((it.values.cost.with_x(0) for it in known if it and it.values.cost), change.mana)
    return evolve(change, mana=mana, times=scope.count(change.times))


def modified(cost: ManaCost, changes: Iterable[CostChange]) -> ManaCost:
    """Increases, then reductions in the order that saves most, then minimums."""
    return modified_in_order(cost, sorted(changes, key=_usual_place))


def _usual_place(change: CostChange) -> tuple[int, bool, bool]:
    """One that must leave a mana does most while colored mana remains, and one of colored mana only while that does."""
    return ("more", "less", "at least").index(change.direction), not change.leaves_one, not change.only_colored


def in_chosen_order(
    game: Game, player: int, id: int, cost: ManaCost, found: list[tuple[CostChange, int | None]]
) -> Proc[list[CostChange]]:
    """The player orders the reductions, if that can change the total."""
    found = sorted(found, key=lambda each: _usual_place(each[0]))
    changes = [change for change, _ in found]
    places = [place for place, change in enumerate(changes) if change.direction == "less"]

    def arranged(order: Iterable[int]) -> list[CostChange]:
        return [*changes[: places[0]], *(changes[places[each]] for each in order), *changes[places[-1] + 1 :]]

    if len(places) < 2 or not any(changes[place].leaves_one or changes[place].mana.specific for place in places):
        return changes
    items = tuple(Item(changes[place].words or f"{changes[place].mana} less", found[place][1]) for place in places)
    prompt = f"Order the reductions of the cost {cost}. The first applies first."
    question = Order(
        player=player,
        prompt=prompt,
        rule=CastingRule.TOTAL_COST,
        topic="arrange",
        source=id,
        items=items,
        is_minor=True,
    )
    usual, orders = modified_in_order(cost, changes), islice(question.answers(), _MOST_ORDERS)
    if all(modified_in_order(cost, arranged(order)) == usual for order in orders):
        return changes
    return arranged((yield from game.ask(question)))


def modified_in_order(cost: ManaCost, changes: Iterable[CostChange]) -> ManaCost:
    for change in changes:
        assert isinstance(change.times, int)
        by = ManaCost.of(change.mana.generic * change.times, change.mana.specific * change.times)
        if change.direction == "more":
            cost += by
        elif change.direction == "less":
            cost = _reduced(cost, by, change)
        else:
            cost += ManaCost.of(by.value - cost.value)
    return cost


def _reduced(cost: ManaCost, by: ManaCost, change: CostChange) -> ManaCost:
    """118.7."""
    left, generic = list(cost.specific), by.generic
    for symbol in by.specific:
        types = symbol.split("/")
        fitting = [each for each in left if not set(each.split("/")).isdisjoint(types)]
        if fitting:
            left.remove(min(fitting, key=len))
        elif not change.only_colored:
            generic += 1
    least = min(cost.generic, 1) if change.leaves_one and not left else 0
    return ManaCost.of(max(least, cost.generic - generic), left)


def mana_cost(cost: ManaCost | None) -> Effect:
    return PayManaCost(THIS) if cost is None else PayMana(cost)
