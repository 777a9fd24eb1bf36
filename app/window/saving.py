"""Saving, and closing without losing work."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject

from app.panels.form import Form, choose_files
from app.window.main import Window
from app.window.opening import remember
from app.window.study import Study
from engine.scenario.files import dumps, loads, save, save_one, with_card_text

Then = Callable[[], object]


class Saving(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._given_up: list[Study] = []
        """Those whose changes the judge has let go, on the way to closing the window."""
        window.installEventFilter(self)

    def save(self, study: Study, then: Then = lambda: None) -> None:
        if study.path:
            self._write(study, study.path, then)
        else:
            self.save_as(study, then)

    def save_as(self, study: Study, then: Then = lambda: None) -> None:
        kinds, suggested = "Scenarios (*.yaml *.yml)", study.path.name if study.path else f"{study.file_stem}.yaml"
        choose_files(
            self._window, "Save as", kinds, lambda paths: self._write(study, paths[0], then), save_as=suggested
        )

    def close(self, study: Study) -> None:
        if study.is_modified:
            self._ask(study, lambda: self._window.remove_study(study))
        else:
            self._window.remove_study(study)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.Close:
            return False
        unsaved = [each for each in self._window.studies if each.is_modified and each not in self._given_up]
        if unsaved:
            event.ignore()
            self._ask(unsaved[0], lambda: self._close_without(unsaved[0]))
        else:
            self._window.closing.emit()
        return bool(unsaved)

    def _close_without(self, study: Study) -> None:
        self._given_up.append(study)
        self._window.soon(self._window.close)

    def _write(self, study: Study, path: Path, then: Then) -> None:
        """The file gets the text of the cards, so that it plays the same anywhere."""
        library = self._window.library
        carried = with_card_text(study.scenario, library)
        if path == study.path:
            save_one(path, carried, study.in_file, library)
        else:
            save(path, carried, library)
        study.mark_saved(path, loads(dumps(carried), names=library)[0])
        remember(self._window, path)
        self._window.say(f"Saved as {path.name}.")
        then()

    def _ask(self, study: Study, then: Then) -> None:
        self._window.show_study(study)
        form = Form(self._window, "Save your changes?", f"“{study.title}” has changes that are not saved.")
        form.other_button("Don’t save", then)
        form.rejected.connect(self._given_up.clear)
        form.ask("Save", lambda: self._window.soon(lambda: self.save(study, then)))


def install(window: Window) -> None:
    saving, commands = Saving(window), window.commands
    commands.separate("File")
    commands.add("File", "&Save", lambda: saving.save(window.study), "Ctrl+S")
    commands.add("File", "Save &as…", lambda: saving.save_as(window.study), "Ctrl+Shift+S")
    commands.separate("File")
    commands.add("File", "&Close tab", lambda: saving.close(window.study), "Ctrl+W")
    commands.add("File", "&Quit", window.close, "Ctrl+Q")
    window.furniture.tabs.tabCloseRequested.connect(lambda place: saving.close(window.studies[place]))
