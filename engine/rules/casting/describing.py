"""What the words about casting and about targets mean on a board."""

from collections.abc import Iterable
from functools import partial

from attrs import evolve
from immutables import Map

from engine.abilities.node import Filter, walk
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import paid_with
from engine.abilities.spells import (
    PAID_FOR_A_PERMANENT,
    Activations,
    AsCast,
    CastBefore,
    CastFrom,
    CastWith,
    Costing,
    FirstOfItsName,
    NthCast,
    OwnX,
    PartOf,
    TargetsOnly,
    TimesPaid,
    WhenTargeted,
)
from engine.model.context import Context
from engine.model.events.stack import AbilityActivated
from engine.model.objects import Snapshot
from engine.model.state import Past
from engine.rules.board import Board
from engine.rules.casting.ways import CAST_AS, CAST_BY, CAST_FROM
from engine.rules.scope import Scope, counts, fits, relation, role, status, tests
from engine.terms.zones import Zone


def _context(scope: Scope, id: int) -> Context:
    return (it.object.context if (it := scope.known(id)) else None) or Context()


def _was_cast(zone: Zone | None, scope: Scope, it: Snapshot) -> bool:
    origin = it.object.context.words.get(CAST_FROM) if it.object.context and not it.object.is_ability else None
    return origin is not None and zone in (None, origin)


status("cast")(partial(_was_cast, None))
for _zone in Zone:
    status(f"cast from {_zone}")(partial(_was_cast, _zone))
status("cast at sorcery speed")(lambda scope, it: "cast at" in _context(scope, it.id).words)
status("cast in your main phase")(lambda scope, it: "cast in" in _context(scope, it.id).words)
status("with a single target")(lambda scope, it: len(_context(scope, it.id).all_targets) == 1)  # 115.9a
status("with targets")(lambda scope, it: bool(_context(scope, it.id).all_targets))
status("foretold")(lambda scope, it: "foretold" in it.object.marks or _was_foretold(scope, it.id))
status("suspended")(
    lambda scope, it: it.object.zone is Zone.EXILE and it.has("suspend") and "time" in it.object.counters
)


def _was_foretold(scope: Scope, id: int) -> bool:
    cards = (scope.board.known(card) for card in _context(scope, id).objects.get(CAST_AS, ()))
    return any(card and "foretold" in card.object.marks for card in cards)


@status("top of library")
def _is_on_top(scope: Scope, it: Snapshot) -> bool:
    """A card that has been cast from a library is taken to have been on top."""
    gone = it.id not in scope.state.objects
    return it.object.zone is Zone.LIBRARY and (gone or scope.state.zone(Zone.LIBRARY, it.object.owner)[-1] == it.id)


@status("arrived this turn")
def _arrived(scope: Scope, it: Snapshot) -> bool:
    return any(past.event.result == it.id for past in scope.state.this_turn("move"))


@status("discarded this turn")
def _discarded(scope: Scope, it: Snapshot) -> bool:
    return any(past.event.result == it.id for past in scope.state.this_turn("discard"))


@relation("caster")
def _caster(scope: Scope, id: int) -> tuple[int, ...]:
    it = scope.known(id)
    return _context(scope, id).objects.get(CAST_BY, ()) if it and not it.object.is_ability else ()


@role("gifted player")
def _gifted(scope: Scope) -> Iterable[int]:
    return () if scope.context.source is None else _context(scope, scope.context.source).objects.get("gift", ())


@fits(CastFrom)
def _cast_from(node: CastFrom, scope: Scope, id: int) -> bool:
    """In "their hand", the one who acts is the player who cast it."""
    caster = next(iter(relation["caster"](scope, id)), scope.context.actor)
    bare = Scope(scope.board, evolve(scope.context, moved=Map(), actor=caster), scope.candidate)
    return any(bare.matches(node.place, card) for card in _context(scope, id).objects.get(CAST_AS, ()))


@fits(CastWith)
def _cast_with(node: CastWith, scope: Scope, id: int) -> bool:
    return node.keyword in _context(scope, id).paid


