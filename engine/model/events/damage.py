"""Damage (120), its prevention (615), and life (119)."""

from collections.abc import Hashable
from typing import ClassVar

from attrs import evolve, field, frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer

SHIELD = "shield"
"""The number in a shield's context that says how much more damage it can deal with (615.7)."""
AVERTED = "averted"
"""In the context of an effect that is being applied: the number of the event in which it averted damage."""


@frozen(kw_only=True)
class Damage(Event):
    """`other`, which `player` controls, deals it to `subject`. Results other than marked damage are events too."""

    kind: ClassVar = "damage"
    also: ClassVar = ("combat", "noncombat")
    subject: int
    other: int
    combat: bool = False
    marked: bool = False
    deathtouch: bool = False
    unpreventable: bool = False
    batch: int = field(default=0, eq=False)
    """The same for all damage that would be dealt at once."""
    allotted: tuple[tuple[Hashable, int], ...] = ()
    """How much of each shield was set aside for it, where that was a choice (615.7)."""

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
class Averted(Event):
    """An effect of `by` prevents or redirects some of the `original` damage."""

    kind: ClassVar = "averted"
    subject: int
    original: Damage
    by: int | None
    effect: tuple[Hashable, ...] = field(eq=False)
    """The effect's key, and then the parties that its aftermath tells apart."""
    to: int | None = None
    """Where it is redirected."""
    heals: int | None = None
    """The player who gains that much life as a part of the same damage event."""
    shield: int | None = None
    """The timestamp of the shield that it wears down."""

    def apply(self, draft: Draft) -> None:
        effects = list(draft.state.effects)
        for place, each in enumerate(effects):
            if each.timestamp == self.shield:
                left = each.context.numbers[SHIELD] - self.amount
                effects[place] = evolve(each, context=each.context.with_number(SHIELD, left))
                draft.set(effects=tuple(effects))

    def sentence(self, name: Namer) -> str:
        damage = f"the {self.original.amount} damage that {name(self.other)} would deal to {name(self.subject)}"
        if self.to is not None:
            return f"The effect of {name(self.by)} redirects {self.amount} of {damage} to {name(self.to)}"
        return f"The effect of {name(self.by)} prevents {self.amount or 'none'} of {damage}"


@frozen(kw_only=True)
class Prevented(Event):
    """All that one effect of `by` has prevented of the damage that would be dealt to `subject` at once (615.13)."""

    kind: ClassVar = "prevented"
    subject: int
    by: int | None

    def sentence(self, name: Namer) -> str:
        return f"In all, the effect of {name(self.by)} has prevented {self.amount} damage to {name(self.subject)}"


@frozen(kw_only=True)
class LifeEvent(Event):
    player: int

    @property
    def is_void(self) -> bool:
        return self.amount <= 0

    @property
    def touched(self) -> tuple[int, ...]:
        return (self.player,)

    def _add(self, draft: Draft, amount: int) -> None:
        """A team shares its life total (810.9)."""
        for id in draft.state.team_of(self.player):
            draft.change_player(id, life=draft.state.players[id].life + amount)


@frozen(kw_only=True)
class LifeGained(LifeEvent):
    kind: ClassVar = "gain life"

    def apply(self, draft: Draft) -> None:
        self._add(draft, self.amount)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} gains {self.amount} life"


@frozen(kw_only=True)
class LifeLost(LifeEvent):
    kind: ClassVar = "lose life"
    also: ClassVar = ("from damage",)
    paid: bool = False
    from_damage: bool = False
    offset: int = 0
    """The life that the same damage event makes the team gain, less what it has made a teammate lose (120.4c)."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("lose life", "from damage") if self.from_damage else ("lose life",)

    def apply(self, draft: Draft) -> None:
        self._add(draft, -self.amount)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} {'pays' if self.paid else 'loses'} {self.amount} life"
