"""An object's characteristics (109.3), and a card once its text has been read."""

from __future__ import annotations

from functools import cached_property
from typing import TypeVar

from attrs import evolve, field, frozen

from engine.abilities.ability import Static, Triggered, Unread, flattened
from engine.abilities.node import Ability
from engine.terms.mana import ManaCost
from engine.terms.memo import by_identity
from engine.terms.printed import PrintedCard
from engine.terms.subtypes import CREATURE_TYPES
from engine.terms.types import CARD_TYPES, PERMANENT_TYPES, SUPERTYPES

A = TypeVar("A", bound=Ability)


@frozen(cache_hash=True)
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
    base_size: tuple[int, int] | None = None
    """Its base power and toughness (208.4b), where an effect or a counter has modified them."""
    parts: tuple[Characteristics, ...] = ()
    """The doors of a Room or the halves of a flip card. They are copiable, and its status says which count."""
    showing: tuple[int, ...] = ()
    """The places of the parts that these characteristics are made of."""
    inset: Characteristics | None = None
    """Its Adventure, Omen or prepare spell (715.2b, 720.2b, 722.2b)."""
    lacks_starting_counters: bool = False
    """It has lost all its abilities, and so the intrinsic one that gives them (306.5b, 310.4b, 714.3a)."""

    @property
    def names(self) -> list[str]:
        """A split card has two (709.4a), and a face-down object none."""
        return self.name.split(" // ") if self.name else []

    @property
    def is_permanent(self) -> bool:
        return not self.types.isdisjoint(PERMANENT_TYPES)

    @property
    def has_doors(self) -> bool:
        return bool(self.parts) and "Room" in self.parts[0].types

    @cached_property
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


def combined(*halves: Characteristics) -> Characteristics:
    """709.4."""
    costs = [half.cost for half in halves if half.cost]
    return Characteristics(
        name=" // ".join(half.name for half in halves),
        cost=ManaCost(tuple(symbol for cost in costs for symbol in cost.symbols)) if costs else None,
        mana_value=sum(half.mana_value for half in halves),
        colors=frozenset(color for half in halves for color in half.colors),
        types=frozenset(word for half in halves for word in half.types),
        abilities=tuple(ability for half in halves for ability in half.abilities),
        type_order=tuple(dict.fromkeys(word for half in halves for word in half.type_order)),
    )


def made_of(parts: tuple[Characteristics, ...], showing: tuple[int, ...]) -> Characteristics:
    """A Room with those doors unlocked (709.5), or a flip card with that half up (710.2)."""
    if len(showing) == 1:
        return evolve(parts[showing[0]], parts=parts, showing=showing)
    doors = combined(*(parts[place] for place in showing))
    return evolve(doors, types=parts[0].types, type_order=parts[0].type_order, parts=parts, showing=showing)


@by_identity
def _with_other_parts(values: Characteristics, showing: tuple[int, ...]) -> Characteristics:
    """What a copy effect made an exception of stays as it is (707.9)."""
    old, new = made_of(values.parts, values.showing), made_of(values.parts, showing)
    single = ("name", "cost", "mana_value", "colors", "power", "toughness")
    return evolve(
        new,
        types=values.types - old.types | new.types - (old.types - values.types),
        abilities=(*new.abilities, *(each for each in values.abilities if each not in old.abilities)),
        **{name: getattr(values, name) for name in single if getattr(values, name) != getattr(old, name)},
    )


def with_parts(values: Characteristics, showing: tuple[int, ...]) -> Characteristics:
    return values if values.showing == showing else _with_other_parts(values, showing)


FACE_DOWN = Characteristics(types=frozenset({"Creature"}), power=2, toughness=2)
"""708.2a."""


@frozen(eq=False)
class Definition:
    """A compiled card."""

    printed: PrintedCard
    faces: tuple[Characteristics, ...]
    whole: Characteristics
    """What it is where no face has been chosen: its front, or both halves of a split card together."""
    melds_into: Definition | None = None
    """What the back faces of it and its counterpart make, if it is the one that melds them (712.4a)."""

    @property
    def unread(self) -> tuple[Unread, ...]:
        return tuple(ability for face in self.faces for ability in face.all(Unread))

    @property
    def supported(self) -> bool:
        return not self.unread
