"""Choosing "a Swamp and a Forest" to move: a different object for each, and as many as can be (608.2d)."""

from collections.abc import Sequence

from engine.abilities.filters import Is
from engine.abilities.node import Filter, Selector
from engine.abilities.selectors import Both, Choice, Fixed
from engine.rules.allotting import allot
from engine.rules.game import Proc
from engine.rules.run import Run


def single_choices(what: Selector) -> list[Choice]:
    """Its parts, if each is a choice of exactly one."""
    parts = what.parts if isinstance(what, Both) else ()
    singles = [part for part in parts if type(part) is Choice and part.least == part.most == 1]
    return singles if len(singles) == len(parts) else []


def most_served(pools: Sequence[Sequence[int]], taken: Sequence[int] = ()) -> int:
    """How many of the choices can have an object of their own."""
    holders: dict[int, int] = {}
    return sum(allot(place, pools, holders, set(taken)) for place in range(len(pools)))


def pick_one_apiece(choices: Sequence[Choice], run: Run, only: Filter | None) -> Proc[tuple[int, ...]]:
    pools = [run.options(choice, only) for choice in choices]
    taken: list[int] = []
    for place, choice in enumerate(choices):
        left = {id: most_served(pools[place + 1 :], [*taken, id]) for id in pools[place] if id not in taken}
        most = max(left.values(), default=0)
        best = tuple(id for id, served in left.items() if served == most)
        taken += yield from run.pick(choice, only=Is(Fixed(best)))
    return tuple(taken)
