"""What the window opens on: work that a crash left, the files that were named, or the first time a sample."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from app.window.main import Window
from app.window.opening import open_paths
from app.window.recovery import Recovery
from app.window.viewing import show_as_before
from engine.scenario.files import loads

_SAMPLE = "lessons/face-down/willbender.yaml"


def start(window: Window, paths: Sequence[Path] = ()) -> None:
    show_as_before(window)
    window.attempt(Recovery(window).recover)
    has_run = window.settings.get("has run", False)
    if not (paths or has_run or window.study.is_modified):
        window.attempt(lambda: open_sample(window))
    open_paths(window, paths)
    window.settings.set(**{"has run": True})
    if not window.study.question:
        window.table.setFocus()


def open_sample(window: Window) -> None:
    window.open_scenario(loads((files("resources") / _SAMPLE).read_text(encoding="utf-8"))[0])
    window.say("This is a sample ruling. Ctrl+N gives you an empty table.")
