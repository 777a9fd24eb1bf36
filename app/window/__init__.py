"""The main window. Importing this package does not import Qt."""

import gc
import signal
from collections.abc import Sequence
from pathlib import Path

from app.qt import application
from engine.cards import Library


def launch(paths: Sequence[Path] = ()) -> int:
    """Open the window on these files, and return when it is closed."""
    running = application()
    gc.disable()  # Nearly all that is made on the way up lasts, so collecting it only costs time, now and later.
    from app.window.faults import catch_faults
    from app.window.features import build_window
    from app.window.memory import collect_when_idle
    from app.window.starting import start

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = build_window(Library.open())
    catch_faults(window)
    collect_when_idle(window)
    start(window, paths)
    return running.exec()
