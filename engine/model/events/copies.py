"""Copying a spell, an ability or a card."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.objects import GameObject
from engine.terms.zones import Zone


@frozen(kw_only=True)
class CopyMade(Event):
    """`other` is the original, unless it is made from a name. The copy comes from no zone (707.10, 707.12)."""

    kind: ClassVar = "copy"
    copy: GameObject

    @property
    def result(self) -> int:
        return self.copy.id

    def apply(self, draft: Draft) -> None:
        draft.add(self.copy)
        draft.change(self.copy.id, marks=self.copy.marks.set("stacked by", self.index))

    def sentence(self, name: Namer) -> str:
        if self.other is None:
            return f"{name(self.player)} creates a copy of {name(self.subject)} outside the game"
        where = "on the stack" if self.copy.zone is Zone.STACK else "where that card is"
        return f"{name(self.player)} puts a copy of {name(self.other)} {where}"
