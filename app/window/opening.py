"""Whatever is opened, pasted or dropped on the window: scenarios, pictures that carry one, puzzles and decks."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QMenu

from app.panels.form import Form, choose_files
from app.phrasing import sentence
from app.window.decks import ask_about_deck
from app.window.main import Window
from app.window.study import Study
from engine.scenario.editing import empty_table
from engine.scenario.files import Broken, load_each, loads_each, png
from engine.scenario.files.loading import is_puzzle
from engine.scenario.files.text import clean, decode, read_bytes
from engine.scenario.format import Scenario
from engine.scenario.importers import looks_like_deck
from engine.terms.errors import InputError

_FILES = "Scenarios, pictures and puzzles (*.yaml *.yml *.png *.pzl);;All files (*)"
_MOST_TABS = 8
_MOST_RECENT = 10


def install(window: Window) -> None:
    commands = window.commands

    def add_recent(menu: QMenu) -> None:
        for name in window.settings.list_of("recent", str):
            commands.entry(menu, name, partial(open_paths, window, [Path(name)]))
        if menu.isEmpty():
            commands.entry(menu, "None yet", lambda: None, why_not="Files that you open or save are listed here.")

    commands.add("File", "&New", lambda: window.open_scenario(empty_table()), "Ctrl+N", "Ctrl+T")
    commands.add("File", "&Open…", lambda: choose_files(window, "Open", _FILES, partial(open_paths, window)), "Ctrl+O")
    commands.live_menu("File/Open recent", add_recent)
    commands.add(
        "Edit",
        "&Paste a scenario, picture or deck",
        lambda: open_data(window, QApplication.clipboard().mimeData()),
        "Ctrl+V",
    )
    window.setAcceptDrops(True)
    window.installEventFilter(_Drops(window))


def open_paths(window: Window, paths: Iterable[Path]) -> None:
    """What is wrong with one file is still said when the next has opened."""
    complaints = []
    for path in paths:
        window.notice.hide()
        window.attempt(partial(_open_path, window, path.absolute()))
        complaints += [] if window.notice.isHidden() else [window.notice.message.text()]
    if complaints:
        _complain(window, complaints)


def open_data(window: Window, data: QMimeData | None) -> None:
    if data and (paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]):
        open_paths(window, paths)
    elif data and data.hasFormat("image/png") and not data.hasText():
        _open_text(window, decode(png.carried_text(bytes(data.data("image/png").data()))))
    elif data and data.text().strip():
        _open_text(window, data.text())
    else:
        raise InputError(png.STRIPPED if data and data.hasImage() else "there is nothing to paste")


def remember(window: Window, path: Path) -> None:
    recent = dict.fromkeys([str(path), *window.settings.list_of("recent", str)])
    window.settings.set(recent=list(recent)[:_MOST_RECENT], folder=str(path.parent))


def _open_text(window: Window, text: str) -> None:
    if looks_like_deck(text):
        ask_about_deck(window, text)
    else:
        _open_all(window, loads_each(text, names=window.library), None)


def _open_path(window: Window, path: Path) -> None:
    text = ""
    with suppress(InputError):  # Loading it says why.
        data = read_bytes(path)
        text = "" if data.startswith(png.SIGNATURE) else clean(decode(data))
    if looks_like_deck(text):
        ask_about_deck(window, text, path.stem)
        return
    found = load_each(path, window.library)
    if any(isinstance(each, Scenario) for each in found):
        remember(window, path)
    _open_all(window, found, path if text and not is_puzzle(text) else None)


def _open_all(window: Window, found: list[Scenario | Broken], path: Path | None) -> None:
    """`path` is where saving may write them back."""
    sound = [each for each in found if isinstance(each, Scenario)]
    errors = [str(each.error) for each in found if isinstance(each, Broken)]

    def study_of(scenario: Scenario) -> Study:
        opened = (each for each in window.studies if path and (each.path, each.in_file) == (path, scenario))
        return next(opened, None) or window.open_scenario(scenario, path)

    if len(sound) > _MOST_TABS:
        form = Form(window, "Which scenario?", f"There are {len(sound)} here.")
        chosen = form.listed("Scenarios", {f"{n}. {each.title or 'Untitled'}": each for n, each in enumerate(sound, 1)})
        form.ask("Open", lambda: window.show_study(study_of(chosen())))
    elif sound:
        first, *_ = map(study_of, sound)
        window.show_study(first)
    if errors:
        _complain(window, list(map(sentence, errors)))


def _complain(window: Window, complaints: list[str]) -> None:
    window.complain("\n".join(complaints[:3]) + (f"\nAnd {len(complaints) - 3} more." if complaints[3:] else ""))


class _Drops(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            return False
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasImage() or data.hasFormat("image/png"):
            event.acceptProposedAction()
            if event.type() == QEvent.Type.Drop:
                self._window.attempt(lambda: open_data(self._window, data))
        return True
