"""Colours (105), types of mana (106.1) and mana costs (202). A colour or a type of mana is its letter."""

from __future__ import annotations

import re
from collections.abc import Iterable

from attrs import frozen

COLORS = ("W", "U", "B", "R", "G")
MANA_TYPES = (*COLORS, "C")
COLOR_NAMES = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colorless"}
COLOR_LETTERS = {name: letter for letter, name in COLOR_NAMES.items()}

_SYMBOL = r"\{(\d{1,7}|[WUBRGCXS]|[WUBRGC2]/[WUBRG]|[WUBRGC](?:/[WUBRG])?/P)\}"


def written(symbols: Iterable[str]) -> str:
    return "".join(f"{{{symbol}}}" for symbol in symbols)


@frozen
class ManaCost:
    symbols: tuple[str, ...] = ()
    """Each without its braces: "2", "W", "W/U", "2/W", "W/P", "X", "S"."""

    @classmethod
    def parse(cls, text: str) -> ManaCost:
        """Raises ValueError unless `text` is a row of the symbols of 107.4."""
        symbols = re.findall(_SYMBOL, text.upper())
        if written(symbols) != text.upper().replace(" ", ""):
            raise ValueError(f"{text} is not a row of mana symbols such as {{2}}{{U}}")
        return cls(tuple(symbols))

    @classmethod
    def of(cls, generic: int, others: Iterable[str] = ()) -> ManaCost:
        return cls((str(generic), *others) if generic > 0 else tuple(others))

    @property
    def generic(self) -> int:
        return sum(int(symbol) for symbol in self.symbols if symbol.isdigit())

    @property
    def specific(self) -> tuple[str, ...]:
        """The symbols that are not plain numbers."""
        return tuple(symbol for symbol in self.symbols if not symbol.isdigit())

    @property
    def colors(self) -> frozenset[str]:
        return frozenset(letter for symbol in self.symbols for letter in symbol if letter in COLORS)

    @property
    def value(self) -> int:
        """The mana value, with X as 0 (202.3)."""
        return self.generic + sum(2 if symbol[0] == "2" else 1 for symbol in self.specific if symbol != "X")

    def with_x(self, x: int) -> ManaCost:
        return ManaCost.of(self.generic + x * self.symbols.count("X"), (s for s in self.specific if s != "X"))

    def __add__(self, other: ManaCost) -> ManaCost:
        return ManaCost.of(self.generic + other.generic, self.specific + other.specific)

    def __str__(self) -> str:
        return written(self.symbols or ("0",))
