"""The instructions of a replacement effect, the first of which takes its event's place among simultaneous ones."""

from __future__ import annotations

from collections.abc import Hashable

from attrs import define, evolve

from engine.abilities.amounts import THAT_MUCH
from engine.abilities.effects.damage import Aftermath, DealDamage
from engine.abilities.effects.flow import By, in_order, steps_of
from engine.abilities.filters import Is, Not, all_of
from engine.abilities.node import Effect, Node, substitute, walk
from engine.abilities.rule_changes import Replace
from engine.abilities.selectors import EVENT_OTHER, EVENT_PLAYER, EVENT_SUBJECT, All, Choice, Fixed
from engine.model.events.base import Cause, Event
from engine.model.events.damage import Damage
from engine.model.events.zones import Move
from engine.rules import run as running
from engine.rules.game import Proc
from engine.rules.layers.in_force import Rule
from engine.terms.citations.triggers import TriggerRule


@define(eq=False)
class Instead:
    """What one application of a replacement effect has yet to do."""

    rule: Rule[Replace]
    run: running.Run
    event: Event
    left: Effect
    proposed: list[Event] | None = None
    """The events of its first instruction, if they are among the simultaneous ones."""
    settled: tuple[Event, ...] = ()
    """What became of those."""
    slot: str = ""

    @property
    def cause(self) -> Cause:
        return Cause("effect", self.rule.source, self.run.you)

    def absorb(self, other: Instead) -> None:
        amount = self.run.context.numbers[THAT_MUCH.name] + other.event.amount
        self.run.context = self.run.context.with_number(THAT_MUCH.name, amount)

    def likeness(self) -> Hashable:
        """Damage from several sources at once is one amount, for an instruction that does not tell them apart."""
        named = list(walk(self.left)) if isinstance(self.event, Damage) and self.rule.change.cancels else []
        if THAT_MUCH not in named and not (named and self.rule.change.once):
            return self
        parties = (each for each in (EVENT_SUBJECT, EVENT_PLAYER, EVENT_OTHER) if each in named)
        return self.rule.key, tuple(self.run.context.objects.get(each.slot) for each in parties)

    def propose(self, moved: set[int], taken: set[int]) -> Proc[list[Event]]:
        """The events of the first instruction, if it is one batch.

        The other events already move the objects `moved`, and other such instructions those that are `taken`.
        """
        run, outer, steps = self.run, self.run.context, steps_of(self.left)
        if not (self.rule.change.cancels and steps):
            return []
        first = steps[0]
        run.world, run.event = None, None
        if isinstance(first, By) and not isinstance(first.players, All | Choice):
            if len(players := run.scope.present(first.players)) != 1:
                return []
            run.set(actor=players[0])
            first = first.effect
        if first.__class__ in running.runs or isinstance(first, DealDamage):
            run.context = outer
            return []
        with run.game.caused_by(self.cause, self.event.applied):
            proposed = yield from run.propose(sparing(first, tuple(sorted(taken))) if taken else first)
        if not taken.isdisjoint(moved_by(proposed)):
            run.context = outer
            return []
        run.set(actor=outer.actor)
        self.proposed, self.slot, self.left = proposed, first.slot, in_order(*steps[1:])
        return [
            evolve(each, applied=each.applied | self.event.applied, cause=each.cause or self.cause)
            for each in proposed
            if not (isinstance(each, Move) and each.subject in moved)
        ]

    def finish(self, happened: dict[int, Event]) -> Proc[None]:
        """`happened` has the events of the batch, by the identity that each had before."""
        run, cancels = self.run, self.rule.change.cancels
        run.world, run.event = None, None
        if self.proposed is None:
            run.remember_moves(each for each in happened.values() if each.subject == self.event.subject and not cancels)
            run.set(did=run.context.did or cancels)
        else:
            run.record(self.proposed, [happened[id(each)] for each in self.settled if id(each) in happened], self.slot)
            run.set(did=run.context.did and not run.context.fell_short)
        if self.proposed is None or steps_of(self.left):
            with run.game.caused_by(self.cause, self.event.applied):
                yield from run.do(self.left)

    def tell_of_delay(self) -> Proc[None]:
        """The rules say when a prevention effect's aftermath comes (615.5), and keywords have their own."""
        if steps_of(self.left) and not isinstance(self.left, Aftermath) and not self.rule.change.rule:
            text = f"What is left of “{self.rule.effect.text}” is taken to follow those simultaneous events"
            yield from self.run.game.note(text, TriggerRule.MODIFIED_EVENT, self.rule.source)


def moved_by(events: list[Event]) -> set[int]:
    return {each.subject for each in events if isinstance(each, Move) and each.subject is not None}


def sparing(effect: Effect, ids: tuple[int, ...]) -> Effect:
    """The instruction, for which none of these objects can be chosen."""

    def spare(node: Node) -> Node | None:
        return evolve(node, filter=all_of(node.filter, Not(Is(Fixed(ids))))) if isinstance(node, Choice) else None

    return substitute(effect, spare)
