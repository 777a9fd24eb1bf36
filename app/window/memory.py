"""Keeps the garbage collector out of the judge's way: a full collection walks every timeline, and stalls a step."""

import gc

from PySide6.QtCore import QTimer

from app.window.main import Window

_IDLE = 10_000
"""Milliseconds."""
_USUALLY_DUE, _OVERDUE = 10, 300
"""In collections of the middle generation since the last full one."""


def collect_when_idle(window: Window) -> None:
    """Call it once the window is built: nearly all that was made on the way up lasts, and is never walked again."""

    def collect() -> None:
        if gc.get_count()[2] >= _USUALLY_DUE:
            gc.collect()

    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _OVERDUE)
    gc.enable()
    idle = QTimer(window, interval=_IDLE)
    idle.timeout.connect(collect)
    window.moved.connect(lambda: idle.start())
