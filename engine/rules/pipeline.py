"""The one path for every change: propose, prohibit, replace (616), unfold into results, commit at once."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from attrs import evolve

from engine.abilities.ability import Static
from engine.abilities.effects.copies import EnterAsCopy
from engine.abilities.effects.flow import May, steps_of
from engine.abilities.effects.library import Show
from engine.abilities.node import Effect
from engine.abilities.rule_changes import CantHappen, Replace
from engine.model.events.base import Cause, Event
from engine.model.events.damage import AVERTED, Damage
from engine.model.events.effects import EffectEnded, Replaced, Stopped
from engine.model.events.zones import SHUFFLED_IN, Move
from engine.model.questions import Item, Order, Select, YesNo
from engine.model.state import Lasting
from engine.rules import run as running
from engine.rules.game import Game, Proc, finished
from engine.rules.instead import Instead, moved_by, sparing
from engine.rules.layers.in_force import Rule
from engine.rules.matching import with_event, with_own_x
from engine.rules.replacing import affected_player, foremost, nearby, prohibition, subject_for, why_not
from engine.rules.starting_board import alters_the_board
from engine.rules.world import World
from engine.terms.citations.effects import EffectRule
from engine.terms.citations.triggers import TriggerRule
from engine.terms.registry import Hooks, Registry
from engine.terms.zones import Zone

Unfolded = tuple[Event | None, list[Event]]
"""The event as it will happen, if it does, and its results, which are proposed in their turn."""
unfolds: Registry[type, Callable[[Any, Game, World], Unfolded | Proc[Unfolded]]] = Registry()
prepares: Hooks[Callable[[list[Event], Game], list[Event] | Proc[list[Event]]]] = Hooks()
"""Each may rework a whole batch of proposals, before any is replaced."""
concludes: Hooks[Callable[[list[Event], World], list[Event]]] = Hooks()
"""Each gives the results of a whole batch, such as the life gained for all its damage (120.4c)."""
sums_up: Hooks[Callable[[list[Event], World], list[Event]]] = Hooks()
"""Each is given the proposals of a settled batch, and tells what effects did to them as a whole (615.13)."""


def perform(game: Game, events: Iterable[Event]) -> Proc[tuple[Event, ...]]:
    """Propose simultaneous events, and return those that happened."""
    proposals = [evolve(each, applied=each.applied | game.applied, cause=each.cause or game.cause) for each in events]
    if game.taken_away:  # 400.7
        proposals = [each for each in proposals if each.subject not in game.taken_away]
    if not proposals:
        return ()
    batch = _Batch(game, proposals)
    with game.undivided():
        settled = yield from batch.settle()
    happened = yield from game.commit(settled)
    if batch.afterward:
        for each in {each.rule.key: each for each in batch.afterward}.values() if batch.is_shared else ():
            yield from each.tell_of_delay()
        by_identity = dict(zip(map(id, settled), happened, strict=True))
        for each in batch.afterward:
            yield from each.finish(by_identity)
    return happened


def applying(run: running.Run) -> Rule[Replace]:
    """The replacement effect whose edit is being carried out."""
    assert run.context.event is not None
    (key,) = run.game.applied - run.context.event.applied
    return next(rule for rule in (run.world or run.game.world).rules(Replace) if rule.key == key)


class _Batch:
    def __init__(self, game: Game, proposals: list[Event]) -> None:
        self.game = game
        self.afterward: list[Instead] = []
        self.is_shared = False
        """Whether an event that instructions replace is one of several."""
        self._alike: dict[Hashable, Instead] = {}
        self._proposals = proposals
        self._events: list[Event] = []
        self._used_up: set[Hashable] = set()
        self._base = game.world
        self._view: tuple[Move, World] | None = None

    def settle(self) -> Proc[list[Event]]:
        """What will really happen. Players make their choices in APNAP order (616.1)."""
        for prepare in prepares:
            self._proposals = yield from finished(prepare(self._proposals, self.game))
        places, outcomes, count = list(range(len(self._proposals))), {}, self.game.state.event_count
        if len(places) > 1 and self._base.rules(Replace):
            seats = {player: seat for seat, player in enumerate(self._base.state.apnap_order)}
            places.sort(key=lambda place: seats.get(affected_player(self._proposals[place], self._base), 0))
        for place in places:
            outcomes[place] = self._events = []
            yield from self._propose(self._proposals[place], None)
        events = self._events = [event for place in sorted(outcomes) for event in outcomes[place]]
        yield from self._arrange_diverted()
        for conclude in concludes:
            for result in conclude(events.copy(), self._world(None)):
                yield from self._propose(result, None)
        if self.afterward:
            yield from self._join_instructions()
        if count != self.game.state.event_count:
            events += [each for sum_up in sums_up for each in sum_up(self._proposals, self._world(None))]
        return events if count == self.game.state.event_count else list(filter(self._is_possible, events))

    def _join_instructions(self) -> Proc[None]:
        """What is done in place of one of several events is done at the same time as the others (614.6)."""
        others = (each for each in self._events if isinstance(each, Damage))
        self.is_shared = len(self._proposals) > 1 or any(others)
        moved, taken = moved_by(self._events), set[int]()
        for instead in self.afterward if self.is_shared else ():
            start = len(self._events)
            for event in (yield from instead.propose(moved, taken)):
                yield from self._propose(event, None)
            instead.settled = tuple(self._events[start:])
            taken |= moved_by(self._events[start:])

    def _arrange_diverted(self) -> Proc[None]:
        """The owner arranges the cards that replacement effects send to one place in a library at once (401.4)."""
        piles: dict[tuple[int, int], dict[int, int]] = {}
        for place, event in enumerate(self._events):
            if isinstance(event, Move) and event.to is Zone.LIBRARY and event.subject is not None:
                is_planned = any(isinstance(each, Move) and each.result == event.result for each in self._proposals)
                if not is_planned and SHUFFLED_IN not in event.becomes.marks and event.becomes.kind == "card":
                    piles.setdefault((event.becomes.owner, event.depth), {})[event.subject] = place
        for (owner, depth), places in piles.items():
            items = tuple(Item(self.game.name(id), id) for id in places)
            if len({item.text for item in items}) > 1:
                prompt = "Arrange the cards that go into the library, top first."
                question = Order(player=owner, prompt=prompt, rule=EffectRule.LIBRARY_ORDER, topic="order", items=items)
                moves = [self._events[place] for place in places.values()]
                order = yield from self.game.ask(question)
                for place, chosen in zip(places.values(), order if depth < 0 else order[::-1], strict=True):
                    self._events[place] = moves[chosen]

    def _is_possible(self, event: Event) -> bool:
        """A replacement effect may have taken away an object that another event was to move."""
        return not isinstance(event, Move) or event.subject is None or event.subject in self.game.state.objects

    def _world(self, entering: Move | None) -> World:
        """The world now, in which an entering permanent is as it would exist on the battlefield (614.12)."""
        if self._base.state.event_count != self.game.state.event_count:
            self._base, self._view = self.game.world, None
        if entering is None:
            return self._base
        if self._view is None or self._view[0].becomes is not entering.becomes:
            self._view = entering, self._base.with_entering(entering, alone=self.game.setting_up)
        return self._view[1]

    def _propose(self, event: Event, within: Move | None) -> Proc[None]:
        """`within` is the entering that the event is a part of."""
        proposal: Event | None = event
        while proposal is not None and not proposal.is_void and self._is_possible(proposal):
            entering = _entering(proposal) or within
            world = self._world(entering)
            if not self.game.setting_up and (bar := prohibition(proposal, world, self._base)):
                self._events.append(_stopped(proposal, bar, world))
                return
            if not (candidates := self._candidates(proposal, world)):
                yield from self._unfold(proposal, entering)
                return
            proposal = yield from self._replace(proposal, candidates, within)

    def _candidates(self, event: Event, world: World) -> list[Rule[Replace]]:
        found = [
            rule
            for rule in nearby(Replace, event, world, self._base)
            if (not self.game.setting_up or _suits_a_starting_board(rule, event))
            and not why_not(rule, event, world)
            and (rule.change.pattern.batched or rule.effect.key not in self._used_up)
        ]
        return foremost(found) if len(found) > 1 else found

    def _choose(
        self, event: Event, candidates: list[Rule[Replace]], world: World, within: Move | None
    ) -> Proc[Rule[Replace]]:
        if len(candidates) == 1:
            return candidates[0]
        question = Select(
            player=affected_player(event, world),
            prompt=f"Which effect applies first to “{event.sentence(world.name)}”?",
            rule=TriggerRule.REPLACEMENT_ORDER,
            topic="apply",
            items=tuple(Item(each.effect.text, _source_now(each, within or event)) for each in candidates),
        )
        return candidates[(yield from self.game.ask(question))[0]]

    def _replace(self, original: Event, candidates: list[Rule[Replace]], within: Move | None) -> Proc[Event | None]:
        world = self._world(_entering(original) or within)
        rule = yield from self._choose(original, candidates, world, within)
        change, scope, subject = rule.change, rule.scope(world), subject_for(rule.change.pattern, original)
        event = evolve(original, applied=original.applied | {rule.key})
        context = evolve(with_event(scope.context, original, subject, change.pattern), controller=scope.you)
        if "enters" in event.kinds:
            context = with_own_x(context, scope, subject)
        run = running.Run(self.game, context, event=event, world=world)
        if change.optional and not (yield from self._is_wanted(rule, run)):
            return event
        with self.game.caused_by(Cause("effect", rule.source, scope.you), event.applied):
            for step in steps_of(change.edit) if change.edit else ():
                if run.event is not None:
                    run.world = self._world(_entering(run.event) or _entering(original) or within)
                    yield from self._modify_entering(step, rule, run) if _entering(original) else run.do(step)
        cancelled = change.cancels or run.event is None
        if cancelled or change.afterward or (run.event is not event and run.event != event):
            chooser = affected_player(original, world) if len(candidates) > 1 else None
            if chooser is not None or AVERTED not in run.context.numbers:  # A prevention has told of itself.
                self._events.append(_replaced(original, rule, chooser))
        if change.once and isinstance(lasting := rule.effect.origin, Lasting):
            if rule.effect.key not in self._used_up:
                self._events.append(EffectEnded(rule=TriggerRule.USED_UP, other=rule.source, lasting=lasting))
            self._used_up.add(rule.effect.key)
        if change.afterward:
            instead = Instead(rule, run, event, change.afterward)
            if (first := self._alike.setdefault(instead.likeness(), instead)) is instead:
                self.afterward.append(instead)
            else:
                first.absorb(instead)
        return None if cancelled else run.event

    def _is_wanted(self, rule: Rule[Replace], run: running.Run) -> Proc[bool]:
        assert run.event is not None
        if rule.change.afterward and rule.change.cancels and run.cannot(rule.change.afterward):
            return False
        prompt = f"Apply “{rule.effect.text}” to “{run.event.sentence(run.scope.board.name)}”?"
        cited, source = rule.change.rule or TriggerRule.REPLACED, _source_now(rule, run.event)
        return (yield from self.game.ask(YesNo(player=run.you, prompt=prompt, rule=cited, topic="may", source=source)))

    def _modify_entering(self, effect: Effect, rule: Rule[Replace], run: running.Run) -> Proc[None]:
        """What is entering can't be moved (614.13a). Others can be copied, or revealed but for amplify (702.38a)."""
        earlier = self.game.arriving
        arriving = tuple(each.subject for each in self._proposals if _entering(each) and each.subject is not None)
        self.game.arriving += arriving
        amplifies = isinstance(origin := rule.effect.origin, Static) and origin.keyword == "amplify"
        if run.event is not None and not amplifies and _only_looks(effect):
            arriving = tuple(id for id in arriving if id == run.event.subject)
        yield from run.do(sparing(effect, arriving))
        self.game.arriving = earlier

    def _unfold(self, event: Event, entering: Move | None) -> Proc[None]:
        if (unfold := unfolds.get(event.__class__)) is None:
            self._events.append(event)
            return
        final, results = yield from finished(unfold(event, self.game, self._world(entering)))
        if final is not None:
            self._events.append(final)
        for result in results:
            yield from self._propose(evolve(result, applied=event.applied, cause=result.cause or event.cause), entering)


