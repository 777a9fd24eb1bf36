"""Permanents turning face up and face down (708)."""

from typing import ClassVar

from attrs import frozen

from engine.model.characteristics import Characteristics
from engine.model.context import Context
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer

FACE_DOWN_BY = "face down by"
"""The mark that says what turned a permanent face down (708.6), unless it was cast so."""
FACE_DOWN_AS = "face down as"
"""The mark that holds the characteristics that an effect listed for it (708.2)."""


@frozen(kw_only=True)
class TurnedFaceUp(Event):
    kind: ClassVar = "turn face up"
    subject: int
    x: int | None = None
    """What was chosen for X in the cost to turn it (702.37f)."""

    def apply(self, draft: Draft) -> None:
        plain = draft.objects[self.subject]
        context = plain.context if self.x is None else (plain.context or Context(plain.id)).with_number("x", self.x)
        draft.turn_over(plain.id, face_down=False, context=context)

    def sentence(self, name: Namer) -> str:
        what = name(self.subject).removeprefix("face-down ")
        return f"{name(self.player)} turns {what} face up" + ("" if self.x is None else f", with X = {self.x}")


@frozen(kw_only=True)
class TurnedFaceDown(Event):
    kind: ClassVar = "turn face down"
    subject: int
    values: Characteristics

    def apply(self, draft: Draft) -> None:
        marks = draft.objects[self.subject].marks.update({FACE_DOWN_BY: "an effect", FACE_DOWN_AS: self.values})
        draft.turn_over(self.subject, face_down=True, marks=marks)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} turns {name(self.subject).removeprefix('face-down ')} face down"


@frozen(kw_only=True)
class ManifestedDread(Event):
    """701.62b."""

    kind: ClassVar = "manifest dread"

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} has manifested dread"
