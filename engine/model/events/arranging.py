"""Cards that arrive in a graveyard or library together are put in order."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer


@frozen(kw_only=True)
class Arranged(Event):
    """They take each other's places in the pile."""

    kind: ClassVar = "arrange"
    order: tuple[int, ...]
    """Top first."""

    @property
    def touched(self) -> tuple[int, ...]:
        return self.order

    def apply(self, draft: Draft) -> None:
        pile, rising = draft.pile(draft.objects[self.order[0]].zone, self.player), reversed(self.order)
        pile[:] = [next(rising) if id in self.order else id for id in pile]

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} arranges the cards, top first: {', then '.join(map(name, self.order))}"
