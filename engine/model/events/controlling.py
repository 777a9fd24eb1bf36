"""One player comes to control another, or stops (723)."""

from typing import ClassVar

from attrs import evolve, frozen

from engine.model.controlling import CONTROLS, PlayerControl, controls
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.events.designations import marked


@frozen(kw_only=True)
class _ControlEvent(Event):
    control: PlayerControl

    @property
    def touched(self) -> tuple[int, ...]:
        return self.control.controller, self.control.player

    def _replace(self, draft: Draft, *new: PlayerControl) -> None:
        held = controls(draft.state)
        place = held.index(self.control) if self.control in held else len(held)
        draft.set(marks=marked(draft.state.marks, CONTROLS, (*held[:place], *new, *held[place + 1 :]) or None))


@frozen(kw_only=True)
class ControlPromised(_ControlEvent):
    kind: ClassVar = "will control player"

    def apply(self, draft: Draft) -> None:
        draft.set(marks=draft.state.marks.set(CONTROLS, (*controls(draft.state), self.control)))

    def sentence(self, name: Namer) -> str:
        who, whom = map(name, self.touched)
        return f"{who} will control {whom} during {whom}'s next {self.control.during}"


@frozen(kw_only=True)
class ControlBegan(_ControlEvent):
    kind: ClassVar = "control player"

    def apply(self, draft: Draft) -> None:
        self._replace(draft, evolve(self.control, has_begun=True))

    def sentence(self, name: Namer) -> str:
        who, whom = map(name, self.touched)
        return f"{who} controls {whom} during this {self.control.during}"


@frozen(kw_only=True)
class ControlEnded(_ControlEvent):
    kind: ClassVar = "player control ends"

    def apply(self, draft: Draft) -> None:
        self._replace(draft)

    def sentence(self, name: Namer) -> str:
        who, whom = map(name, self.touched)
        return f"{who}'s control of {whom} ends"