def _entering(event: Event) -> Move | None:
    return event if isinstance(event, Move) and event.to is Zone.BATTLEFIELD else None


def _only_looks(step: Effect) -> bool:
    return isinstance(step.action if isinstance(step, May) else step, Show | EnterAsCopy)


def _suits_a_starting_board(rule: Rule[Replace], event: Event) -> bool:
    """A permanent that is already there makes its own choices, but leaves the board as it was given."""
    return rule.source == event.result and not alters_the_board(rule.change)


def _source_now(rule: Rule[Replace], event: Event) -> int | None:
    """The source of an entering permanent's own effect is still the card or the spell."""
    return event.subject if rule.source == event.result else rule.source


def _stopped(event: Event, bar: Rule[CantHappen], world: World) -> Stopped:
    because = f"{world.name(bar.source)} has “{bar.effect.text}”"
    return Stopped(rule=bar.change.rule or EffectRule.CANT, original=event, other=bar.source, because=because)


def _replaced(event: Event, rule: Rule[Replace], chooser: int | None) -> Replaced:
    cited = TriggerRule.ENTERS_MODIFIED if "enters" in rule.change.pattern.kinds else TriggerRule.REPLACED
    return Replaced(
        rule=rule.change.rule or cited,
        original=event,
        other=rule.source,
        player=chooser,
        text=rule.effect.text,
        by_rule=rule.source is None and rule.effect.context.controller is None,
    )
