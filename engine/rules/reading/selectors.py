"""Whom each selector names."""

from collections.abc import Iterable

from attrs import evolve
from immutables import Map

from engine.abilities.filters import CARD, PERMANENT, OneOf, Relation, all_of, conjuncts, places
from engine.abilities.node import Filter, Selector
from engine.abilities.selectors import (
    CONTROLLER_THEN,
    EVENT_OTHER,
    EVENT_SUBJECT,
    All,
    Both,
    ByAll,
    Choice,
    Fixed,
    Only,
    Related,
    Remembered,
    Role,
    Target,
    paid_with,
)
from engine.model.objects import is_player
from engine.rules.links import exilers
from engine.rules.reading.sieve import sift
from engine.rules.scope import Scope, relation, role, selects
from engine.terms.zones import GAME_ZONES, Zone


def everything(description: Filter, scope: Scope) -> list[int]:
    """All that fit: players in turn order, then objects zone by zone."""
    for part in conjuncts(description):
        if isinstance(part, OneOf):
            these = Related("card", part.these) if CARD in conjuncts(description) else part.these
            ids = scope.select(these)
            return [id for id in ids if _before_its_return(description, id, scope).matches(description, id)]
        if isinstance(part, Relation) and part.relation == "host" and _have_left(part.to, scope):  # 608.2h
            rest = all_of(*(each for each in conjuncts(description) if each is not part))
            return [id for id in scope.select(Related("former attachment", part.to)) if scope.matches(rest, id)]
    where = places(description)
    players = [id for id in scope.state.turn_order(0) if scope.matches(description, id)] if None in where else []
    piles = GAME_ZONES if where.issuperset(GAME_ZONES) else Zone  # 400.11c
    objects = [each for zone in piles if zone in where for each in scope.board.zone(zone)]
    return players + [each.id for each in sift(description, scope, objects)]


def _before_its_return(description: Filter, id: int, scope: Scope) -> Scope:
    """A permanent that was exiled "this way" is judged as it was then, though the card has come back (608.2h)."""
    moved = scope.context.moved
    if moved.get(id) not in moved or PERMANENT not in conjuncts(description):
        return scope
    if (was := scope.board.known(id)) is None or was.object.zone is not Zone.BATTLEFIELD:
        return scope
    return Scope(scope.board, evolve(scope.context, moved=moved.delete(moved[id])), scope.candidate)


def _have_left(named: Selector, scope: Scope) -> bool:
    """Whether the words name permanents that are gone, and that this ability has not made into anything else."""
    ids = () if isinstance(named, All) else scope.select(named)
    return bool(ids) and all(_has_left(id, scope) and scope.follow(id) == id for id in ids)


def _has_left(id: int, scope: Scope) -> bool:
    return id not in scope.state.objects and id in scope.state.last_known


@selects(All)
def _all(node: All, scope: Scope) -> Iterable[int]:
    return everything(node.filter, scope)


@selects(Target, Choice, Remembered)
def _settled(node: Target | Choice | Remembered, scope: Scope) -> Iterable[int]:
    return scope.context.targets.get(node.slot, ()) or scope.context.objects.get(node.slot, ())


@selects(ByAll)
def _by_all(node: ByAll, scope: Scope) -> Iterable[int]:
    shared = scope.context.objects.get(ByAll.slot_for(node.of.slot)) if isinstance(node.of, Remembered) else None
    return shared or scope.select(node.of)


@selects(Fixed)
def _fixed(node: Fixed, scope: Scope) -> Iterable[int]:
    return node.ids


@selects(Both)
def _both(node: Both, scope: Scope) -> Iterable[int]:
    return dict.fromkeys(id for part in node.parts for id in scope.select(part))


@selects(Related)
def _related(node: Related, scope: Scope) -> Iterable[int]:
    return dict.fromkeys(id for each in scope.select(node.to) for id in relation[node.relation](scope, each))


@selects(Role)
def _role(node: Role, scope: Scope) -> Iterable[int]:
    return role[node.name](scope)


def _one(id: int | None) -> tuple[int, ...]:
    return () if id is None else (id,)


role("this")(lambda scope: _one(scope.context.source))
role("you")(lambda scope: (scope.you,))
role("actor")(lambda scope: (scope.actor,))
role("affected")(lambda scope: scope.select(scope.context.affected) if scope.context.affected else ())
role("host")(lambda scope: _one(source.object.attached_to) if (source := scope.source) else ())
role("active player")(lambda scope: (scope.state.turn.active,))
role("targets")(lambda scope: scope.context.all_targets)  # As it resolves, the legal ones (608.2b).


@role("exiled")
def _exiled(scope: Scope) -> Iterable[int]:
    linked = (it.id for it in scope.board.zone(Zone.EXILE) if scope.context.source in exilers(scope, it.id))
    return scope.select(paid_with("exile")) or linked


relation("exiled with")(exilers)


@relation("controller")
def _controller(scope: Scope, id: int) -> Iterable[int]:
    return (known.controller,) if (known := scope.known(id)) else (id,) if is_player(id) else ()


@relation(CONTROLLER_THEN)
def _controller_then(scope: Scope, id: int) -> Iterable[int]:
    objects = scope.context.objects
    for party in (EVENT_SUBJECT.slot, EVENT_OTHER.slot):
        if id in objects.get(party, ()) and (controllers := objects.get(f"{party}'s {CONTROLLER_THEN}")):
            return (controllers[objects[party].index(id)],)
    return _controller(scope, id)


@relation("card")
def _card(scope: Scope, id: int) -> Iterable[int]:
    return (scope.follow(scope.context.event_moved.get(id, id)),)


@relation("owner")
def _owner(scope: Scope, id: int) -> Iterable[int]:
    return (known.object.owner,) if (known := scope.known(id)) else ()


@relation("host")
def _host(scope: Scope, id: int) -> Iterable[int]:
    return _one(known.object.attached_to) if (known := scope.known(id)) else ()


@relation("attachment")
def _attachments(scope: Scope, id: int) -> Iterable[int]:
    if _has_left(id, scope):
        return relation["former attachment"](scope, id)
    return [each.id for each in scope.board.permanents() if each.object.attached_to == id]


@relation("target")
def _targets(scope: Scope, id: int) -> Iterable[int]:
    """On the stack, it no longer targets what has gone (115.9b)."""
    chosen = known.object.context.all_targets if (known := scope.known(id)) and known.object.context else ()
    return filter(scope.board.exists, chosen) if id in scope.state.stack else chosen


@relation("source")
def _source(scope: Scope, id: int) -> Iterable[int]:
    known = scope.known(id)
    return _one(known.object.context.source) if known and known.object.is_ability and known.object.context else (id,)


@selects(Only)
def _only(node: Only, scope: Scope) -> Iterable[int]:
    bare = Scope(scope.board, evolve(scope.context, moved=Map()))
    return [id for id in scope.present(node.of, to_move=True) if bare.matches(node.filter, id)]


@role("candidate")
def _candidate(scope: Scope) -> Iterable[int]:
    assert scope.candidate is not None, "an instruction spoke of each one, but was not worked out for each"
    return (scope.candidate,)


def _above(scope: Scope, id: int) -> tuple[int, ...]:
    card = scope.state.objects.get(id)
    pile = scope.state.zone(Zone.GRAVEYARD, card.owner) if card else ()
    return pile[pile.index(id) + 1 :] if id in pile else ()


relation("card above")(_above)
relation("card directly above")(lambda scope, id: _above(scope, id)[:1])
