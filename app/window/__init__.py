"""The main window. Importing this package does not import Qt."""

import gc
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from app.qt import application
from engine.cards import Library

_BEFORE_QT = ("engine.scenario.playing", "engine.scenario.editing.typed", "engine.explain.answers")
"""Qt reads the source of every module that is imported after it."""


def launch(paths: Sequence[Path] = ()) -> int:
    """Open the window on these files, and return when it is closed."""
    gc.disable()  # Nearly all that is made on the way up lasts, so collecting it only costs time, now and later.
    for name in _BEFORE_QT:
        import_module(name)
    running = application()
    from app.window.faults import catch_faults
    from app.window.features import build_window
    from app.window.memory import collect_when_idle
    from app.window.starting import start

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = build_window(Library.open())
    catch_faults(window)
    collect_when_idle(window)
    try:
        start(window, paths)
    except Exception:  # As in the event loop, a fault is shown and the window carries on.
        sys.excepthook(*sys.exc_info())
    window.warm_up.start()
    return running.exec()
