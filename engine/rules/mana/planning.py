"""Finding the least costly sources that pay a mana cost. It looks at no game, only at what each source could give."""

from collections import Counter
from collections.abc import Hashable, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from attrs import frozen

from engine.rules.mana.spending import GENERIC, Unit, pays, spend, spendings, without
from engine.terms.errors import LimitError
from engine.terms.mana import ManaCost

MANA_WEIGHT = 1_000
"""What using up one mana weighs, so that nothing is tapped in vain."""
BUDGET = 50_000


@frozen(eq=False)
class Option:
    """One way to use a source."""

    source: int
    gives: tuple[Unit, ...]
    ability: int | None = None
    """Its place among the source's activated abilities. None where the source itself is tapped or exiled to pay."""
    answers: tuple[Any, ...] = ()
    needs: ManaCost = ManaCost()
    burden: int = 0
    """How reluctantly it is used, beyond the mana that it uses up."""
    uses: tuple[int, ...] = ()
    """The objects that its cost taps or takes away, other than by the symbol {T}."""
    is_plain: bool = True
    """It only taps, so it can't get in the way of another source or of the rest of the cost."""

    @property
    def net(self) -> int:
        return len(self.gives) - self.needs.value


class Step(NamedTuple):
    option: Option
    spending: tuple[Unit, ...] = ()


class _Path(NamedTuple):
    weight: int
    units: tuple[Unit, ...]
    steps: tuple[Step, ...]

    def then(self, option: Option, spending: tuple[Unit, ...] = ()) -> "_Path":
        weight = self.weight + max(1, MANA_WEIGHT * option.net + option.burden)
        return _Path(weight, without(self.units, spending) + option.gives, (*self.steps, Step(option, spending)))


def plan(pool: tuple[Unit, ...], cost: ManaCost, sources: Sequence[Sequence[Option]]) -> tuple[Step, ...] | None:
    """At most one option of each source, in an order that works. Raises LimitError if it cannot tell."""
    if len(pool) + sum(max(0, *(option.net for option in options)) for options in sources) < cost.value:
        return None
    return _Planner(cost, _without_idle_filters(pool, cost, sources)).plan(pool)


def _without_idle_filters(
    pool: tuple[Unit, ...], cost: ManaCost, sources: Sequence[Sequence[Option]]
) -> Sequence[Sequence[Option]]:
    """Where all mana can be spent on anything, it is no use to turn some into a type that no symbol asks for."""
    options = [option for each in sources for option in each]
    units = (*pool, *(unit for option in options for unit in option.gives))
    if not all(unit.fits and unit.is_free and unit.pays_generic for unit in units if unit.helper is None):
        return sources
    symbols = {symbol for each in (cost, *(option.needs for option in options)) for symbol in each.specific}

    def is_idle(option: Option) -> bool:
        is_a_filter = bool(option.needs.value) and option.net <= 0
        return is_a_filter and not any(pays(unit, symbol) for unit in option.gives for symbol in symbols)

    return [useful for each in sources if (useful := [option for option in each if not is_idle(option)])]


def _is_best_left_for_later(step: Step) -> bool:
    """A permanent is tapped for its own mana before it is sacrificed for another's."""
    return bool(step.option.needs.value) or not step.option.is_plain


def _likeness(option: Option, limits: set[frozenset[tuple[int, int | None]]]) -> object:
    fed = {limit for limit in limits if (option.source, option.ability) in limit}
    return option.needs, [(unit.likeness, unit.feeds) for unit in option.gives], fed


class _Planner:
    def __init__(self, cost: ManaCost, sources: Sequence[Sequence[Option]]) -> None:
        self.cost = cost
        self.simple = [options for options in sources if not any(option.needs.value for option in options)]
        self.converting = [options for options in sources if any(option.needs.value for option in options)]
        needs = [max((option.needs for option in options), key=lambda each: each.value) for options in self.converting]
        symbols = (symbol for each in (cost, *needs) for symbol in each.specific)
        self.wanted = Counter(type for symbol in symbols for type in symbol.split("/"))

    def key(self, units: tuple[Unit, ...]) -> Hashable:
        """Pools are alike if they differ only in types of which they hold more than any symbol needs."""
        kinds: Counter[tuple[object, ...]] = Counter()
        for unit in units:
            is_snow, is_free = unit.snow and "S" in self.wanted, unit.is_free and bool(self.converting)
            uses = is_snow, unit.fits, is_free, unit.feeds, unit.pays_generic
            is_wanted = kinds[unit.type, *uses] < self.wanted[unit.type]
            kinds[unit.type if is_wanted else GENERIC, *uses] += 1
        return frozenset(kinds.items())

    def pays(self, path: _Path) -> bool:
        return spend([unit for unit in path.units if unit.fits], self.cost) is not None

    def plan(self, pool: tuple[Unit, ...]) -> tuple[Step, ...] | None:
        """Sources that need no mana can all be used first, so only the others are tried in every order."""
        paths, best = {self.key(pool): _Path(0, pool, ())}, None
        for options in self.simple:
            for path in [path.then(option) for path in paths.values() for option in options]:
                if best and path.weight >= best.weight:
                    continue
                if self.pays(path):
                    best = path
                elif (key := self.key(path.units)) not in paths or path.weight < paths[key].weight:
                    paths[key] = path
            if len(paths) > BUDGET:
                raise self._too_many()
        found = self._convert(list(paths.values()), best) if self.converting and self._has_the_types(pool) else best
        return tuple(sorted(found.steps, key=_is_best_left_for_later)) if found else None

    def _has_the_types(self, pool: tuple[Unit, ...]) -> bool:
        """Whether the cost could be paid if every source gave all that it can."""
        given = (unit for options in (*self.simple, *self.converting) for each in options for unit in each.gives)
        return spend([unit for unit in (*pool, *given) if unit.fits], ManaCost(self.cost.specific)) is not None

    def _convert(self, starts: list[_Path], best: _Path | None) -> _Path | None:
        waiting: list[tuple[int, int, _Path, frozenset[int]]] = []
        order, seen = count(0, -1), set()
        given = (unit for options in (*self.simple, *self.converting) for each in options for unit in each.gives)
        limits = {unit.feeds for unit in (*starts[0].units, *given) if unit.feeds}
        alike = [[_likeness(each, limits) for each in options] for options in self.converting]
        gains = [max(0, *(option.net for option in options)) for options in self.converting]

        def wait(path: _Path, used: frozenset[int]) -> None:
            missing = self.cost.value - len(path.units)
            if missing <= sum(gain for place, gain in enumerate(gains) if place not in used):
                heappush(waiting, (path.weight + MANA_WEIGHT * max(0, missing), next(order), path, used))

        for start in starts:
            wait(start, frozenset())
        while waiting and not (best and waiting[0][0] >= best.weight):
            _, _, path, used = heappop(waiting)
            if (key := (self.key(path.units), used)) in seen:
                continue
            seen.add(key)
            if self.pays(path):
                return path
            if len(seen) > BUDGET and not best:
                raise self._too_many()
            unused = [place for place in range(len(self.converting)) if place not in used]
            for place in unused:
                if all(alike[other] != alike[place] for other in unused if other < place):
                    for option in self.converting[place]:
                        for spending in spendings(path.units, option.needs, (option.source, option.ability)):
                            wait(path.then(option, spending), used | {place})
        return best

    def _too_many(self) -> LimitError:
        return LimitError(
            f"There are too many ways to pay {self.cost}, so the engine cannot tell. Make the mana first."
        )
