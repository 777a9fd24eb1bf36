"""What fits each description."""

from engine.abilities.filters import (
    And,
    HasChosen,
    HasColor,
    HasKeyword,
    HasType,
    InZone,
    Is,
    IsPlayer,
    Not,
    OneOf,
    Or,
    Relation,
    Status,
    Where,
)
from engine.abilities.selectors import Related
from engine.model.objects import Snapshot, is_player
from engine.rules.scope import Scope, fits, relation, status


@fits(And)
def _and(node: And, scope: Scope, id: int) -> bool:
    return all(scope.matches(part, id) for part in node.parts)


@fits(Or)
def _or(node: Or, scope: Scope, id: int) -> bool:
    return any(scope.matches(part, id) for part in node.parts)


@fits(Not)
def _not(node: Not, scope: Scope, id: int) -> bool:
    if isinstance(node.part, HasChosen) and scope.chosen(node.part.kind) is None:
        return False  # 607.5a
    return not scope.matches(node.part, id)


@fits(Is)
def _is(node: Is, scope: Scope, id: int) -> bool:
    return scope.among(node.one_of, id)


@fits(Where)
def _where(node: Where, scope: Scope, id: int) -> bool:
    return scope.about(id).holds(node.condition)


@fits(InZone)
def _in_zone(node: InZone, scope: Scope, id: int) -> bool:
    return (known := scope.known(id)) is not None and known.object.zone is node.zone


@fits(IsPlayer)
def _is_player(node: IsPlayer, scope: Scope, id: int) -> bool:
    if not is_player(id) or node.opponent_of is None:
        return is_player(id)
    # One who has left the game is still known to have been an opponent (800.4i).
    return any(is_player(each) and id not in scope.state.team_of(each) for each in scope.select(node.opponent_of))


@fits(HasType)
def _has_type(node: HasType, scope: Scope, id: int) -> bool:
    return (known := scope.known(id)) is not None and node.word in known.values.types


@fits(HasColor)
def _has_color(node: HasColor, scope: Scope, id: int) -> bool:
    return (known := scope.known(id)) is not None and node.color in known.values.colors


@fits(HasKeyword)
def _has_keyword(node: HasKeyword, scope: Scope, id: int) -> bool:
    return (known := scope.known(id)) is not None and known.has(node.keyword)


@fits(Relation)
def _relation(node: Relation, scope: Scope, id: int) -> bool:
    return not is_player(id) and any(scope.among(node.to, other) for other in relation[node.relation](scope, id))


@fits(Status)
def _status(node: Status, scope: Scope, id: int) -> bool:
    return (known := scope.known(id)) is not None and status[node.word](scope, known)


status("tapped")(lambda scope, it: it.object.tapped)
status("face down")(lambda scope, it: it.object.face_down)
status("token")(lambda scope, it: it.object.kind == "token")
status("card")(lambda scope, it: it.object.kind == "card")
status("spell")(lambda scope, it: not it.object.is_ability)
status("activated ability")(lambda scope, it: it.object.kind == "activated")
status("triggered ability")(lambda scope, it: it.object.kind == "triggered")
status("permanent type")(lambda scope, it: it.values.is_permanent)
status("attacking")(lambda scope, it: it.object.attacking is not None)
status("colorless")(lambda scope, it: not it.values.colors)
status("monocolored")(lambda scope, it: len(it.values.colors) == 1)
status("multicolored")(lambda scope, it: len(it.values.colors) > 1)
status("historic")(lambda scope, it: not it.values.types.isdisjoint({"Artifact", "Legendary", "Saga"}))  # 700.6
status("without abilities")(lambda scope, it: not it.values.abilities)


@status("modified")
def _modified(scope: Scope, it: Snapshot) -> bool:
    """700.9."""
    attached = filter(None, map(scope.known, relation["attachment"](scope, it.id)))
    return bool(it.object.counters) or any(
        each.is_a("Equipment") or (each.is_a("Aura") and each.controller == it.controller) for each in attached
    )


@fits(OneOf)
def _one_of(node: OneOf, scope: Scope, id: int) -> bool:
    return scope.among(node.these, id) or scope.among(Related("card", node.these), id)
