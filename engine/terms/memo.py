"""Remembering results for frozen values that are slow to hash."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

K = TypeVar("K")
T = TypeVar("T")
P = ParamSpec("P")
MAX_REMEMBERED = 8192


def by_identity(function: Callable[Concatenate[K, P], T]) -> Callable[Concatenate[K, P], T]:
    """A bounded cache that knows the first argument by its identity, and the others by equality."""
    known: dict[Hashable, tuple[K, T]] = {}

    @wraps(function)
    def remembering(first: K, /, *others: P.args, **_: P.kwargs) -> T:
        key = id(first), others
        if (entry := known.get(key)) is None:
            if len(known) >= MAX_REMEMBERED:
                known.clear()
            entry = known[key] = first, function(first, *others, **_)  # Holding it keeps its id from being reused.
        return entry[1]

    return remembering
