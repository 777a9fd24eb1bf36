"""The stickers that a player has access to, and those that are on an object (123)."""

import re
from collections.abc import Iterator
from typing import cast

from attrs import evolve, field, frozen

from engine.abilities.ability import Unread
from engine.abilities.changes import AddAbilities, Continuous, SetPT
from engine.abilities.conditions import Fits
from engine.abilities.filters import HasType, any_of
from engine.abilities.node import Ability
from engine.abilities.selectors import THIS
from engine.abilities.stickers import SHEET, AddWord, OnSheet, StickerKind
from engine.model.objects import GameObject
from engine.model.state import State
from engine.terms.zones import Zone

STICKERS = "stickers"
_ART_ON_A_SHEET = 3
_HAS_A_SIZE = Fits(THIS, any_of(HasType("Creature"), HasType("Vehicle")))


@frozen
class Sticker:
    sheet: int
    place: int
    """With its sheet, what tells it from one that looks the same (123.3a)."""
    kind: StickerKind
    text: str
    tickets: int = 0
    abilities: tuple[Ability, ...] = field(default=(), eq=False)
    size: tuple[int, int] | None = None


@frozen
class Affixed:
    """A sticker that is on an object."""

    sticker: Sticker
    effect: Continuous | None
    timestamp: int


def affixed(sticker: Sticker, timestamp: int, after: int = 0) -> Affixed:
    """`after` is how many words of the name come before a name sticker."""
    words, effect = f"Sticker: {sticker.text}", None
    if sticker.kind == "name":
        effect = Continuous(THIS, (AddWord(sticker.text, after),), words=words)
    elif sticker.size:
        effect = Continuous(THIS, (SetPT(*sticker.size),), condition=_HAS_A_SIZE, words=words)
    elif sticker.abilities:
        effect = Continuous(THIS, (AddAbilities(sticker.abilities),), words=words)
    return Affixed(sticker, effect, timestamp)


def stickers_on(plain: GameObject) -> tuple[Affixed, ...]:
    """Earliest first."""
    return cast(tuple[Affixed, ...], plain.marks.get(STICKERS, ()))


def with_stickers(plain: GameObject, stickers: tuple[Affixed, ...]) -> GameObject:
    if stickers:
        return evolve(plain, marks=plain.marks.set(STICKERS, stickers))
    return evolve(plain, marks=plain.marks.delete(STICKERS)) if STICKERS in plain.marks else plain


def name_words(name: str) -> list[str]:
    """A blank line is no word (123.6a)."""
    return [word for word in name.split() if word.strip("_")]


def with_word(name: str, word: str, after: int) -> str:
    """123.6c. Each name of a split card gets it."""
    halves = map(name_words, name.split(" // "))
    return " // ".join(" ".join([*words[:after], word, *words[after:]]) for words in halves)


def all_stickers(state: State, player: int) -> list[Sticker]:
    sheets = (state.objects[id] for id in state.zone(Zone.STICKERS, player))
    return [
        Sticker(sheet.card, place, *printed)
        for sheet in sheets
        if SHEET in sheet.printed.types
        for place, printed in enumerate(_printed_on(sheet))
    ]


def free_stickers(state: State, player: int) -> list[Sticker]:
    """Those that are on no object of theirs (123.3)."""
    used = {each.sticker for plain in state.objects.values() for each in stickers_on(plain)}
    return [sticker for sticker in all_stickers(state, player) if sticker not in used]


def _printed_on(
    sheet: GameObject,
) -> Iterator[tuple[StickerKind, str, int, tuple[Ability, ...], tuple[int, int] | None]]:
    """A sheet is named for its three name stickers, and only the middle one ever has two words."""
    first, *others = sheet.printed.name.split()
    for text in filter(None, (first, " ".join(others[:-1]), *others[-1:])):
        yield "name", text, 0, (), None
    for line in sheet.printed.abilities:
        cost, _, text = line.text.partition(" — ")
        if isinstance(line, OnSheet):
            yield "power and toughness" if line.size else "ability", text, line.tickets, line.abilities, line.size
        elif isinstance(line, Unread) and re.fullmatch(r"(\{TK\})+", cost):
            yield "ability", text, cost.count("{"), (line,), None
    for _ in range(_ART_ON_A_SHEET):
        yield "art", "Art", 0, (), None
