"""Settling the order of timestamps that were received at once."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer


@frozen(kw_only=True)
class TimestampsOrdered(Event):
    kind: ClassVar = "timestamps"
    order: tuple[int, ...]
    """Earliest first."""

    @property
    def touched(self) -> tuple[int, ...]:
        return self.order

    def apply(self, draft: Draft) -> None:
        for id, timestamp in zip(self.order, sorted(draft.objects[id].timestamp for id in self.order), strict=True):
            draft.change(id, timestamp=timestamp)

    def sentence(self, name: Namer) -> str:
        return f"The timestamps are in this order: {', then '.join(map(name, self.order))}"
