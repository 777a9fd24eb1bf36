"""The effect of a static ability outlasts its source."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Namer
from engine.model.events.effects import LastingEvent


@frozen(kw_only=True)
class EffectLingers(LastingEvent):
    """It keeps the timestamp that it had."""

    kind: ClassVar = "effect continues"

    def apply(self, draft: Draft) -> None:
        draft.set(effects=(*draft.state.effects, self.lasting))

    def sentence(self, name: Namer) -> str:
        return f"{self._effect(name)} continues until end of turn"
