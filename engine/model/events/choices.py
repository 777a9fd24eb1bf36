"""Choices that later words refer to."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.terms.mana import COLOR_NAMES


@frozen(kw_only=True)
class Chose(Event):
    """`other` is the source. A permanent that is the subject remembers the choice (607.2d)."""

    kind: ClassVar = "choose"
    what: str
    value: str | int

    def apply(self, draft: Draft) -> None:
        if self.subject is not None and (holder := draft.objects.get(self.subject)):
            draft.change(holder.id, chosen=holder.chosen.set(self.what, self.value))

    def sentence(self, name: Namer) -> str:
        value = self.value
        if isinstance(value, int):
            spoken = str(value) if self.what == "number" else name(value)
        else:
            spoken = COLOR_NAMES[value] if self.what == "color" else value
        return f"{name(self.player)} chooses {spoken}"
