"""What each amount comes to."""

import operator
from collections.abc import Callable

from engine.abilities.amounts import Arithmetic, Count, CountersOn, DefinedX, Either, Extreme, Stat, Variable
from engine.abilities.filters import OneOf, conjuncts
from engine.abilities.node import Selector
from engine.abilities.selectors import All
from engine.model.objects import Snapshot, is_player
from engine.rules.reading.history import departed
from engine.rules.scope import Scope, counts, stat
from engine.terms.zones import Zone

_HIDDEN = (Zone.HAND, Zone.LIBRARY)
_SET_ASIDE = (Zone.EXILE, *_HIDDEN)
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/ down": operator.floordiv,
    "/ up": lambda left, right: -(-left // right),
    "mod": operator.mod,
}


def mana_value(snapshot: Snapshot) -> int:
    """X counts only on the stack (202.3e)."""
    plain, cost = snapshot.object, snapshot.values.cost
    x = plain.context.x * cost.symbols.count("X") if plain.zone is Zone.STACK and plain.context and cost else 0
    return snapshot.values.mana_value + x


@counts(Variable)
def _variable(node: Variable, scope: Scope) -> int:
    return scope.context.numbers.get(node.name, 0)


@counts(Count)
def _count(node: Count, scope: Scope) -> int:
    return len(scope.select(node.of)) + len(departed(node.of, scope))


def _as_they_were(cards: Selector, scope: Scope) -> tuple[int, ...]:
    """Cards that were taken from a graveyard "this way" are measured as they were there."""
    ids = scope.select(cards)
    if not isinstance(cards, All) or not any(isinstance(part, OneOf) for part in conjuncts(cards.filter)):
        return ids
    moves = ((scope.board.known(old), new) for old, new in scope.context.moved.items())
    before = {new: it.id for it, new in moves if it and it.object.zone is Zone.GRAVEYARD}
    return tuple(before.get(id, id) for id in ids)


@counts(Stat)
def _stat(node: Stat, scope: Scope) -> int:
    return sum(stat[node.name](scope, id) for id in _as_they_were(node.of, scope))


@counts(CountersOn)
def _counters(node: CountersOn, scope: Scope) -> int:
    total, ids = 0, scope.select(node.on)
    if node.kind == "poison":  # A team has its poison counters once (810.10a).
        ids = tuple({min(scope.state.team_of(id)) if is_player(id) else id for id in ids})
    for id in ids:
        if holder := scope.state.players[id] if is_player(id) else (known := scope.known(id)) and known.object:
            total += sum(holder.counters.values()) if node.kind is None else holder.counters.get(node.kind, 0)
    return total


@counts(Arithmetic)
def _arithmetic(node: Arithmetic, scope: Scope) -> int:
    return _OPERATORS[node.operator](scope.amount(node.left), scope.amount(node.right))


def _measured(scope: Scope, id: int) -> Snapshot | None:
    """A card that was taken from a graveyard has the size that it had there, unless it is now a permanent (608.2h).

    Words that name it as it is in exile find it there.
    """
    now = scope.known(id)
    if now and now.object.zone in _HIDDEN:
        id = next((old for old, new in scope.context.moved.items() if new == id), id)
    then = scope.board.known(id)
    return then if now and then and then.object.zone is Zone.GRAVEYARD and now.object.zone in _SET_ASIDE else now


stat("power")(lambda scope, id: it.values.power or 0 if (it := _measured(scope, id)) else 0)
stat("toughness")(lambda scope, id: it.values.toughness or 0 if (it := _measured(scope, id)) else 0)
stat("mana value")(lambda scope, id: mana_value(it) if (it := scope.known(id)) else 0)
stat("mana value as a card")(lambda scope, id: mana_value(it) if (it := scope.board.known(id)) else 0)
stat("life")(lambda scope, id: scope.state.players[id].life if is_player(id) else 0)
stat("loyalty")(lambda scope, id: it.object.counters.get("loyalty", 0) if (it := scope.known(id)) else 0)


@counts(Extreme)
def _extreme(node: Extreme, scope: Scope) -> int:
    values = [scope.about(id).amount(node.each) for id in _as_they_were(node.of, scope)]
    return max(values, default=0) if node.greatest else min(values, default=0)


@counts(Either)
def _either(node: Either, scope: Scope) -> int:
    return scope.amount(node.then if scope.holds(node.condition) else node.otherwise)


counts(DefinedX)(lambda node, scope: scope.count(node.amount))  # 107.1b
