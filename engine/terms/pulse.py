"""Lets whoever waits on long work stay responsive, and stop it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listener: ContextVar[Callable[[], None] | None] = ContextVar("listener", default=None)


class Stopped(BaseException):
    """A listener raises this to end the work. It is no fault, so nothing on the way catches it."""


def pulse() -> None:
    """Long work calls this often, wherever it can safely be dropped."""
    if listener := _listener.get():
        listener()


@contextmanager
def listening(listener: Callable[[], None] | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
