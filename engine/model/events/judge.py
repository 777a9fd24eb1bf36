"""Events that come from outside the game: the judge's corrections, and what a scenario gives or leaves open."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer, Remark


@frozen(kw_only=True)
class Assumed(Remark):
    """A question had no answer in the scenario, so the usual one was taken."""

    kind: ClassVar = "assumed"


@frozen(kw_only=True)
class DamageSet(Event):
    kind: ClassVar = "damage set"
    subject: int

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, damage=self.amount)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} now has {self.amount} damage marked on it"


@frozen(kw_only=True)
class Earlier(Event):
    """Something that a board says a player did earlier in the turn, of which only the kind is known."""

    kind: ClassVar = "earlier"
    what: str

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.what,)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} did this earlier in the turn: {self.what}"
