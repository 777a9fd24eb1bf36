"""Permanents, tokens, spells and cards that are copies (707)."""

from typing import Any, cast

from attrs import evolve
from immutables import Map

from engine.abilities.effects.copies import (
    BecomeCopy,
    Copy,
    CopyOfChosen,
    CreateCopy,
    EnterAsCopy,
    ExtraCounters,
    OnlyFor,
    Retain,
    StartingLoyalty,
)
from engine.abilities.effects.stack import ChangeTargets
from engine.abilities.links import linked
from engine.abilities.node import Change, walk
from engine.abilities.selectors import EXILED_FOR_IT, All, Choice, Fixed
from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.copies import Copied
from engine.model.draft import MAX_OBJECTS
from engine.model.events.base import Event
from engine.model.events.copies import CopyMade
from engine.model.events.zones import Move
from engine.model.objects import GameObject, Snapshot
from engine.model.questions import Item, Order, Pick
from engine.rules.board import unaffected
from engine.rules.casting.announcing import became_targets
from engine.rules.casting.resolution import effect_of
from engine.rules.casting.spells import as_copied
from engine.rules.casting.targets import targets_for, why_illegal
from engine.rules.effects.tokens import creation
from engine.rules.game import Game, Proc
from engine.rules.layers.beginning import decides
from engine.rules.layers.copiable import CHOSEN_VALUES, conditional, copiable, copy_effects, with_exceptions
from engine.rules.moving import new_token, on_entering, with_counters, with_mark
from engine.rules.permissions import heeds
from engine.rules.run import Run, proposes, runs
from engine.rules.scope import Scope, role, status
from engine.rules.world import World
from engine.terms.citations.layers import CopyRule
from engine.terms.zones import Zone

heeds(Retain, ExtraCounters, OnlyFor, StartingLoyalty)

_EXTRA_COUNTERS = "counters from copying"
_EMBALMED = "embalmed"
status(_EMBALMED)(lambda scope, it: _EMBALMED in it.object.marks)


def _originals(copying: BecomeCopy | EnterAsCopy | CreateCopy | Copy, run: Run) -> Proc[list[Snapshot]]:
    """One that has left is copied as it last existed (608.2h), but a "card" as it is in the zone that it went to."""
    scope, selector = run.scope, copying.what if isinstance(copying, Copy) else copying.of
    ids = (yield from run.pick(selector)) if isinstance(selector, Choice) else scope.select(selector)
    found = [known for id in ids if (known := scope.known(id))]
    return [
        scope.board[now[0]]
        if (copying.of_a_card or (isinstance(copying, Copy) and it.object.zone is Zone.BATTLEFIELD))
        and (now := scope.find([it.id], to_move=True))
        else it
        for it in found
    ]


@decides(BecomeCopy)
def _become_a_copy(change: BecomeCopy, run: Run) -> Proc[Change | None]:
    originals, scope = (yield from _originals(change, run)), run.scope
    if not originals:
        return None
    original = originals[0].object
    copy = scope.source.object if scope.source else original
    values = copiable(scope, original)
    values = evolve(values, abilities=linked(values.abilities, f"{original.id} at {scope.state.event_count}"))
    return Copied(with_exceptions(values, change.exceptions, scope, copy, change))


@on_entering
def _settle_a_static_copy(event: Move, game: Game, world: World) -> Event:
    """707.2c."""
    new = event.becomes
    id = new.chosen.get("object")
    chosen = world.get(id) if isinstance(id, int) else None
    if not chosen or not any(CopyOfChosen() in walk(each) for each in new.base.statics):
        return event
    values = copiable(Scope(world, Context()), chosen.object)
    values = evolve(values, abilities=linked(values.abilities, f"{chosen.id} at {game.state.event_count}"))
    return with_mark(event, CHOSEN_VALUES, Copied(values))


