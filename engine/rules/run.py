"""Carrying out instructions (608.2c). engine.rules.effects registers what each one does."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from attrs import evolve

from engine.abilities.effects.library import Until
from engine.abilities.filters import OneOf, conjuncts
from engine.abilities.node import Effect, Filter, Node, Selector, children
from engine.abilities.selectors import All, Both, Choice, paid_with
from engine.model.context import Context
from engine.model.events.base import Event
from engine.model.events.effects import Stopped
from engine.model.events.judge import Assumed
from engine.model.events.zones import Move
from engine.model.questions import Pick
from engine.model.refusal import Refusal
from engine.rules import pipeline
from engine.rules.game import Game, Proc, finished
from engine.rules.permissions import allowed
from engine.rules.reading.jointly import joint_check
from engine.rules.reading.selectors import everything
from engine.rules.scope import Scope
from engine.terms.citations.casting import CastingRule
from engine.terms.citations.choices import ChoiceRule
from engine.terms.citations.effects import EffectRule
from engine.terms.registry import Registry
from engine.terms.zones import Zone

if TYPE_CHECKING:
    from engine.rules.world import World

KEPT_OUT = "kept out"
"""The slot of the cards that were to be put onto the battlefield, and stayed or went elsewhere."""
SPOKEN_FOR = "spoken for"
"""While a cost is checked, the slot of the objects that its earlier parts would use up."""

proposes: Registry[type, Callable[[Any, Run], list[Event] | Proc[list[Event]]]] = Registry()
"""For an instruction that is one batch of events, which lets several players do it at once (101.4)."""
runs: Registry[type, Callable[[Any, Run], Proc[None] | None]] = Registry()
"""For any other instruction."""
hinders: Registry[type, Callable[[Any, Run], Refusal | None]] = Registry()
"""Why an instruction cannot be carried out in full, which matters for a cost or an option (118.3, 608.2d)."""
picks: Registry[type, Callable[[Any, Run, Filter | None], tuple[int, ...] | Proc[tuple[int, ...]]]] = Registry()
"""For a selector that is settled by a choice or by chance."""


class Run:
    """One spell, ability, cost or replacement effect being carried out."""

    def __init__(self, game: Game, context: Context, *, event: Event | None = None, world: World | None = None) -> None:
        self.game = game
        self.context = context
        self.event = event
        """The event that a replacement effect is editing. Setting it to None cancels that event."""
        self.world = world
        """Where a permanent that is about to enter can be seen."""
        self.paying = False
        """Whether the instructions are a cost."""

    @property
    def scope(self) -> Scope:
        return Scope(self.world or self.game.world, self.context)

    @property
    def you(self) -> int:
        return self.scope.you

    @property
    def actor(self) -> int:
        return self.scope.actor

    @property
    def choice_rule(self) -> str:
        """The rule under which a choice is made now."""
        if self.paying:
            return CastingRule.COST
        is_entering = self.world and isinstance(self.event, Move) and self.event.to is Zone.BATTLEFIELD
        return ChoiceRule.ENTERING if is_entering else EffectRule.CHOICE

    @property
    def stacked_at(self) -> int | None:
        """The number of the event that put on the stack what is now resolving, if an event did."""
        state = self.game.state
        top = state.objects[state.stack[-1]] if state.stack else None
        if top is None or top.context is None or top.context.source != self.context.source:
            return None
        return index if isinstance(index := top.marks.get("stacked by"), int) else None

    def set(self, **changes: Any) -> None:
        self.context = evolve(self.context, **changes)

    def do(self, effect: Effect) -> Proc[None]:
        if effect.__class__ in runs:
            yield from finished(runs[effect.__class__](effect, self))
        else:
            events = yield from self.propose(effect)
            yield from self.perform(events, slot=effect.slot)
            if self.context.fell_short:  # 118.3
                self.set(did=False)
            elif not events and any(map(_is_any_number, children(effect))):  # 107.1c
                self.set(did=True)

    def propose(self, effect: Effect) -> Proc[list[Event]]:
        if self.context.fell_short:
            self.set(fell_short=False)
        return finished(proposes[effect.__class__](effect, self))

    def perform(self, events: Iterable[Event], *, slot: str = "") -> Proc[tuple[Event, ...]]:
        """Under `slot`, later words find the objects that it really was done to, and its total amount."""
        events = list(events)
        happened = yield from pipeline.perform(self.game, events)
        self.record(events, happened, slot)
        return happened

    def record(self, proposed: Sequence[Event], happened: Sequence[Event], slot: str) -> None:
        self.set(did=_any_possible(proposed, happened))
        self.remember_moves(happened)
        if kept_out := _entering(proposed) - _entering(happened):
            ids = (*self.context.objects.get(KEPT_OUT, ()), *kept_out, *map(self.scope.follow, kept_out))
            self.context = self.context.with_objects(KEPT_OUT, ids)
        if slot:
            kinds = {event.kind for event in proposed}
            done = [event for event in happened if event.kind in kinds] or [e for e in happened if isinstance(e, Move)]
            amount = sum(event.amount for event in done) or len(done)
            results = tuple(dict.fromkeys(id for event in done if (id := _remembered(event)) is not None))
            self.context = self.context.with_objects(slot, results).with_number(slot, amount)
        for event in proposed if self.paying else ():
            if event.subject is not None:
                paid = paid_with(event.verb if isinstance(event, Move) else event.kind).slot
                self.context = self.context.with_objects(paid, (*self.context.objects.get(paid, ()), event.subject))

    def but_the_kept_out(self, ids: tuple[int, ...]) -> tuple[int, ...]:
        """What is meant for a permanent is not done to a card that failed to become one."""
        kept_out = self.context.objects.get(KEPT_OUT)
        return tuple(id for id in ids if id not in kept_out) if kept_out else ids

    def fork(self, context: Context) -> Run:
        """The same work with another context, such as one player's share of it."""
        fork = Run(self.game, context, event=self.event, world=self.world)
        fork.paying = self.paying
        return fork

    def remember(self, slot: str, ids: tuple[int, ...]) -> None:
        """If there is a slot, later words find these under it, and how many they are."""
        if slot:
            self.context = self.context.with_objects(slot, ids).with_number(slot, len(ids))

    def remember_moves(self, happened: Iterable[Event]) -> None:
        moves = {each.subject: each.result for each in happened if isinstance(each, Move) and each.subject is not None}
        moves |= {old: moves[new] for old, new in self.context.event_moved.items() if new in moves}
        if moves:
            self.set(moved=self.context.moved.update(moves))

    def pick(self, selector: Selector, *, only: Filter | None = None, to_move: bool = False) -> Proc[tuple[int, ...]]:
        """Settle whom an instruction acts on, asking if there is a choice. `only` narrows what may be chosen."""
        if isinstance(selector, Both):
            parts: list[int] = []
            for part in selector.parts:
                parts += yield from self.pick(part, only=only, to_move=to_move)
            return tuple(dict.fromkeys(parts))
        if selector.__class__ in picks:
            found = yield from finished(picks[selector.__class__](selector, self, only))
        else:
            found = self.scope.present(selector, to_move=to_move)
        if isinstance(selector, All | Choice) and selector.slot:
            self.context = self.context.with_objects(selector.slot, found)
        return tuple(id for id in found if only is None or self.scope.matches(only, id))

    def options(self, choice: Choice, only: Filter | None = None) -> tuple[int, ...]:
        scope = self.scope
        found = everything(choice.filter, scope)
        if any(isinstance(part, OneOf) for part in conjuncts(choice.filter)):
            found = list(scope.find(found))
        return tuple(id for id in found if only is None or scope.matches(only, id))

    def lacks(self, selector: Selector, only: Filter | None = None, *, to_move: bool = False) -> Refusal | None:
        """The refusal, if there is too little of what the selector asks for."""
        scope = self.scope
        if isinstance(selector, Both):
            return next(filter(None, (self.lacks(part, only, to_move=to_move) for part in selector.parts)), None)
        if isinstance(selector, Choice):
            question = _question(selector, self, only)
            enough = len(question.default if question.check else question.options) >= question.least
        else:
            found = scope.present(selector, to_move=to_move)
            enough = isinstance(selector, All) or any(only is None or scope.matches(only, id) for id in found)
        reason = f"{scope.board.name(self.actor)} lacks “{selector.words or 'what it needs'}” to do this with"
        return None if enough else Refusal(CastingRule.CANNOT_PAY, reason, self.context.source)

    def cannot(self, effect: Effect) -> Refusal | None:
        if effect.__class__ in hinders:
            return hinders[effect.__class__](effect, self)
        choices = (child for child in children(effect) if isinstance(child, Choice))
        return next(filter(None, map(self.lacks, choices)), None)


