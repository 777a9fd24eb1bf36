"""Continuous effects on objects beginning, and the order of their timestamps."""

from typing import ClassVar

from attrs import evolve, frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.events.effects import EffectBegan
from engine.model.state import Lasting
from engine.terms.english import listed


@frozen(kw_only=True)
class EffectSettled(EffectBegan):
    details: tuple[str, ...] = ()
    """What its own words do not say: the numbers that it came to, and how long it lasts."""

    def sentence(self, name: Namer) -> str:
        return ", ".join((super().sentence(name), *self.details))


@frozen(kw_only=True)
class ControlExchanged(Event):
    kind: ClassVar = "exchange"
    objects: tuple[int, ...]
    players: tuple[int, ...]
    effects: tuple[Lasting, ...]

    @property
    def touched(self) -> tuple[int, ...]:
        return self.objects

    def apply(self, draft: Draft) -> None:
        draft.set(effects=(*draft.state.effects, *(evolve(each, timestamp=draft.timestamp()) for each in self.effects)))

    def sentence(self, name: Namer) -> str:
        return f"{listed(map(name, self.players))} exchange control of {listed(map(name, self.objects))}"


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
