"""Unsaved work is written aside a moment after each change, and comes back if the program did not close properly.

Each window has a folder of its own, which it holds a lock on, so one window never recovers another's work.
"""

import json
import os
import shutil
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from app.window.main import Window
from app.window.study import Study
from engine.scenario.files import dumps, loads, with_card_text, write_atomically
from engine.scenario.format import Scenario
from engine.terms.english import counted
from engine.terms.errors import InputError

_DELAY = 700


class Recovery(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._all = window.library.home / "unsaved"
        self._folder = self._all / os.urandom(6).hex()
        self._lock = _lock_on(self._folder)
        self._written: dict[Study, tuple[Path, Scenario]] = {}
        self._has_warned = False
        self.timer = QTimer(self, singleShot=True, interval=_DELAY)
        self.timer.timeout.connect(self.write)
        window.changed.connect(lambda: self.timer.isActive() or self.timer.start())
        window.closing.connect(self._clear)

    def write(self) -> bool:
        """Returns whether all the unsaved work is safe."""
        unsaved = [study for study in self._window.studies if study.is_modified]
        try:
            for study in unsaved:
                self._write(study)
            for study in [study for study in self._written if study not in unsaved]:
                self._written.pop(study)[0].unlink(missing_ok=True)
        except (OSError, InputError) as error:
            if not self._has_warned:
                cause = error.cause if isinstance(error, InputError) else error.strerror
                self._window.complain(f"Autosave cannot write to {self._all} ({cause}). Save your work yourself.")
            self._has_warned = True
            return False
        self._has_warned = False
        return True

    def recover(self) -> None:
        """What there is to say waits until any other files have opened, which would clear it."""
        folders: list[Path] = []
        with suppress(OSError):
            folders = sorted(each for each in self._all.iterdir() if each.is_dir())
        for folder in folders:
            if (lock := _lock_on(folder)).tryLock(0):
                self._recover(folder)
                lock.unlock()
                with suppress(OSError):
                    folder.rmdir()
        if self._written:
            news = f"Recovered {counted(len(self._written), 'scenario')} that had not been saved."
            self._window.soon(partial(self._window.say, news))

    def _recover(self, folder: Path) -> None:
        for half_written in folder.glob(".*.tmp"):
            half_written.unlink(missing_ok=True)
        for file in sorted(folder.glob("*.json")):
            try:
                kept = json.loads(file.read_bytes())
                in_file, path = kept["in file"] and loads(kept["in file"])[0], kept["path"] and Path(kept["path"])
                study = self._window.open_scenario(loads(kept["scenario"])[0], path)
            except Exception:  # Whatever the cause, it must not stand in the way of every later start.
                with suppress(OSError):
                    file = file.rename(self._all / f"{file.stem}.damaged")
                news = f"Some unsaved work could not be recovered. What is left of it is in {file}."
                self._window.soon(partial(self._window.complain, news))
                continue
            study.in_file, study.safe = in_file, None
            self._window.refresh()
            if self.write():
                file.unlink()

    def _write(self, study: Study) -> None:
        """Its name starts with the time, so that tabs come back in their order."""
        file, scenario = self._written.get(study, (self._folder / f"{time.time_ns()}-{os.urandom(2).hex()}.json", None))
        if scenario is study.scenario:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        kept = {
            "scenario": dumps(with_card_text(study.scenario, self._window.library)),
            "path": study.path and str(study.path),
            "in file": study.in_file and dumps(study.in_file),
        }
        write_atomically(file, json.dumps(kept).encode())
        self._written[study] = file, study.scenario

    def _clear(self) -> None:
        self.timer.stop()
        self._lock.unlock()
        shutil.rmtree(self._folder, ignore_errors=True)


def _lock_on(folder: Path) -> QLockFile:
    """It goes stale only when its process has ended."""
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)
    return lock
