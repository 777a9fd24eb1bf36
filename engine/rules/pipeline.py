"""The one path for every change: propose, prohibit, replace (616), unfold into results, commit at once."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from attrs import define, evolve, field

from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import CantHappen, Replace
from engine.model.events.base import Cause, Event
from engine.model.events.effects import Replaced, Stopped
from engine.model.events.zones import Move
from engine.model.questions import Item, Select
from engine.rules import run as running
from engine.rules.game import Game, Proc, finished
from engine.rules.layers.in_force import Rule
from engine.rules.matching import Mismatch, mismatch, with_event, with_own_x
from engine.rules.permissions import heeds
from engine.rules.world import World
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.registry import Registry
from engine.terms.zones import Zone

heeds(Replace, CantHappen)

Unfolded = tuple[Event | None, list[Event]]
"""The event as it will happen, if it does, and its results, which are proposed in their turn."""
unfolds: Registry[type, Callable[[Any, Game, World], Unfolded | Proc[Unfolded]]] = Registry()


def perform(game: Game, events: Iterable[Event]) -> Proc[tuple[Event, ...]]:
    """Propose simultaneous events, and return those that happened."""
    batch = _Batch(game)
    for event in events:
        yield from batch.propose(evolve(event, applied=event.applied | game.applied), game.world)
    happened = yield from game.commit(batch.events)
    for rule, run, event in batch.afterward:
        assert rule.change.afterward is not None
        run.world, run.event = None, None
        run.remember_moves(happened)
        with game.caused_by(Cause("effect", rule.source, run.you), event.applied):
            yield from run.do(rule.change.afterward)
    return happened


def subject_for(pattern: Pattern, event: Event) -> int | None:
    """Before it happens, only entering is judged by the object that will be (614.12)."""
    return event.result if "enters" in pattern.kinds or event.subject is None else event.subject


def why_not(rule: Rule[Replace | CantHappen], event: Event, world: World) -> Mismatch | None:
    return mismatch(rule.change.pattern, event, rule.scope(world), subject_for(rule.change.pattern, event))


def prohibition(event: Event, world: World) -> Rule[CantHappen] | None:
    return next((rule for rule in world.rules(CantHappen) if not why_not(rule, event, world)), None)


@define
class _Batch:
    game: Game
    events: list[Event] = field(factory=list)
    afterward: list[tuple[Rule[Replace], running.Run, Event]] = field(factory=list)

    def propose(self, event: Event, outer: World) -> Proc[None]:
        while not event.is_void:
            entering = isinstance(event, Move) and event.to is Zone.BATTLEFIELD
            alone, world = self.game.setting_up, outer
            if entering and isinstance(event, Move):
                world = self.game.world.with_entering(event, alone=alone)
            if not alone and (bar := prohibition(event, world)):
                rule = bar.change.rule or EffectRule.CANT
                because = f"{world.name(bar.source)} has “{bar.effect.text}”"
                self.events.append(Stopped(rule=rule, original=event, other=bar.source, because=because))
                return
            if not (candidates := self._candidates(event, world)):
                yield from self._unfold(event, world)
                return
            replaced = yield from self._replace(event, candidates, world)
            if replaced is None:
                return
            event = replaced

    def _candidates(self, event: Event, world: World) -> list[Rule[Replace]]:
        """Each applies once (614.5), and some kinds must be chosen before others (616.1a to e)."""
        found = [
            rule
            for rule in world.rules(Replace)
            if not why_not(rule, event, world)
            and rule.key not in event.applied
            and (not self.game.setting_up or rule.source == event.result)
        ]
        first = min((rule.change.precedence for rule in found), default=None)
        return [rule for rule in found if rule.change.precedence is first]

    def _replace(self, event: Event, candidates: list[Rule[Replace]], world: World) -> Proc[Event | None]:
        rule, chooser = candidates[0], None
        if len(candidates) > 1:
            chooser = _affected_player(event, world)
            question = Select(
                player=chooser,
                prompt=f"Which effect applies first to “{event.sentence(world.name)}”?",
                rule=TriggerRule.REPLACEMENT_ORDER,
                topic="apply",
                items=tuple(
                    Item(each.effect.text, event.subject if each.source == event.result else each.source)
                    for each in candidates
                ),
            )
            rule = candidates[(yield from self.game.ask(question))[0]]
        change, original, subject = rule.change, event, subject_for(rule.change.pattern, event)
        event = evolve(event, applied=event.applied | {rule.key})
        scope = rule.scope(world)
        context = evolve(with_event(scope.context, event, subject), controller=scope.you)
        if "enters" in event.kinds:
            context = with_own_x(context, scope, subject)
        run = running.Run(self.game, context, event=event, world=world)
        if change.edit:
            with self.game.caused_by(Cause("effect", rule.source, scope.you), event.applied):
                yield from run.do(change.edit)
        cancelled = change.cancels or run.event is None
        if cancelled or change.afterward or run.event != event:
            cited = TriggerRule.ENTERS_MODIFIED if "enters" in event.kinds else TriggerRule.REPLACED
            text = rule.effect.text
            self.events.append(
                Replaced(rule=change.rule or cited, original=original, other=rule.source, player=chooser, text=text)
            )
        if change.afterward:
            self.afterward.append((rule, run, event))
        return None if cancelled else run.event

    def _unfold(self, event: Event, world: World) -> Proc[None]:
        unfold = unfolds.get(event.__class__)
        final, results = (yield from finished(unfold(event, self.game, world))) if unfold else (event, [])
        if final is not None:
            self.events.append(final)
        for result in results:
            yield from self.propose(evolve(result, applied=event.applied, cause=result.cause or event.cause), world)


def _affected_player(event: Event, world: World) -> int:
    """The affected object's controller, or the affected player (616.1)."""
    affected = event.result if "enters" in event.kinds else event.subject
    if affected is not None:
        return world.controller(affected)
    return world.state.turn.active if event.player is None else event.player
