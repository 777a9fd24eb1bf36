"""Keeps the window alive during long work, and lets the judge stop it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QPushButton, QWidget

from engine.terms.pulse import Stopped, listening

QUIET_SECONDS = 0.8
_BREATH = 0.03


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
        with listening(None):
            QApplication.processEvents()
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
