"""Noted information (607.2e)."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer

NOTED_NUMBER, NOTED_MANA, SECRET_OF = "noted number", "noted mana", "secret of"
"""Among a permanent's lasting choices."""


@frozen(kw_only=True)
class Noted(Event):
    """The subject is the permanent that keeps it, unless that has yet to enter."""

    kind: ClassVar = "note"
    what: str
    value: str | int

    def apply(self, draft: Draft) -> None:
        if self.subject is not None and (holder := draft.objects.get(self.subject)):
            draft.change(holder.id, chosen=holder.chosen.set(self.what, self.value))

    def sentence(self, name: Namer) -> str:
        if self.what == SECRET_OF:
            return f"{name(self.player)} keeps the choice secret"
        noted = self.value if self.what == NOTED_NUMBER else f"{{{self.value}}}" if self.value else "no mana"
        return f"{name(self.player)} notes {noted}"
