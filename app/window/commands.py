"""Every command is one QAction, defined once for the menu bar, its shortcut, buttons and the typed line."""

from collections.abc import Callable, Iterator

from attrs import frozen
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from app.phrasing import literal

MENUS = ("&File", "&Edit", "&Table", "&Play", "&Judge", "&Share", "&Library", "&View", "&Help")
Run = Callable[[], object]
Test = Callable[[], object]
Attempt = Callable[[Run], object]


@frozen
class _Command:
    action: QAction
    enabled: Test | None
    checked: Test | None


class Commands:
    def __init__(self, window: QMainWindow, attempt: Attempt) -> None:
        self._window, self._attempt = window, attempt
        self._menus = {plain(title): window.menuBar().addMenu(title) for title in MENUS}
        self._commands: dict[str, _Command] = {}

    def add(
        self, menu: str, text: str, run: Run, *keys: str, enabled: Test | None = None, checked: Test | None = None
    ) -> QAction:
        """`menu` is a title such as "File", or a path such as "View/Theme". The tests are asked after each change."""
        action = QAction(text, self._window, checkable=checked is not None)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setToolTip(plain(text) + "".join(f" ({shortcut(action)})" for _ in keys[:1]))
        action.triggered.connect(lambda: self._attempt(run))
        self.menu(menu).addAction(action)
        self._window.addAction(action)
        self._commands[plain(text)] = _Command(action, enabled, checked)
        return action

    def entry(self, menu: QMenu, text: str, run: Run, *, checked: bool | None = None, why_not: str = "") -> QAction:
        """An entry about one thing, in a menu that is built as it opens. With a reason it is greyed, and says why."""
        action = menu.addAction(literal(text))
        action.setCheckable(checked is not None)
        action.setChecked(bool(checked))
        action.setEnabled(not why_not)
        if why_not:
            action.setToolTip(why_not)
            menu.setToolTipsVisible(True)
        action.triggered.connect(lambda: self._attempt(run))
        return action

    def menu(self, path: str) -> QMenu:
        if path not in self._menus:
            parent, _, title = path.rpartition("/")
            self._menus[path] = submenu(self.menu(parent), title)
        return self._menus[path]

    def live_menu(self, path: str, fill: Callable[[QMenu], object]) -> None:
        """A submenu that is filled each time that it opens."""
        menu = self.menu(path)

        def refill() -> None:
            for old in menu.findChildren(QMenu):
                old.deleteLater()
            menu.clear()
            fill(menu)

        menu.aboutToShow.connect(refill)

    def separate(self, menu: str) -> None:
        self.menu(menu).addSeparator()

    def refresh(self) -> None:
        for command in self._commands.values():
            if command.enabled:
                command.action.setEnabled(bool(command.enabled()))
            if command.checked:
                command.action.setChecked(bool(command.checked()))
        for menu in (self._menus[plain(title)] for title in MENUS):
            menu.menuAction().setVisible(not menu.isEmpty())

    def __getitem__(self, name: str) -> QAction:
        """By its text, without the ampersand or the ellipsis."""
        return self._commands[name].action

    def __iter__(self) -> Iterator[QAction]:
        return (command.action for command in self._commands.values())


def submenu(menu: QMenu, title: str) -> QMenu:
    inner = QMenu(literal(title), menu)
    menu.addMenu(inner)
    return inner


def plain(text: str) -> str:
    return text.replace("&", "").removesuffix("…")


def shortcut(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
