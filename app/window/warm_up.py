"""Makes the card search ready between events, so that neither the launch nor the first search waits for it."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from engine.cards import Library

_PAINTED = 50
"""Milliseconds for the window to show first."""
_SLICE = 0.01
"""Seconds of work before events run again."""


class WarmUp(QObject):
    finished = Signal()
    """Whatever put off a search can make it now."""

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._steps: Iterator[None] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    @property
    def is_running(self) -> bool:
        return self._steps is not None

    def start(self) -> None:
        self._steps = self._library.preparing_search()
        self._timer.start(_PAINTED)

    def _work(self) -> None:
        steps, self._steps = self._steps, None  # A fault ends it.
        due = time.monotonic() + _SLICE
        for _ in steps or ():
            if time.monotonic() >= due:
                self._steps = steps
                self._timer.start(0)
                return
        self.finished.emit()
