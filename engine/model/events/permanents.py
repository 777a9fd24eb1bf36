"""Events that change an object where it is."""

from typing import ClassVar

from attrs import frozen
from immutables import Map

from engine.abilities.intrinsic import KEYWORD_COUNTERS
from engine.model.draft import ATTACHED_AT, Draft
from engine.model.events.base import Event, Namer
from engine.model.objects import is_player
from engine.terms.english import counted


@frozen(kw_only=True)
class Tapped(Event):
    kind: ClassVar = "tap"
    subject: int

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, tapped=True)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} becomes tapped"


@frozen(kw_only=True)
class Untapped(Event):
    kind: ClassVar = "untap"
    subject: int

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, tapped=False)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} untaps"


@frozen(kw_only=True)
class CountersEvent(Event):
    subject: int
    """An object or a player."""
    counter: str

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, f"{self.counter} counter")

    @property
    def is_void(self) -> bool:
        return self.amount <= 0

    def _add(self, draft: Draft, amount: int) -> None:
        if not is_player(self.subject):
            if it := draft.objects.get(self.subject):
                draft.change(it.id, counters=self._changed(it.counters, amount))
            return
        for player in draft.state.team_of(self.subject) if self.counter == "poison" else (self.subject,):  # 810.10
            draft.change_player(player, counters=self._changed(draft.state.players[player].counters, amount))

    def _changed(self, counters: Map[str, int], amount: int) -> Map[str, int]:
        changed = counters.set(self.counter, counters.get(self.counter, 0) + amount)
        return changed if changed[self.counter] > 0 else changed.delete(self.counter)


@frozen(kw_only=True)
class CountersAdded(CountersEvent):
    kind: ClassVar = "counters added"
    by_replacement: bool = False
    """A replacement effect has said how many, so an effect puts them even if a cost or a rule began it (614.16)."""

    def apply(self, draft: Draft) -> None:
        self._add(draft, self.amount)
        if self.counter in KEYWORD_COUNTERS and (it := draft.objects.get(self.subject)):
            draft.change(it.id, marks=it.marks.set(f"{self.counter} counter", draft.timestamp()))  # 613.7c

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} gets {counted(self.amount, f'{self.counter} counter')}"


@frozen(kw_only=True)
class CountersRemoved(CountersEvent):
    kind: ClassVar = "counters removed"

    def apply(self, draft: Draft) -> None:
        self._add(draft, -self.amount)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} loses {counted(self.amount, f'{self.counter} counter')}"


@frozen(kw_only=True)
class Attached(Event):
    kind: ClassVar = "attach"
    subject: int

    def apply(self, draft: Draft) -> None:
        if (plain := draft.objects.get(self.subject)) and ATTACHED_AT in plain.marks:
            draft.change(plain.id, marks=plain.marks.delete(ATTACHED_AT))
        draft.change(self.subject, attached_to=self.other, timestamp=draft.timestamp())  # 613.7e

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} becomes attached to {name(self.other)}"


@frozen(kw_only=True)
class Unattached(Event):
    kind: ClassVar = "unattach"
    subject: int

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, attached_to=None)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} becomes unattached from {name(self.other)}"
