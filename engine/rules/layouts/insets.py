"""Cards with a smaller frame inside: adventurers (715), prototypes (718), omens (720) and preparation cards (722)."""

from collections.abc import Iterator

from attrs import evolve
from immutables import Map

from engine.abilities.casting import AdditionalCost, Way, after_resolving
from engine.abilities.changes import Continuous
from engine.abilities.effects.flow import By
from engine.abilities.effects.library import Shuffle
from engine.abilities.filters import PERMANENT, HasType, Not
from engine.abilities.layouts import Prepare, Prototyped
from engine.abilities.node import Change, Effect
from engine.abilities.rule_changes import Precedence
from engine.abilities.selectors import ACTOR, EVENT_SUBJECT, Related
from engine.model.context import Context
from engine.model.events.base import Cause, Event, Moment
from engine.model.events.copies import CopyMade
from engine.model.events.designations import Designated
from engine.model.events.layouts import CopyPrepared
from engine.model.events.zones import Move
from engine.model.objects import GameObject, Snapshot
from engine.rules.casting.spells import alter
from engine.rules.casting.ways import castable_faces, given, inherent
from engine.rules.game import Game, Proc, finished, observes
from engine.rules.layers.changes import applies, changed
from engine.rules.moving import with_mark
from engine.rules.run import Run, runs
from engine.rules.scope import Scope, status
from engine.rules.turns.immediate import at_start
from engine.rules.turns.state_based import KEPT_BY
from engine.rules.world import World
from engine.terms.citations.game import LayoutRule
from engine.terms.zones import Zone

castable_faces("adventure")(lambda card: (0, 1))  # 715.3, 720.3


def _goes_to(zone: Zone, afterward: Effect, rule: str, words: str) -> AdditionalCost:
    """The spell is never on its way to a graveyard, so this comes before any effect that would replace that."""
    instead = evolve(after_resolving(zone, afterward, rule=rule), precedence=Precedence.SELF)
    return AdditionalCost((), changes=(instead,), words=words)


_MAY_BE_PLAYED = Continuous(
    EVENT_SUBJECT,
    (Way(permits=True, player=ACTOR, spell=Not(HasType("Adventure")), lands=True),),
    words="It may be played from exile, but not as an Adventure.",
)
_ON_AN_ADVENTURE = _goes_to(
    Zone.EXILE,
    By(Related("controller", EVENT_SUBJECT), _MAY_BE_PLAYED),
    LayoutRule.ADVENTURE,
    "As an Adventure resolves, it is exiled.",
)
_AS_AN_OMEN = _goes_to(
    Zone.LIBRARY,
    By(Related("owner", EVENT_SUBJECT), Shuffle()),
    LayoutRule.OMEN,
    "As an Omen resolves, it is shuffled into its owner's library.",
)

status("with an Adventure")(lambda scope, it: it.values.inset is not None and "Adventure" in it.values.inset.types)
status("prepared")(lambda scope, it: "prepared" in it.object.marks)


def _afterward(spell: Snapshot) -> list[AdditionalCost]:
    return [_ON_AN_ADVENTURE] if spell.is_a("Adventure") else [_AS_AN_OMEN] if spell.is_a("Omen") else []


@observes
def _copies_go_the_same_way(game: Game, moment: Moment) -> None:
    for event in moment.events:
        if isinstance(event, CopyMade) and event.copy.zone is Zone.STACK and (copy := game.world.get(event.copy.id)):
            for way in _afterward(copy):
                alter(game, copy.id, given(way, copy.id, Context(copy.id, copy.controller)), way.changes)


@inherent
def _inset_spells(world: World, it: Snapshot, player: int) -> Iterator[Change]:
    plain = it.object
    if plain.zone is Zone.STACK and plain.face:
        yield from _afterward(it)
    keeper = plain.marks.get(KEPT_BY)
    if isinstance(keeper, int) and world.exists(keeper) and world.controller(keeper) == player:
        yield Way(permits=True, words="The controller of a prepared permanent may cast the copy of its spell.")


@applies(Prototyped)
def _prototyped(change: Prototyped, scope: Scope, it: Snapshot) -> Snapshot:
    cost = change.cost
    return changed(
        it, cost=cost, mana_value=cost.value, colors=cost.colors, power=change.power, toughness=change.toughness
    )


def _has_prepare_spell(it: Snapshot) -> bool:
    return it.values.inset is not None and it.values.inset.types.isdisjoint({"Adventure", "Omen"})


def _unprepared(id: int, rule: str) -> Event:
    return Designated(rule=rule, subject=id, mark="prepared", value=None, predicate="becomes unprepared")


@runs(Prepare)
def _prepare(effect: Prepare, run: Run) -> Proc[None]:
    if effect.what is None:
        assert isinstance(run.event, Move)
        if _has_prepare_spell(run.scope.board[run.event.result]):
            run.event = with_mark(run.event, "prepared", True)
        return
    ids = yield from run.pick(effect.what, only=PERMANENT)
    due = [it for it in map(run.game.world.__getitem__, ids) if ("prepared" in it.object.marks) != effect.prepared]
    yield from run.perform(
        Designated(rule=LayoutRule.PREPARED, subject=it.id, mark="prepared", predicate="becomes prepared")
        if effect.prepared
        else _unprepared(it.id, LayoutRule.UNPREPARED)
        for it in due
        if _has_prepare_spell(it) or not effect.prepared
    )


@at_start
def _make_copies(game: Game) -> Proc[None]:
    events: list[Event] = []
    exiled = {game.state.objects[id].card for id in game.state.zone(Zone.EXILE)}
    for it in game.world.permanents():
        mark = it.object.marks.get("prepared")
        if mark is not None and mark not in exiled and _has_prepare_spell(it):
            id, player = game.new_id(), it.controller
            copy = GameObject(id=id, card=id, owner=player, controller=player, zone=Zone.EXILE, kind="copy")
            copy = evolve(copy, values=it.values.inset, marks=Map({KEPT_BY: it.id}))
            events.append(CopyPrepared(rule=LayoutRule.PREPARE_SPELL, subject=it.id, player=player, copy=copy))
    yield from game.commit(events)


@observes
def _follow_preparation(game: Game, moment: Moment) -> Proc[None]:
    objects = game.state.objects
    for event in moment.events:
        it = objects.get(event.result or 0)
        if it and event.kind == "cast" and it.kind == "copy":
            casters = [each.id for each in game.world.permanents() if each.object.marks.get("prepared") == it.card]
            yield from game.commit(_unprepared(id, LayoutRule.PREPARE_SPELL) for id in casters)
        elif it and "prepared" in it.marks and not {"enters", "prepared", "phase in"}.isdisjoint(event.kinds):
            with game.caused_by(Cause("effect", it.id, event=event.index)):
                yield from finished(_make_copies(game))
