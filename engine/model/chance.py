"""Random results, which follow from the seed in the state so that a game replays alike."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def permuted(seed: int, items: Iterable[T]) -> tuple[list[T], int]:
    """The items in a random order, and the seed for the next result."""
    source, result = Random(seed), list(items)
    source.shuffle(result)
    return result, source.getrandbits(62)
