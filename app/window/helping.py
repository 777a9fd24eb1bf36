"""The Help menu."""

from functools import partial

from app.panels.form import Form
from app.panels.page import Page, heading, marked_up
from app.table.input.keyboard import KEYS
from app.window.commands import shortcut
from app.window.faults import release
from app.window.main import Window
from app.window.starting import open_sample
from engine.cards.edition import played_edition

_MOUSE = (
    "In Set up, drag a card from the search to any zone, onto a card to attach it, or onto an opponent to attack. "
    "In Play, drag a card to the stack to cast it, or double-click it. Every card, player, zone and event has a "
    "right-click menu. Drag over empty space, or Ctrl+click, to select several."
)


def install(window: Window) -> None:
    window.commands.add("Help", "&Mouse and keys…", partial(_show_keys, window), "F1")
    window.commands.add("Help", "Open the &sample ruling", partial(open_sample, window))
    window.commands.add("Help", "&About Stackwise…", partial(_show_about, window))


def _show_keys(window: Window) -> None:
    def write() -> str:
        rows = "".join(
            f'<tr><td width="130"><b>{marked_up(shortcut(action))}</b></td><td>{marked_up(action.iconText())}</td></tr>'
            for action in window.commands
            if shortcut(action)
        )
        prose = f"{heading('Mouse')}<p>{_MOUSE}</p>{heading('On the table, after F6')}<p>{KEYS}</p>"
        return f'{prose}{heading("Shortcuts")}<table cellspacing="4">{rows}</table>'

    form, page = Form(window, "Mouse and keys"), Page("Mouse and keys", write)
    page.setMinimumSize(560, 480)
    page.redraw()
    form.add("", page)
    form.ask("Close", lambda: None, cancel="")


def _show_about(window: Window) -> None:
    about = (
        "A rules sandbox for Magic: The Gathering judges. "
        f"It plays the Comprehensive Rules of {played_edition().date}. "
        "It is unofficial, and not endorsed by Wizards of the Coast."
    )
    Form(window, f"Stackwise {release()}", about).ask("Close", lambda: None, cancel="")
