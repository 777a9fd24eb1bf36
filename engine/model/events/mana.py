"""Mana entering and leaving a pool (106.4)."""

from typing import ClassVar

from attrs import evolve, frozen

from engine.abilities.effects.mana import Kept, Rider
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.objects import Mana
from engine.terms.mana import written


@frozen
class MarkedMana(Mana):
    """Mana that does something when it is spent, or that outlasts the step."""

    rider: Rider | None = None
    kept: Kept = ""


@frozen(kw_only=True)
class ManaEvent(Event):
    player: int
    mana: tuple[Mana, ...]

    @property
    def is_void(self) -> bool:
        return not self.mana

    @property
    def symbols(self) -> str:
        return written(each.type for each in self.mana)


@frozen(kw_only=True)
class ManaAdded(ManaEvent):
    """The subject is the source of the mana."""

    kind: ClassVar = "mana"
    also: ClassVar = ("tapped for mana",)
    by_tapping: bool = False
    """It comes from a mana ability with {T} in its cost (106.12)."""

    @property
    def kinds(self) -> tuple[str, ...]:
        tapped = ("tapped for mana",) if self.by_tapping else ()
        return ("mana", *tapped, *(f"{{{each.type}}}" for each in self.mana))

    def apply(self, draft: Draft) -> None:
        draft.change_player(self.player, pool=draft.state.players[self.player].pool + self.mana)

    def sentence(self, name: Namer) -> str:
        source = "" if self.subject is None else f" from {name(self.subject)}"
        return f"{name(self.player)} adds {self.symbols}{source}"


@frozen(kw_only=True)
class ManaLost(ManaEvent):
    kind: ClassVar = "mana lost"

    def apply(self, draft: Draft) -> None:
        pool = list(draft.state.players[self.player].pool)
        for each in self.mana:
            pool.remove(each)
        draft.change_player(self.player, pool=tuple(pool))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} loses the unspent {self.symbols}"


@frozen(kw_only=True)
class ManaConverted(ManaLost):
    """Unspent mana becomes another type rather than being lost."""

    kind: ClassVar = "mana converted"
    type: str

    def apply(self, draft: Draft) -> None:
        super().apply(draft)
        new = tuple(evolve(each, type=self.type) for each in self.mana)
        draft.change_player(self.player, pool=draft.state.players[self.player].pool + new)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)}'s unspent {self.symbols} becomes {written(self.type * len(self.mana))}"


@frozen(kw_only=True)
class ManaSpent(ManaLost):
    """`other` is what it pays for."""

    kind: ClassVar = "mana spent"

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} pays {self.symbols}"
