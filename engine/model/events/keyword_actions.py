"""Keyword actions (701) that are made of other events, announced once they are complete."""

from typing import ClassVar

from attrs import frozen

from engine.model.events.base import Event, Namer

_DONE = {
    "scry": "{player} has scried {amount}",
    "surveil": "{player} has surveilled {amount}",
    "fateseal": "{player} has fatesealed {amount}",
}


@frozen(kw_only=True)
class Acted(Event):
    kind: ClassVar = "keyword action"
    also: ClassVar = tuple(_DONE)
    action: str

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, self.action)

    def sentence(self, name: Namer) -> str:
        return _DONE[self.action].format(player=name(self.player), subject=name(self.subject), amount=self.amount)
