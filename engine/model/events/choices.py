"""Choices and noted information that later words refer to (607.2d, e)."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.terms.mana import COLOR_NAMES

NOTED_NUMBER, NOTED_MANA, SECRET_OF = "noted number", "noted mana", "secret of"
"""Among a permanent's lasting choices."""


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


@frozen(kw_only=True)
class Noted(Chose):
    """The subject is the permanent that keeps it, unless that has yet to enter."""

    kind: ClassVar = "note"

    def sentence(self, name: Namer) -> str:
        if self.what == SECRET_OF:
            return f"{name(self.player)} keeps the choice secret"
        noted = self.value if self.what == NOTED_NUMBER else f"{{{self.value}}}" if self.value else "no mana"
        return f"{name(self.player)} notes {noted}"
