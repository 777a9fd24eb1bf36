"""Tables that modules add to with a decorator, so that a new rule or phrase needs no edit elsewhere."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
F = TypeVar("F")


class Registry(dict[K, F], Generic[K, F]):
    """One function for each key: a class of node, or a word."""

    def __call__(self, *keys: K) -> Callable[[F], F]:
        def register(function: F) -> F:
            for key in keys:
                if key in self:
                    raise ValueError(f"{key} is registered twice")
                self[key] = function
            return function

        return register


class Hooks(list[F]):
    """Functions that are all called, in the order of their modules' import."""

    def __call__(self, function: F) -> F:
        self.append(function)
        return function