def _is_any_number(node: Node) -> bool:
    return isinstance(node, Choice) and not isinstance(node, Until) and (node.least, node.most) == (0, None)


def _any_possible(proposed: Sequence[Event], happened: Sequence[Event]) -> bool:
    """What was replaced counts as done (118.12), but not what can't happen (614.17b)."""
    originals = (event.original for event in happened if isinstance(event, Stopped))
    stopped = {(event.kind, event.subject, event.player) for event in originals}
    hostless = {event.subject for event in happened if event.rule == EffectRule.NO_HOST} - {None}  # 303.4g
    possible = (event for event in proposed if event.subject not in hostless)
    return any((event.kind, event.subject, event.player) not in stopped for event in possible)


def _entering(events: Sequence[Event]) -> set[int]:
    moves = (event for event in events if isinstance(event, Move) and event.to is Zone.BATTLEFIELD)
    return {event.subject for event in moves if event.subject is not None}


def _remembered(event: Event) -> int | None:
    """The old object, which keeps its last known information and leads to the new one."""
    return event.result if event.subject is None else event.subject


def _question(choice: Choice, run: Run, only: Filter | None) -> Pick:
    scope, options = run.scope, run.options(choice, only)
    return Pick(
        player=run.actor,
        prompt=f"Choose {choice.words or 'what to use'}.",
        rule=run.choice_rule,
        source=run.context.source,
        options=options,
        least=scope.count(choice.least),
        most=len(options) if choice.most is None else scope.count(choice.most),
        check=joint_check(choice.filter, scope),
    )


@picks(Choice)
def _choose(choice: Choice, run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    question = _question(choice, run, only)
    if len(question.options) < question.least:
        run.set(fell_short=True)
    chosen = (yield from run.game.ask(question)) if question.options else ()
    yield from _tell_of_unseen(run.game, question, chosen)
    return chosen


def _tell_of_unseen(game: Game, question: Pick, chosen: tuple[int, ...]) -> Proc[None]:
    """Chance picks among exiled cards that the player may not look at (406.4). The answer stands for its pick."""
    player, cards = question.player, filter(None, map(game.state.objects.get, question.options))
    hidden = [card.id for card in cards if card.face_down and card.zone is Zone.EXILE]
    unseen = [id for id in hidden if not allowed(game.world, "see", player, id)]
    for id in (id for id in chosen if id in unseen and not set(unseen) <= set(chosen)):
        text = f"It is assumed that chance picked {game.name(id)} from its pile, or that {game.name(player)} may see it"
        yield from game.commit([Assumed(rule=EffectRule.FACE_DOWN_PILE, text=text, subject=id, player=player)])
