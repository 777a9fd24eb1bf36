"""Damage (120) and life (119)."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer


@frozen(kw_only=True)
class Damage(Event):
    """`other` deals it to `subject`. It unfolds into its results (120.3), but for damage that is marked."""

    kind: ClassVar = "damage"
    subject: int
    other: int
    combat: bool = False
    marked: bool = False
    deathtouch: bool = False

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("damage", "combat" if self.combat else "noncombat")

    @property
    def is_void(self) -> bool:
        return self.amount <= 0

    def apply(self, draft: Draft) -> None:
        if hurt := draft.objects.get(self.subject):
            damage = hurt.damage + self.amount * self.marked
            draft.change(hurt.id, damage=damage, deathtouched=hurt.deathtouched or self.deathtouch)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.other)} deals {self.amount}{' combat' * self.combat} damage to {name(self.subject)}"


@frozen(kw_only=True)
class LifeEvent(Event):
    player: int

    @property
    def is_void(self) -> bool:
        return self.amount <= 0

    @property
    def touched(self) -> tuple[int, ...]:
        return (self.player,)


@frozen(kw_only=True)
class LifeGained(LifeEvent):
    kind: ClassVar = "gain life"

    def apply(self, draft: Draft) -> None:
        draft.change_player(self.player, life=draft.state.players[self.player].life + self.amount)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} gains {self.amount} life"


@frozen(kw_only=True)
class LifeLost(LifeEvent):
    kind: ClassVar = "lose life"
    paid: bool = False

    def apply(self, draft: Draft) -> None:
        draft.change_player(self.player, life=draft.state.players[self.player].life - self.amount)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} {'pays' if self.paid else 'loses'} {self.amount} life"