@runs(EnterAsCopy)
def _enter_as_a_copy(edit: EnterAsCopy, run: Run) -> Proc[None]:
    """Counters from an earlier copy effect's exception are dropped (707.9e)."""
    event, originals = run.event, (yield from _originals(edit, run))
    assert isinstance(event, Move)
    if originals:
        scope, new = run.scope, event.becomes
        values = with_exceptions(copiable(scope, originals[0].object), edit.exceptions, scope, new, edit)
        event = evolve(event, becomes=evolve(new, values=values, back=None, tapped=new.tapped or edit.tapped))
        run.event = with_mark(event, _EXTRA_COUNTERS, _extra_counters(edit.exceptions, values, run))
        text = f"{scope.board.name(new.id)} will enter as a copy of {scope.board.name(originals[0].id)}"
        yield from run.game.note(text, CopyRule.ENTERS, originals[0].id)


def _extra_counters(exceptions: tuple[Change, ...], values: Characteristics, run: Run) -> tuple[tuple[str, int], ...]:
    extras = (each for each in (*exceptions, *conditional(exceptions, values)) if isinstance(each, ExtraCounters))
    return tuple((each.kind, run.scope.count(each.count)) for each in extras)


@on_entering
def _counters_from_copying(event: Move, game: Game, world: World) -> Event:
    marks = event.becomes.marks
    if _EXTRA_COUNTERS in marks:
        event = evolve(event, becomes=evolve(event.becomes, marks=marks.delete(_EXTRA_COUNTERS)))
        for kind, number in cast(tuple[tuple[str, int], ...], marks[_EXTRA_COUNTERS]):
            event = with_counters(event, kind, number)
    return event


def _faces(original: GameObject, effect: Copy | CreateCopy, run: Run) -> dict[str, Any]:
    """The fields that give a new object the original's values: both faces, if it has two (707.8a, 707.10g)."""
    scope = run.scope

    def values_of(plain: GameObject) -> Characteristics:
        values = with_exceptions(copiable(scope, plain), effect.exceptions, scope, plain, effect)
        added = effect.token.abilities if isinstance(effect, CreateCopy) else ()
        return evolve(values, abilities=values.abilities + added) if added else values

    is_copy = copy_effects(scope.state, original.id) or (original.values is not None and original.back is None)
    if not original.is_double_faced or original.face_down or is_copy:
        return {"values": values_of(original)}
    front, back = (values_of(evolve(original, face=face)) for face in (0, 1))
    return {"values": front, "back": back, "face": original.face}


@proposes(CreateCopy)
def _create_copies(effect: CreateCopy, run: Run) -> Proc[list[Event]]:
    events: list[Event] = []
    for original in (yield from _originals(effect, run)):
        token = new_token(tapped=effect.tapped, **_faces(original.object, effect, run))
        if extra := _extra_counters(effect.exceptions, token.printed, run):
            token = evolve(token, marks=token.marks.set(_EXTRA_COUNTERS, extra))
        if EXILED_FOR_IT in walk(effect, deep=True):
            exiled = (it.id for it in run.game.world.zone(Zone.EXILE) if it.id in run.context.moved.values())
            token = evolve(token, marks=token.marks.set(EXILED_FOR_IT.name, tuple(exiled)))
        if effect.embalms:
            token = evolve(token, marks=token.marks.set(_EMBALMED, True))
        if token.printed.types.isdisjoint({"Instant", "Sorcery"}):
            events += yield from creation(run, token, run.scope.about(original.id).count(effect.count), effect.edits)
        else:
            yield from run.game.note("No token can be a copy of an instant or sorcery card", CopyRule.NO_TOKEN)
    return events


@role(EXILED_FOR_IT.name)
def _exiled_for_it(scope: Scope) -> tuple[int, ...]:
    """A copy of the token has the ability, but not the link (607.5)."""
    return cast(tuple[int, ...], scope.source.object.marks.get(EXILED_FOR_IT.name, ())) if scope.source else ()


