"""What a spell, an ability or a lasting effect carries with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import evolve, field, frozen
from immutables import Map

from engine.abilities.node import Selector

if TYPE_CHECKING:
    from engine.model.events.base import Event


@frozen
class Context:
    source: int | None = None
    """None for what the judge or the rules themselves do."""
    controller: int | None = None
    """None for a static ability, whose "you" is whoever controls the source at the time (109.5)."""
    actor: int | None = None
    modes: tuple[int, ...] = ()
    """Counted from 0."""
    paid: tuple[str, ...] = ()
    """The keywords of the alternative and optional costs that were chosen, once for each payment."""
    targets: Map[str, tuple[int, ...]] = Map()
    """By the slot of each instance of the word "target"."""
    objects: Map[str, tuple[int, ...]] = Map()
    """Other objects and players that later words refer to, by slot."""
    numbers: Map[str, int] = Map()
    """X, "that much" and the like."""
    words: Map[str, str] = Map()
    """Colours, types and names that were chosen along the way."""
    moved: Map[int, int] = Map()
    """The new object that each became when this spell or ability, or its cost, moved it (400.7j)."""
    event_moved: Map[int, int] = Map()
    """Likewise for the zone change that made it trigger (400.7e)."""
    event: Event | None = field(default=None, eq=False)
    """The event that made it trigger, or that it replaces."""
    did: bool = False
    fell_short: bool = False
    affected: Selector | None = None

    @property
    def x(self) -> int:
        return self.numbers.get("x", 0)

    @property
    def all_targets(self) -> tuple[int, ...]:
        """In the order of the text, once for each time that one was chosen (115.9a)."""
        return tuple(target for slot in sorted(self.targets) for target in self.targets[slot])

    def with_objects(self, slot: str, ids: tuple[int, ...]) -> Context:
        return evolve(self, objects=self.objects.set(slot, ids))

    def with_number(self, name: str, number: int) -> Context:
        return evolve(self, numbers=self.numbers.set(name, number))
