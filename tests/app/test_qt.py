import sys

import pytest

from app import qt
from engine.terms.errors import InputError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has these system libraries")


def test_missing_system_libraries_are_named(monkeypatch):
    monkeypatch.setattr(qt, "_loads", lambda library: "EGL" not in library)
    with pytest.raises(InputError, match=r"apt-get install libegl1$"):
        qt.application(headless=True)


def test_without_a_display_it_says_what_still_works(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(InputError, match="no display"):
        qt.application()