@runs(Copy)
def _copy(effect: Copy, run: Run) -> Proc[None]:
    copies: tuple[int, ...] = ()
    for original in (yield from _originals(effect, run)):
        for made in (yield from _copies_of(original.object, effect, run)):
            rule = CopyRule.ON_STACK if made.zone is Zone.STACK else CopyRule.OF_A_CARD
            event = CopyMade(rule=rule, subject=made.id, other=original.id, player=run.actor, copy=made)
            if made.id in (each.subject for each in (yield from run.perform([event]))):
                copies += (made.id,)
                yield from _aim(made, effect, run)
    run.set(did=bool(copies))
    run.remember(effect.slot, copies)


def _copies_of(original: GameObject, effect: Copy, run: Run) -> Proc[list[GameObject]]:
    if effect.aimed_at is None:
        return [_copy_of(original, effect, run) for _ in range(min(run.scope.count(effect.count), MAX_OBJECTS + 1))]
    aimer = original.controller if isinstance(effect.aimed_at, All) else run.actor  # 707.10d, e
    candidates = run.scope.present(effect.aimed_at)
    aimed = {id: _aimed_at(id, _copy_of(original, effect, run), aimer, run) for id in candidates}
    ids, player, source = tuple(id for id in aimed if aimed[id]), run.actor, run.context.source
    if len(ids) > 1 and isinstance(effect.aimed_at, All):
        items = tuple(Item(f"The copy that targets {run.game.name(id)}", id) for id in ids)
        prompt = "Order the copies. The first goes on the stack first, and resolves last."
        order = yield from run.game.ask(
            Order(player=player, prompt=prompt, rule=CopyRule.FOR_EACH, topic="order", items=items)
        )
        ids = tuple(ids[place] for place in order)
    elif len(ids) > 1:
        prompt = "Choose which of them the copy targets."
        ids = yield from run.game.ask(
            Pick(player=player, prompt=prompt, rule=CopyRule.AIMED, source=source, options=ids)
        )
    return [copy for id in ids if (copy := aimed[id])]


def _aimed_at(id: int, copy: GameObject, aimer: int, run: Run) -> GameObject | None:
    """None unless it is a legal target for each instance of the word "target", were that player its controller."""
    context, world = copy.context, run.game.world.including(unaffected(evolve(copy, controller=aimer)))
    if context is None or not context.all_targets or any(len(ids) > 1 for ids in context.targets.values()):
        return None
    context = evolve(context, targets=Map({slot: (id,) * len(ids) for slot, ids in context.targets.items()}))
    theirs = evolve(context, controller=aimer)
    words = (word for word in targets_for(copy.id, effect_of(world[copy.id]), theirs) if context.targets.get(word.slot))
    return (
        None if any(why_illegal(world, copy.id, word, theirs, id) for word in words) else evolve(copy, context=context)
    )


def _copy_of(original: GameObject, effect: Copy, run: Run) -> GameObject:
    """It has every decision made for the original (707.10), and a copy of an ability has its source (707.10b)."""
    id, player = run.game.new_id(), run.actor
    new = GameObject(id=id, card=id, owner=player, controller=player, zone=original.zone, kind="copy")
    if effect.into:
        return evolve(new, zone=effect.into, **_faces(original, effect, run))
    if original.is_ability and original.context:
        context = evolve(original.context, controller=player)
        return evolve(new, kind=original.kind, values=original.values, ability=original.ability, context=context)
    if original.zone is not Zone.STACK and not effect.exceptions and original.values is None:
        return evolve(new, definition=original.definition)  # Either half of it may be cast.
    new = evolve(new, **_faces(original, effect, run))
    if original.zone is not Zone.STACK:
        return new
    return evolve(new, context=evolve(as_copied(original.context or Context()), source=id, controller=player))


def _aim(copy: GameObject, effect: Copy, run: Run) -> Proc[None]:
    """Only the targets that it ends up with become its targets (707.10c)."""
    if copy.context is None or not copy.context.all_targets:
        return
    if effect.new_targets:
        yield from run.do(ChangeTargets(Fixed((copy.id,)), "any"))
    now = run.game.state.objects[copy.id].context
    kept = (id for id in copy.context.all_targets if now and id in now.all_targets and run.game.world.exists(id))
    yield from run.game.commit(became_targets(copy.id, copy.controller, kept))
