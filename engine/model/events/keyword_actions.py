"""Keyword actions (701) that are made of other events."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.objects import GameObject

_DONE = {
    "adapt": "{subject} has adapted",
    "airbend": "{player} has airbent",
    "amass": "{player} has amassed {amount}",
    "behold": "{player} beholds {subject}",
    "blight": "{player} has blighted {amount}",
    "bolster": "{player} has bolstered {amount}",
    "clash": "{player} has clashed",
    "collect evidence": "{player} has collected evidence {amount}",
    "connive": "{subject} has connived",
    "earthbend": "{player} has earthbent {subject}",
    "endure": "{subject} has endured {amount}",
    "explore": "{subject} has explored",
    "fateseal": "{player} has fatesealed {amount}",
    "firebend": "{player} has firebent",
    "forage": "{player} has foraged",
    "incubate": "{player} has incubated {amount}",
    "investigate": "{player} has investigated",
    "learn": "{player} has learned",
    "proliferate": "{player} has proliferated",
    "recruit": "{player} has recruited",
    "scry": "{player} has scried {amount}",
    "surveil": "{player} has surveilled {amount}",
    "tempt": "The Ring has tempted {player}",
    "time travel": "{player} has time traveled",
    "vote": "The players have finished voting",
    "waterbend": "{player} has waterbent",
}


@frozen(kw_only=True)
class Acted(Event):
    """It is announced once it is complete, even if some or all of it was impossible."""

    kind: ClassVar = "keyword action"
    also: ClassVar = (*_DONE, "win clash")
    action: str
    won: bool = False
    looked_at: int = 0

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, self.action, "win clash") if self.won else (self.kind, self.action)

    def sentence(self, name: Namer) -> str:
        done = _DONE[self.action].format(player=name(self.player), subject=name(self.subject), amount=self.amount)
        return done + " and won" * self.won


@frozen(kw_only=True)
class RingGrew(Event):
    """A player gets the emblem named The Ring, or it gains its next ability."""

    kind: ClassVar = "ring"
    ring: GameObject

    @property
    def result(self) -> int:
        return self.ring.id

    def apply(self, draft: Draft) -> None:
        if self.ring.id in draft.objects:
            draft.change(self.ring.id, values=self.ring.values)
        else:
            draft.add(self.ring)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)}'s emblem The Ring has “{self.ring.printed.abilities[-1].text}”"


@frozen(kw_only=True)
class Intended(Event):
    """A keyword action that is about to be carried out, unless a replacement effect applies."""

    kind: ClassVar = "would act"
    also: ClassVar = tuple(
        f"would {action}" for action in ("connive", "explore", "learn", "mill", "proliferate", "scry")
    )
    routine: ClassVar = True
    action: str

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, f"would {self.action}")

    def sentence(self, name: Namer) -> str:
        amount = f" {self.amount}" if self.action in ("mill", "scry") else ""
        return f"{name(self.player if self.subject is None else self.subject)} is to {self.action}{amount}"