def _paid(slot: str, scope: Scope, id: int) -> tuple[int, ...]:
    return _context(scope, id).objects.get(slot, ())


for _verb in PAID_FOR_A_PERMANENT:
    relation(paid_with(_verb).slot)(partial(_paid, paid_with(_verb).slot))


@counts(TimesPaid)
def _times_paid(node: TimesPaid, scope: Scope) -> int:
    return sum(_context(scope, id).paid.count(node.keyword) for id in scope.select(node.of))


def _cast_before(scope: Scope, spell: int | None) -> list[Past]:
    casts = scope.state.this_turn("cast")
    own = next((place for place, past in enumerate(casts) if past.event.subject == spell), -1)
    return casts[own + 1 :]


@counts(CastBefore)
def _storm_count(node: CastBefore, scope: Scope) -> int:
    earlier = _cast_before(scope, next(iter(scope.select(node.spell)), None))
    return sum(node.kind is None or _was(node.kind, past, scope) for past in earlier)


def _was(kind: Filter, past: Past, scope: Scope) -> bool:
    then = Scope(Board(scope.state, {it.id: it for it in past.seen}), scope.context)
    return past.event.subject is not None and then.matches(kind, past.event.subject)


@fits(NthCast)
def _nth_cast(node: NthCast, scope: Scope, id: int) -> bool:
    """Earlier spells are judged as they were when they were cast, and by what no effect has given them."""
    casters = (
        past for past in _cast_before(scope, id) if any(past.event.player == each for each in _caster(scope, id))
    )
    earlier = sum(_was(node.kind, past, scope) for past in casters)
    return scope.matches(node.kind, id) and (earlier + 1 >= node.nth if node.or_later else earlier + 1 == node.nth)


@fits(TargetsOnly)
def _targets_only(node: TargetsOnly, scope: Scope, id: int) -> bool:
    targets = set(_context(scope, id).all_targets)
    enough = len(targets) == 1 if node.single else bool(targets)
    return enough and all(scope.board.exists(each) and scope.matches(node.what, each) for each in targets)


@fits(PartOf)
def _part_of(node: PartOf, scope: Scope, id: int) -> bool:
    ability = it.object.ability if (it := scope.known(id)) else None
    return ability is not None and ability.keyword == node.keyword


@counts(AsCast)
def _as_cast(node: AsCast, scope: Scope) -> int:
    """Before that moment it is as things stand. A permanent has the number of the spell that it was."""
    own = Context() if scope.context.source is None else _context(scope, scope.context.source)
    noted = scope.context.numbers.get(node.name, own.numbers.get(node.name))
    is_pending = scope.context.source in scope.state.stack and CAST_FROM in own.words
    return noted if noted is not None else scope.amount(node.amount) if is_pending else 0


@counts(Activations)
def _activations(node: Activations, scope: Scope) -> int:
    events = (past.event for past in scope.state.this_turn("activate"))
    own = (each for each in events if isinstance(each, AbilityActivated) and each.other == scope.context.source)
    return sum(each.which is not None and node in walk(each.which[0]) for each in own)


@fits(Costing)
def _costing(node: Costing, scope: Scope, id: int) -> bool:
    return (it := scope.known(id)) is not None and it.values.cost in node.costs


fits(WhenTargeted)(lambda node, scope, id: id in scope.context.all_targets or scope.matches(node.part, id))


@tests(FirstOfItsName)
def _first_of_its_name(node: FirstOfItsName, scope: Scope) -> bool:
    yours = (each for each in scope.state.effects if each.context.controller == scope.you)
    sources = (each.context.source or 0 for each in yours if isinstance(each.effect.changes[0], Delay))
    names = {it.values.name for id in sources if (it := scope.known(id))}
    return scope.source is not None and scope.source.values.name not in names


@counts(OwnX)
def _own_x(node: OwnX, scope: Scope) -> int:
    return context.x if (spell := scope.source) and (context := spell.object.context) else 0
