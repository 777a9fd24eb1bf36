"""When each condition is true."""

import operator

from attrs import evolve
from immutables import Map

from engine.abilities.conditions import Compare, Did, During, FellShort, Fits, Junction, Paid
from engine.abilities.filters import CARD, Not, conjuncts
from engine.abilities.selectors import Only, Related
from engine.rules.reading.history import departed
from engine.rules.scope import Scope, tests

COMPARISONS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}


@tests(Compare)
def _compare(node: Compare, scope: Scope) -> bool:
    return bool(COMPARISONS[node.operator](scope.amount(node.left), scope.amount(node.right)))


@tests(Fits)
def _fits(node: Fits, scope: Scope) -> bool:
    if node.now:
        return bool(scope.select(Only(node.subject, node.filter)))
    if node.formerly:
        earlier = Scope(scope.board, evolve(scope.context, moved=Map()), scope.candidate)
        return any(earlier.matches(node.filter, id) for id in scope.select(node.subject))
    stated = node.filter.part if isinstance(node.filter, Not) else node.filter
    subject = Related("card", node.subject) if CARD in conjuncts(stated) else node.subject
    ids = (*scope.select(subject), *departed(subject, scope, node.filter))
    return any(scope.matches(node.filter, id) for id in ids)


@tests(Junction)
def _junction(node: Junction, scope: Scope) -> bool:
    results = map(scope.holds, node.parts)
    return all(results) if node.need == "all" else any(results) == (node.need == "any")


tests(FellShort)(lambda node, scope: scope.context.fell_short)


@tests(Did)
def _did(node: Did, scope: Scope) -> bool:
    return scope.context.did


@tests(Paid)
def _paid(node: Paid, scope: Scope) -> bool:
    cast = source.object.context if (source := scope.source) else None
    return node.keyword in scope.context.paid or (cast is not None and node.keyword in cast.paid)


@tests(During)
def _during(node: During, scope: Scope) -> bool:
    turn = scope.state.turn
    theirs = node.turn_of is None or any(scope.among(node.turn_of, each) for each in scope.state.active_players)
    return theirs and turn.step in (node.steps or [turn.step])
