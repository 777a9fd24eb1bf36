"""What all events share."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import ClassVar, Literal

from attrs import frozen

from engine.model.draft import Draft
from engine.model.state import State

Namer = Callable[[int | None], str]
"""Gives the name of an object or a player, as a sentence would use it."""


@frozen
class Cause:
    kind: Literal["action", "effect", "cost", "turn-based", "state-based", "judge"] = "action"
    source: int | None = None
    controller: int | None = None
    event: int | None = None
    """The number of the event that led to this one."""
    resolving: bool = False
    """For a cost: a spell or ability asks for it as it resolves (118.12), and `controller` controls that."""


@frozen(kw_only=True)
class Event:
    kind: ClassVar[str]
    also: ClassVar[tuple[str, ...]] = ()
    """The further kinds that an event of this class can be."""
    routine: ClassVar[bool] = False
    """Folded away in the trace."""

    rule: str | None
    """None only for a judge's override."""
    subject: int | None = None
    """The object or player that it happens to."""
    player: int | None = None
    """The player who does it, or whom it concerns."""
    other: int | None = None
    """A second party, such as the source of damage."""
    amount: int = 0
    because: str = ""
    """A clause that the sentence ends with: "its toughness is 0"."""
    cause: Cause | None = None
    applied: frozenset[Hashable] = frozenset()
    """The replacement effects that have had their one chance (614.5)."""
    index: int = 0
    """Its number in the game, from 1, once it has happened."""

    @property
    def kinds(self) -> tuple[str, ...]:
        """The words by which a pattern can ask for it."""
        return (self.kind,)

    @property
    def result(self) -> int | None:
        """The subject afterward, which a zone change makes a new object."""
        return self.subject

    @property
    def is_void(self) -> bool:
        """It would do nothing, so it does not happen at all, as with 0 damage (120.8)."""
        return False

    @property
    def touched(self) -> tuple[int, ...]:
        return tuple(id for id in (self.subject, self.result, self.other) if id is not None)

    def apply(self, draft: Draft) -> None:
        """Make the change. An event that only announces something has none."""

    def sentence(self, name: Namer) -> str:
        """In the present tense, with no full stop, and without `because`."""
        raise NotImplementedError


@frozen(kw_only=True)
class Remark(Event):
    """Tells the trace something that changes nothing: that mana was undefined, or an answer assumed."""

    kind: ClassVar = "remark"
    text: str

    def sentence(self, name: Namer) -> str:
        return self.text


@frozen(eq=False)
class Moment:
    """A batch of simultaneous events, with the state before and after it: one step of the timeline."""

    events: tuple[Event, ...]
    before: State
    after: State
