"""Reading an ability's words against a board. engine.rules.reading registers what each node means."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, cast

from engine.abilities.filters import And
from engine.abilities.node import Condition, Filter, Quantity, Selector
from engine.abilities.selectors import AFFECTED, All, Remembered, Role, Target
from engine.model.context import Context
from engine.model.events.layouts import CAME_APART
from engine.model.events.zones import UNSEEN
from engine.model.objects import Snapshot
from engine.model.state import State
from engine.rules.board import Board, undefined
from engine.terms.registry import Registry
from engine.terms.zones import Zone

selects: Registry[type, Callable[[Any, Scope], Iterable[int]]] = Registry()
fits: Registry[type, Callable[[Any, Scope, int], bool]] = Registry()
counts: Registry[type, Callable[[Any, Scope], int]] = Registry()
tests: Registry[type, Callable[[Any, Scope], bool]] = Registry()

role: Registry[str, Callable[[Scope], Iterable[int]]] = Registry()
status: Registry[str, Callable[[Scope, Snapshot], bool]] = Registry()
relation: Registry[str, Callable[[Scope, int], Iterable[int]]] = Registry()
stat: Registry[str, Callable[[Scope, int], int]] = Registry()
trait: Registry[str, Callable[[Snapshot], Iterable[object]]] = Registry()


class Scope:
    __slots__ = ("board", "candidate", "context")

    def __init__(self, board: Board, context: Context, candidate: int | None = None) -> None:
        self.board = board
        self.context = context
        self.candidate = candidate

    @property
    def state(self) -> State:
        return self.board.state

    @property
    def you(self) -> int:
        """109.5."""
        context = self.context
        if context.controller is not None:
            return context.controller
        return self.state.turn.active if context.source is None else self.board.controller(context.source)

    @property
    def actor(self) -> int:
        return self.you if self.context.actor is None else self.context.actor

    @property
    def source(self) -> Snapshot | None:
        return None if self.context.source is None else self.known(self.context.source)

    def chosen(self, kind: str) -> str | int | None:
        """The "color" (its letter), "type", "name" or the like that this ability chose, or a linked one (607.2d)."""
        if kind in self.context.words:
            return self.context.words[kind]
        return source.object.chosen.get(kind) if (source := self.source) else None

    def about(self, candidate: int) -> Scope:
        return Scope(self.board, self.context, candidate)

    def select(self, selector: Selector) -> tuple[int, ...]:
        """Those that the words name, even if they are gone: for asking about them."""
        return tuple(selects[selector.__class__](selector, self))

    def present(self, selector: Selector, *, to_move: bool = False) -> tuple[int, ...]:
        """Those that the words name and that an instruction can still find: for acting on them."""
        ids, moved = self.select(selector), self.context.moved
        if moved and (lost := self.context.objects.get(lost_to(selector))):
            ids = tuple(id for id in ids if id not in lost or id not in moved)
        return self.find(ids, to_move=to_move)

    def find(self, ids: Iterable[int], *, to_move: bool = False) -> tuple[int, ...]:
        """A card that left in the triggering event is found only `to_move` it (400.7e)."""
        found: list[int] = []
        for id in ids:
            found += self._became(id, to_move)
        return tuple(id for id in dict.fromkeys(found) if self.board.exists(id))

    def _became(self, id: int, to_move: bool) -> tuple[int, ...]:
        """What it is now: several cards, if it was a melded or merged permanent (712.21c)."""
        first = self.context.event_moved.get(id, id) if to_move else id
        now = self.follow(first)
        if now == id:
            return (id,)
        apart = (it.object.marks.get(CAME_APART, ()) for each in (first, now) if (it := self.board.known(each)))
        return now, *(self.follow(each) for others in apart for each in cast(tuple[int, ...], others))

    def follow(self, id: int) -> int:
        """The object that this spell or ability turned it into (400.7j)."""
        while id in self.context.moved:
            id = self.context.moved[id]
        return id

    def known(self, id: int) -> Snapshot | None:
        """Current information, or last known information if it has left the battlefield or the stack (608.2h)."""
        best = self.board.known(id)
        while id in self.context.moved:
            id = self.context.moved[id]
            if (later := self.board.known(id)) and (
                best is None
                or later.object.zone is Zone.BATTLEFIELD
                or best.object.zone not in (Zone.BATTLEFIELD, Zone.STACK)
            ):
                best = undefined(later) if UNSEEN in later.object.marks else later
        return best

    def among(self, selector: Selector, id: int) -> bool:
        if selector == AFFECTED and self.context.affected is not None:
            selector = self.context.affected
        if isinstance(selector, All):
            return self.matches(selector.filter, id)
        became, named = self.context.event_moved, self.select(selector)
        if not became and not self.context.moved:
            return id in named
        return any(
            id in (each, became.get(each), *self._became(each, False), *self._became(each, True)) for each in named
        )

    def matches(self, description: Filter, id: int) -> bool:
        return fits[description.__class__](description, self, id)

    def failure(self, description: Filter, id: int) -> Filter | None:
        """The part of the description that does not fit, if any."""
        parts = description.parts if isinstance(description, And) else (description,)
        return next((part for part in parts if not self.matches(part, id)), None)

    def amount(self, quantity: Quantity) -> int:
        """It may be negative."""
        return quantity if isinstance(quantity, int) else counts[quantity.__class__](quantity, self)

    def count(self, quantity: Quantity) -> int:
        """For an effect's result, where a negative number is 0 (107.1b)."""
        return max(0, self.amount(quantity))

    def holds(self, condition: Condition | None) -> bool:
        return condition is None or tests[condition.__class__](condition, self)


def lost_to(name: Selector) -> str:
    """The slot of the objects that these words do not follow, since other words moved them (400.7)."""
    key = name.slot if isinstance(name, Target | Remembered) else name.name if isinstance(name, Role) else "nothing"
    return f"lost to {key}"


def marked_with(word: str) -> Callable[[Scope, int], Iterable[int]]:
    """The relation of an object to the object or player that this mark of its holds."""

    def holder(scope: Scope, id: int) -> tuple[int, ...]:
        other = it.object.marks.get(word) if (it := scope.known(id)) else None
        return (other,) if isinstance(other, int) else ()

    return holder


def kept_under(slot: str) -> Callable[[Scope], Iterable[int]]:
    """The role of those that the context has in this slot."""
    return lambda scope: scope.context.objects.get(slot, ())
