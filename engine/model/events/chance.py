"""Coins (705) and dice (706)."""

from typing import ClassVar

from attrs import frozen

from engine.model.events.base import Event, Namer


@frozen(kw_only=True)
class CoinFlipped(Event):
    kind: ClassVar = "coin"
    also: ClassVar = ("win flip", "lose flip")
    won: bool

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, "win flip" if self.won else "lose flip")

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} flips a coin and {'wins' if self.won else 'loses'} the flip"


@frozen(kw_only=True)
class Tossed(Event):
    """A flip that nobody wins or loses. `other` is what the coin is for, if anything."""

    kind: ClassVar = "coin"
    side: str

    def sentence(self, name: Namer) -> str:
        whose = "" if self.other is None else f" for {name(self.other)}"
        return f"{name(self.player)} flips a coin{whose}, and it comes up {self.side}"


@frozen(kw_only=True)
class Rolled(Event):
    """The amount is the result, after modifiers (706.2)."""

    kind: ClassVar = "roll"
    sides: int
    natural: int

    def sentence(self, name: Namer) -> str:
        modified = f", for a result of {self.amount}" if self.amount != self.natural else ""
        return f"{name(self.player)} rolls {self.natural} on a d{self.sides}{modified}"
