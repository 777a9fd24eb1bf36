"""Keeps the window alive during long work, and lets the judge stop it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QProgressDialog, QPushButton, QWidget

from engine.terms.pulse import Stopped, listening

QUIET_SECONDS = 0.8
_BREATH = 0.03
_LOOK_AGAIN = 100
"""Milliseconds."""
_is_breathing = ContextVar("is_breathing", default=False)


@contextmanager
def patiently(parent: QWidget) -> Iterator[None]:
    """Work that outlasts a moment gets a dialog, whose Stop button raises Stopped inside it."""
    dialog: QProgressDialog | None = None
    due = time.monotonic() + QUIET_SECONDS

    def breathe() -> None:
        nonlocal dialog, due
        if time.monotonic() < due:
            return
        dialog = dialog or _dialog(parent)
        _let_events_run()
        due = time.monotonic() + _BREATH
        if dialog.wasCanceled() or not dialog.isVisible():
            raise Stopped

    try:
        with listening(breathe):
            yield
    finally:
        if dialog:
            dialog.hide()
            dialog.deleteLater()


def discard_when_closed(widget: QDialog | QMenu) -> None:
    """With WA_DeleteOnClose, long work that one of its signals starts would delete it while Qt is still using it."""

    def discard() -> None:
        if _is_breathing.get():
            QTimer.singleShot(_LOOK_AGAIN, widget, discard)
        else:
            widget.deleteLater()

    closed = widget.aboutToHide if isinstance(widget, QMenu) else widget.finished
    closed.connect(lambda: QTimer.singleShot(0, widget, discard))


def _let_events_run() -> None:
    token = _is_breathing.set(True)
    try:
        with listening(None):
            QApplication.processEvents()
    finally:
        _is_breathing.reset(token)


def _dialog(parent: QWidget) -> QProgressDialog:
    dialog = QProgressDialog("Working on it…", "Stop", 0, 0, parent)
    stop = QPushButton("Stop", autoDefault=False)
    stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Keys typed ahead do not press it.
    dialog.setCancelButton(stop)
    dialog.setMinimumWidth(320)
    dialog.setWindowTitle("Working")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.show()
    return dialog
