"""An object's characteristics (109.3), and a card once its text has been read."""

from __future__ import annotations

from functools import cached_property
from typing import TypeVar

from attrs import field, frozen

from engine.abilities.ability import Static, Triggered, Unread, flattened
from engine.abilities.node import Ability
from engine.terms.mana import ManaCost
from engine.terms.printed import PrintedCard
from engine.terms.subtypes import CREATURE_TYPES
from engine.terms.types import CARD_TYPES, PERMANENT_TYPES, SUPERTYPES

A = TypeVar("A", bound=Ability)


@frozen
class Characteristics:
    name: str = ""
    cost: ManaCost | None = None
    mana_value: int = 0
    """With X as 0. A back face has no cost, but the mana value of its front (712.8e)."""
    colors: frozenset[str] = frozenset()
    types: frozenset[str] = frozenset()
    """Supertypes, card types and subtypes together."""
    abilities: tuple[Ability, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    defense: int | None = None
    type_order: tuple[str, ...] = field(default=(), eq=False)

    @property
    def names(self) -> list[str]:
        """A split card has two (709.4a), and a face-down object none."""
        return self.name.split(" // ") if self.name else []

    @property
    def is_permanent(self) -> bool:
        return not self.types.isdisjoint(PERMANENT_TYPES)

    @property
    def type_line(self) -> str:
        main = [word for word in (*SUPERTYPES, *CARD_TYPES) if word in self.types]
        subtypes, every = self.types.difference(main), []
        if subtypes >= CREATURE_TYPES:
            subtypes, every = subtypes - CREATURE_TYPES.difference(self.type_order), ["(every creature type)"]
        ordered = [word for word in self.type_order if word in subtypes] + sorted(subtypes.difference(self.type_order))
        return " — ".join(" ".join(words) for words in (main, ordered + every) if words)

    @cached_property
    def working(self) -> tuple[Ability, ...]:
        """Its abilities and the parts that they stand for."""
        return tuple(each for ability in self.abilities for each in flattened(ability))

    @cached_property
    def keywords(self) -> frozenset[str]:
        return frozenset(ability.keyword for ability in self.working if ability.keyword)

    @cached_property
    def statics(self) -> tuple[Static, ...]:
        return self.all(Static)

    @cached_property
    def triggers(self) -> tuple[Triggered, ...]:
        return self.all(Triggered)

    def all(self, kind: type[A]) -> tuple[A, ...]:
        return tuple(ability for ability in self.working if isinstance(ability, kind))


FACE_DOWN = Characteristics(types=frozenset({"Creature"}), power=2, toughness=2)
"""708.2a."""


@frozen(eq=False)
class Definition:
    """A compiled card."""

    printed: PrintedCard
    faces: tuple[Characteristics, ...]
    whole: Characteristics
    """What it is where no face has been chosen: its front, or both halves of a split card together."""

    @property
    def unread(self) -> tuple[Unread, ...]:
        return tuple(ability for face in self.faces for ability in face.all(Unread))

    @property
    def supported(self) -> bool:
        return not self.unread
