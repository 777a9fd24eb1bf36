"""Stickers (123): what a sheet offers, putting them on, and asking about them."""

from typing import ClassVar, Literal

from attrs import frozen

from engine.abilities.changes import Modification
from engine.abilities.node import Ability, Amount, Effect, Filter, Layer, Plain, Quantity, Selector

SHEET = "Stickers"
"""The type line of a sticker sheet."""
StickerKind = Literal["name", "ability", "power and toughness", "art"]


@frozen
class OnSheet(Ability):
    """A line of a sticker sheet: an ability sticker, or a power and toughness sticker."""

    tickets: int
    abilities: tuple[Ability, ...] = ()
    size: tuple[int, int] | None = None
    kind: ClassVar = "sticker"


@frozen
class PutSticker(Effect):
    """123.3."""

    on: Selector
    kind: StickerKind | None = None
    least: int = 1
    most: int = 1
    costs_up_to: Quantity | None = None
    is_free: bool = False
    """Its ticket cost is not paid."""


@frozen
class HasSticker(Plain, Filter):
    kind: StickerKind | None = None


@frozen
class Stickers(Plain):
    """Those on some objects, or else the one that this spell or ability has just put on."""

    on: Selector | None
    kind: StickerKind | None = None
    letters: tuple[int, int | None] = (0, None)
    """At least and at most how many each has."""
    has_chosen_initial: bool = False


@frozen
class StickerTotal(Plain, Amount):
    """Their number, or the sum of something that is printed on them (123.6d, 123.6e, 123.8a)."""

    of: Stickers
    measure: Literal["number", "power", "toughness", "unique vowels", "letter"] = "number"
    letter: str = ""


@frozen
class AddWord(Modification):
    """612.9."""

    word: str
    after: int
    layer: ClassVar = Layer.TEXT

    @property
    def removes_abilities(self) -> bool:
        return False


@frozen
class StickerAbilities(Modification):
    """It has the abilities of the ability stickers on those objects (123.7a)."""

    on: Selector
    layer: ClassVar = Layer.ABILITY
