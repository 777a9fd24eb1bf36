"""Slow work off the window's thread, with progress and cancelling."""

import threading
import time
from collections.abc import Callable
from queue import SimpleQueue

from PySide6.QtCore import QObject, QTimer, Signal

from engine.cards.importing import Progress
from engine.terms.errors import InputError

_LOOK_EVERY = 30


class _CancelledError(Exception):
    pass


class Task(QObject):
    """Runs one job at a time. The job's thread touches nothing of Qt's, so the window may close under it."""

    progressed = Signal(str, float)
    """What is being done, and the share that is done; negative if that is unknown."""
    succeeded = Signal(object)
    failed = Signal(str)
    cancelled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run = _Run()
        self._timer = QTimer(self, interval=_LOOK_EVERY)
        self._timer.timeout.connect(self._look)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, job: Callable[[Progress], object]) -> None:
        self.abandon()
        self._run = _Run()
        stop = self._run.stop
        self.destroyed.connect(lambda: stop.set())
        threading.Thread(target=self._run.work, args=(job,), daemon=True).start()
        self._timer.start()

    def cancel(self) -> None:
        self._run.stop.set()

    def abandon(self) -> None:
        """Cancels the job, and nothing more is heard of it."""
        self.cancel()
        self._timer.stop()

    def _look(self) -> None:
        if self._run.outcome.empty():
            if self._run.latest:
                self.progressed.emit(*self._run.latest)
            return
        self._timer.stop()
        match outcome := self._run.outcome.get():
            case _CancelledError():
                self.cancelled.emit()
            case InputError():
                self.failed.emit(str(outcome))
            case Exception():
                self.failed.emit(f"Stackwise met an error of its own: {outcome!r}")
                raise outcome
            case _:
                self.succeeded.emit(outcome)


class _Run:
    def __init__(self) -> None:
        self.stop = threading.Event()
        self.latest: tuple[str, float] | None = None
        self.outcome: SimpleQueue[object] = SimpleQueue()

    def work(self, job: Callable[[Progress], object]) -> None:
        try:
            self.outcome.put(job(self._progress))
        except Exception as error:
            self.outcome.put(error)

    def _progress(self, doing: str, done: int, total: int) -> None:
        if self.stop.is_set():
            raise _CancelledError
        self.latest = doing, done / total if total else -1
        time.sleep(0)  # Lets the window's thread run.
