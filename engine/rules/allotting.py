"""Giving each of several needs a thing of its own, such as a mana for each symbol of a cost."""

from collections.abc import Sequence


def allot(need: int, pools: Sequence[Sequence[int]], holders: dict[int, int], tried: set[int]) -> bool:
    """Finds a thing in the need's pool, if need be by finding another for a need that has one.

    `holders` gives the need that has each thing, and is brought up to date. Nothing in `tried` is given.
    """
    for thing in sorted(pools[need], key=holders.__contains__):
        if thing not in tried:
            tried.add(thing)
            if thing not in holders or allot(holders[thing], pools, holders, tried):
                holders[thing] = need
                return True
    return False
