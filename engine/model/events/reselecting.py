"""Reselecting what a creature attacks (508.7)."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.events.combat import DEFENDING, UNOPPOSED, without


@frozen(kw_only=True)
class Reselected(Event):
    """The subject now attacks `other`, without having been declared as attacking it (508.7a)."""

    kind: ClassVar = "reselect"
    subject: int
    other: int
    defending: int | None

    def apply(self, draft: Draft) -> None:
        marks = without(draft.objects[self.subject].marks, UNOPPOSED).set(DEFENDING, self.defending)
        draft.change(self.subject, attacking=self.other, marks=marks)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} is now attacking {name(self.other)}"
