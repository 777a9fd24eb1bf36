"""Undo, the switch between Set up and Play, the title, and how mana is paid."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit

from app.panels.parts import action_button, fill, row
from app.phrasing import literal, tip
from app.theme import with_role
from app.window.main import Window
from engine.scenario.files import limits

_MANA = {
    "Mana is paid automatically": (False, False),
    "Mana is paid by hand": (False, True),
    "Mana is free": (True, False),
}
"""`free_mana` and `manual_mana`."""
_SHORT = ("Mana: automatic", "Mana: by hand", "Mana: free")
_TITLE_WIDTHS = 160, 400
"""The least and the most room that the title keeps when a remark shows beside it."""
_TITLE_PADDING = 24


def install(window: Window) -> None:
    _add_undo(window)
    _add_switch(window)
    _add_title(window)
    _add_mana(window)


def _add_undo(window: Window) -> None:
    add = partial(window.commands.add, "Edit")
    undo = add("&Undo", lambda: window.study.undo(), "Ctrl+Z", enabled=lambda: window.study.undo_label)
    redo = add("&Redo", lambda: window.study.redo(), "Ctrl+Shift+Z", "Ctrl+Y", enabled=lambda: window.study.redo_label)
    undo.setIconText("Undo")
    redo.setIconText("Redo")
    window.commands.separate("Edit")

    def name_them() -> None:
        for action, verb, label in ((undo, "&Undo", window.study.undo_label), (redo, "&Redo", window.study.redo_label)):
            action.setText(f"{verb}: {literal(label[:48])}" if label else verb)

    window.changed.connect(name_them)


def _add_switch(window: Window) -> None:
    add = window.commands.add
    actions = (
        add(
            "Table",
            "&Set up",
            lambda: window.study.set_playing(False),
            "Ctrl+1",
            checked=lambda: not window.study.playing,
        ),
        add("Play", "P&lay", lambda: window.study.set_playing(True), "Ctrl+2", checked=lambda: window.study.playing),
    )
    window.commands.separate("Table")
    window.commands.separate("Play")
    buttons = [action_button(action, role="quiet") for action in actions]
    window.furniture.heading.addWidget(fill(with_role(QFrame(), "segments"), row(*buttons, spacing=0)))


def _add_title(window: Window) -> None:
    title = with_role(QLineEdit(placeholderText="Untitled", maxLength=limits.LINE_LENGTH), "title")
    title.setAccessibleName("Title")
    title.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    window.furniture.heading.addWidget(title, 1)

    def show() -> None:
        if not title.hasFocus() or title.text().strip() != window.study.scenario.title:
            title.setText(window.study.scenario.title)
            title.setCursorPosition(0)
        title.ensurePolished()
        wanted = title.fontMetrics().horizontalAdvance(title.text()) + _TITLE_PADDING
        title.setMinimumWidth(min(max(wanted, _TITLE_WIDTHS[0]), _TITLE_WIDTHS[1]))
        title.setToolTip(tip(title.text()))

    def retitle(text: str) -> None:
        is_typing = window.study.undo_label == "Title"
        window.attempt(
            lambda: window.study.commit("Title", evolve(window.study.scenario, title=text.strip()), continues=is_typing)
        )

    def take_keyboard() -> None:
        title.setFocus()
        title.selectAll()

    window.changed.connect(show)
    title.textEdited.connect(retitle)
    title.returnPressed.connect(window.table.setFocus)
    window.commands.add("Edit", "Change the &title", take_keyboard, "F2")


def _add_mana(window: Window) -> None:
    def current() -> int:
        scenario = window.study.scenario
        return 2 if scenario.free_mana else int(scenario.manual_mana)

    def choose(free: bool, by_hand: bool) -> None:
        window.study.edit("Mana", partial(evolve, free_mana=free, manual_mana=by_hand))

    actions = [
        window.commands.add("Table/Mana", text, partial(choose, *way), checked=partial(lambda at: current() == at, at))
        for at, (text, way) in enumerate(_MANA.items())
    ]
    box = QComboBox()
    box.setAccessibleName("How mana is paid")
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.addItems(_SHORT)
    box.activated.connect(lambda at: actions[at].trigger())
    window.changed.connect(lambda: box.setCurrentIndex(current()))
    window.furniture.buttons.addWidget(box)
