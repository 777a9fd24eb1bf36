"""Objects (109) and players (102). They share one space of ids: a player's id is their seat, from 0."""

from __future__ import annotations

from typing import Literal, cast

from attrs import frozen
from immutables import Map

from engine.abilities.node import Ability, Filter
from engine.model.characteristics import FACE_DOWN, Characteristics, Definition, with_parts
from engine.model.context import Context
from engine.terms.zones import Zone

FIRST_OBJECT_ID = 100
TWO_FACED = frozenset({"transform", "modal_dfc", "double_faced_token"})
"""The layouts that can transform (712.9)."""
ObjectKind = Literal["card", "token", "copy", "activated", "triggered", "emblem"]


class ObjectId(int):
    """An int that the position key can recognise, and rename, wherever it is kept."""

    __slots__ = ()


class Timestamp(int):
    """An int that the position key reduces to its order."""

    __slots__ = ()


def is_player(id: int) -> bool:
    return id < FIRST_OBJECT_ID


@frozen(kw_only=True)
class GameObject:
    """An object before continuous effects. A zone change makes a new one, with a new id (400.7)."""

    id: int
    card: int
    """The physical card or token, the same in every zone."""
    owner: int
    zone: Zone
    controller: int
    """Before effects that change control (110.2)."""
    kind: ObjectKind = "card"
    definition: Definition | None = None
    values: Characteristics | None = None
    """Its copiable values where they are not printed ones: a token's, or what it entered as a copy of."""
    back: Characteristics | None = None
    """Likewise for the back face of a double-faced token."""
    components: tuple[GameObject, ...] = ()
    """The cards and tokens that represent a melded or merged permanent, top first (712.4a, 730.2)."""
    face: int | None = None
    """Which face is up, or was cast."""
    timestamp: int = 0
    tapped: bool = False
    face_down: bool = False
    phased_out: bool = False
    summoning_sick: bool = False
    counters: Map[str, int] = Map()
    damage: int = 0
    deathtouched: bool = False
    attached_to: int | None = None
    attacking: int | None = None
    blocking: tuple[int, ...] = ()
    ability: Ability | None = None
    """For an ability on the stack."""
    context: Context | None = None
    """The choices made for a spell or ability. A permanent keeps those of the spell that it was (400.7d)."""
    chosen: Map[str, str | int] = Map()
    """Lasting choices by kind, such as "color" or "creature type" (607.2d)."""
    marks: Map[str, object] = Map()
    """Designations and the like, under a word that the rule concerned picks. Values are frozen."""

    @property
    def printed(self) -> Characteristics:
        """What it is face up, before any continuous effect."""
        if self.values is not None:
            return self.back if self.back and self.face else self.values
        assert self.definition is not None
        return self.definition.whole if self.face is None else self.definition.faces[self.face]

    @property
    def base(self) -> Characteristics:
        if not self.face_down:
            return self.with_status(self.printed)
        if self.zone not in (Zone.BATTLEFIELD, Zone.STACK):
            return Characteristics()
        return cast(Characteristics, self.marks.get("face down as", FACE_DOWN))

    def with_status(self, values: Characteristics) -> Characteristics:
        """Copiable values as this permanent has them: with its own doors unlocked, or flipped if it is."""
        if not values.parts or self.zone is not Zone.BATTLEFIELD:
            return values
        return with_parts(values, self.unlocked if values.has_doors else (int("flipped" in self.marks),))

    @property
    def unlocked(self) -> tuple[int, ...]:
        """709.5c."""
        return cast(tuple[int, ...], self.marks.get("unlocked", ()))

    @property
    def is_double_faced(self) -> bool:
        """Whether it is a double-faced card or token other than a meld card, whatever it looks like (712.9)."""
        definition = self.definition
        return self.back is not None or (
            definition is not None and definition.printed.layout in TWO_FACED and len(definition.faces) > 1
        )

    @property
    def pieces(self) -> tuple[GameObject, ...]:
        return self.components or (self,)

    @property
    def is_ability(self) -> bool:
        return self.kind in ("activated", "triggered")


@frozen
class Snapshot:
    """An object with its characteristics at one moment. Last known information is the same thing (113.7a)."""

    object: GameObject
    values: Characteristics
    controller: int

    @property
    def id(self) -> int:
        return self.object.id

    def is_a(self, type_word: str) -> bool:
        return type_word in self.values.types

    def has(self, keyword: str) -> bool:
        return keyword in self.values.keywords


@frozen
class Mana:
    """One mana in a pool."""

    type: str
    source: int | None = None
    snow: bool = False
    only_for: Filter | None = None
    """What it may be spent on (106.6)."""


@frozen(kw_only=True)
class Player:
    id: int
    name: str
    life: int = 20
    team: int | None = None
    counters: Map[str, int] = Map()
    pool: tuple[Mana, ...] = ()
    lost: bool = False
    won: bool = False
    marks: Map[str, object] = Map()
