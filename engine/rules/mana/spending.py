"""Matching mana to the symbols of a cost (107.4, 118.3)."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from engine.model.objects import Mana
from engine.rules.allotting import allot
from engine.terms.mana import ManaCost

GENERIC = "1"


class Unit(NamedTuple):
    """One mana, or an object that is tapped or exiled rather than paying one."""

    type: str
    """GENERIC for an object that pays only for generic mana."""
    snow: bool = False
    fits: bool = True
    """It may be spent on what is being paid for."""
    is_free: bool = True
    """It may be spent on anything, and so on a mana ability."""
    pays_generic: bool = True
    mana: Mana | None = None
    helper: int | None = None
    feeds: frozenset[tuple[int, int | None]] = frozenset()
    """If it is not free: the mana abilities that it may still be spent on, each by its source and its place."""

    @property
    def likeness(self) -> tuple[str, bool, bool, bool, bool]:
        return self.type, self.snow, self.fits, self.is_free, self.pays_generic


def pays(unit: Unit, symbol: str) -> bool:
    if symbol == GENERIC:
        return unit.pays_generic
    return unit.snow if symbol == "S" else unit.type in symbol.split("/")


def spend(units: Sequence[Unit], cost: ManaCost) -> tuple[Unit, ...] | None:
    """Those that pay the cost, earlier ones before later. Its symbols are plain, snow or two-colored hybrid."""
    symbols = cost.specific
    if len(units) < cost.generic + len(symbols):
        return None
    is_plain = all(unit.pays_generic for unit in units)
    symbols += () if is_plain else (GENERIC,) * cost.generic
    fitting = {each: [place for place, unit in enumerate(units) if pays(unit, each)] for each in set(symbols)}
    pools, paying = [fitting[each] for each in symbols], dict[int, int]()
    if not all(allot(place, pools, paying, set()) for place in range(len(symbols))):
        return None
    generic = [place for place in range(len(units)) if place not in paying][: cost.generic * is_plain]
    return tuple(units[place] for place in sorted((*paying, *generic)))


def spendings(units: Sequence[Unit], cost: ManaCost, ability: tuple[int, int | None]) -> Iterator[tuple[Unit, ...]]:
    """Each different way to pay a mana ability's small cost."""
    kinds: dict[tuple[object, ...], list[Unit]] = {}
    for unit in units:
        if unit.is_free or ability in unit.feeds:
            kinds.setdefault(unit.likeness, []).append(unit)
    seen = set()
    for chosen in combinations([unit for same in kinds.values() for unit in same[: cost.value]], cost.value):
        if (key := tuple(unit.likeness for unit in chosen)) not in seen:
            seen.add(key)
            if spend(chosen, cost) is not None:
                yield chosen


def without(units: Sequence[Unit], spent: Sequence[Unit]) -> tuple[Unit, ...]:
    left = list(units)
    for unit in spent:
        left.remove(unit)
    return tuple(left)
