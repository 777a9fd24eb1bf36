"""Finds the nodes of an ability tree that no rule obeys."""

import engine.rules  # noqa: F401
from engine.abilities.ability import Keyword, Static, Triggered
from engine.abilities.amounts import Stat
from engine.abilities.filters import Relation, Status
from engine.abilities.node import Amount, Change, Condition, Effect, Filter, Layer, Selector, walk
from engine.abilities.rule_changes import Permission
from engine.abilities.selectors import Pronoun, Related, Role
from engine.rules import run, scope
from engine.rules.layers.beginning import decides
from engine.rules.layers.changes import applies
from engine.rules.permissions import HEEDED


def ignored(ability):
    return [node for node in walk(ability, deep=True) if not _is_obeyed(node)]


def _is_obeyed(node):
    kind = type(node)
    match node:
        case Pronoun():
            return False
        case Keyword():
            return bool(node.parts) or node.keyword in HEEDED
        case Triggered():
            return bool(node.patterns) or node.state is not None
        case Static():
            return bool(node.effect.changes)
        case Permission():
            return node.action in HEEDED
        case Change():
            return kind in decides or (
                not HEEDED.isdisjoint(kind.__mro__) if node.layer is Layer.RULES else kind in applies
            )
        case Role():
            return node.name in scope.role or node.name in HEEDED
        case Status():
            return node.word in scope.status
        case Relation() | Related():
            return node.relation in scope.relation
        case Stat():
            return node.name in scope.stat
    tables = {
        Effect: (run.runs, run.proposes),
        Selector: (scope.selects, run.picks),
        Filter: (scope.fits,),
        Amount: (scope.counts,),
        Condition: (scope.tests,),
    }
    return all(
        kind in HEEDED or any(kind in table for table in own) for base, own in tables.items() if isinstance(node, base)
    )
