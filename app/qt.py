"""Starting Qt. Where it would abort for want of a system library or a display, this says what is missing instead."""

from __future__ import annotations

import ctypes
import os
import sys
from typing import TYPE_CHECKING

from engine.terms.errors import InputError

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_FOR_X11 = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
"""Each library that Qt needs on Linux, and its Debian package."""


def application(*, headless: bool = False) -> QApplication:
    """The one application. Call this before importing anything that imports Qt."""
    if sys.platform == "linux":
        _check_linux("offscreen" if headless else os.environ.get("QT_QPA_PLATFORM", ""))
    from PySide6.QtWidgets import QApplication

    if isinstance(running := QApplication.instance(), QApplication):
        return running
    return QApplication(["stackwise", *(["-platform", "offscreen"] if headless else [])])


def _check_linux(platform: str) -> None:
    if not (platform or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise InputError("there is no display to open the window on; `stackwise run` and `render` work without one")
    uses_x11 = platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY"))
    needed = _ALWAYS | _FOR_X11 if uses_x11 else _ALWAYS
    if missing := [package for library, package in needed.items() if not _loads(library)]:
        command = f"sudo apt-get install {' '.join(missing)}"
        raise InputError(f"Qt needs system libraries that are missing. On Debian or Ubuntu: {command}")
    if uses_x11 and not _x11_answers():
        raise InputError(f"the display {os.environ.get('DISPLAY', '')} cannot be reached, so the window cannot open")


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
