"""Automatic payment: the planner finds a way just when one exists, and the way that it finds works."""

import random
from itertools import permutations

import pytest

from engine.rules.mana.planning import Option, plan
from engine.rules.mana.spending import Unit, spend, without
from engine.terms.mana import ManaCost

# Each source is its abilities, as what one needs and what it gives.
SOURCES = [
    [("", "U")],
    [("", "R")],
    [("", "G")],
    [("", "CC")],
    [("", "U"), ("", "R")],
    [("", "UG")],
    [("{1}", "UR")],
    [("{1}", "BG")],
    [("", "C"), ("{U/B}", "UU"), ("{U/B}", "UB"), ("{U/B}", "BB")],
    [("", "C"), ("{1}", "B"), ("{1}", "R")],
    [("{2}", "BBB")],
    [("{G}", "RR")],
]
SYMBOLS = ["U", "B", "R", "G", "C", "U/R", "B/G"]


def options_of(source, abilities):
    return [Option(source, tuple(map(Unit, gives)), needs=ManaCost.parse(needs)) for needs, gives in abilities]


def payments(pool, cost):
    """Every way to pay, by trying each order."""
    symbols = [*cost.specific, *[""] * cost.generic]
    return {
        tuple(sorted(chosen))
        for chosen in permutations(pool, len(symbols))
        if all(not symbol or unit.type in symbol for unit, symbol in zip(chosen, symbols, strict=True))
    }


def is_payable(pool, cost, sources):
    waiting, seen = [(pool, frozenset())], set()
    while waiting:
        pool, used = waiting.pop()
        if (pool, used) in seen:
            continue
        seen.add((pool, used))
        if payments(pool, cost):
            return True
        waiting += [
            (tuple(sorted(without(pool, paid) + option.gives)), used | {option.source})
            for options in sources
            for option in options
            if option.source not in used
            for paid in payments(pool, option.needs)
        ]
    return False


@pytest.mark.parametrize("seed", range(4))
def test_a_plan_is_found_just_when_one_exists(seed):
    rng, outcomes = random.Random(seed), set()
    for _ in range(60):
        sources = [options_of(id, rng.choice(SOURCES)) for id in range(rng.randint(1, 5))]
        pool = tuple(map(Unit, rng.choices("UC", k=rng.randint(0, 1))))
        cost = ManaCost.of(rng.randint(0, 1), rng.choices(SYMBOLS, k=rng.randint(1, 3)))
        steps = plan(pool, cost, sources) if spend(pool, cost) is None else ()
        assert (steps is not None) == is_payable(pool, cost, sources), (cost, sources)
        outcomes.add(steps is None)
        if steps:
            assert len({option.source for option, _ in steps}) == len(steps)
            for option, spending in steps:
                assert tuple(sorted(spending)) in payments(pool, option.needs)
                pool = without(pool, spending) + option.gives
            assert payments(pool, cost)
    assert outcomes == {True, False}


def test_no_more_is_tapped_than_the_cost_needs():
    sources = [options_of(0, [("", "CC")]), options_of(1, [("", "U")])]
    assert [option.source for option, _ in plan((), ManaCost.of(1), sources)] == [1]


def test_mana_that_does_not_fit_the_purpose_is_not_counted():
    assert plan((Unit("U", fits=False, is_free=False),), ManaCost.of(2), [options_of(0, [("", "U")])]) is None
