"""What only some cards on the starting board have: a companion's standing, an Attraction's lights, and stickers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from app.panels.form import Form
from app.phrasing import short
from app.window.commands import submenu
from app.window.main import Window
from engine.explain.view import CardView
from engine.model.events.attractions import FACES
from engine.model.stickers import free_stickers, name_words, with_word
from engine.rules.outside import can_be_companion
from engine.scenario import editing
from engine.scenario.editing import Spot
from engine.scenario.format import Entry, Stuck
from engine.terms.zones import Zone


def add_extras(window: Window, menu: QMenu, card: CardView, spot: Spot, entry: Entry) -> None:
    add, state = partial(window.commands.entry, menu), window.study.state
    if card.zone is Zone.SIDEBOARD and can_be_companion(state.objects[card.id]):
        choose = partial(_set, window, spot, "Companion", companion=not entry.companion)
        add("Chosen as companion", choose, checked=entry.companion)
    if "Attraction" in state.objects[card.id].printed.types:
        add("Lit numbers…", partial(_edit_lights, window, spot, entry))
    if state.zone(Zone.STICKERS, card.owner) and not card.zone.is_hidden and card.zone is not Zone.STICKERS:
        _add_stickers(window, submenu(menu, "Stickers"), card, spot, entry)


def _set(window: Window, spot: Spot, label: str, **fields: Any) -> None:
    window.study.edit(label, partial(editing.set_fields, spots=spot, **fields))


def _edit_lights(window: Window, spot: Spot, entry: Entry) -> None:
    form = Form(window, entry.card, "They differ by printing. With none ticked, you are asked when a roll is made.")
    boxes = {number: form.flag(f"{number} is lit", on=number in (entry.lights or ())) for number in FACES}
    form.ask("Set", lambda: _set(window, spot, "Lit numbers", lights=tuple(n for n in boxes if boxes[n]()) or None))


def _add_stickers(window: Window, menu: QMenu, card: CardView, spot: Spot, entry: Entry) -> None:
    """Those that it has, to take off, and then what each sheet has left. No tickets are paid."""
    state, add = window.study.state, window.commands.entry

    def having(*stickers: Stuck) -> Callable[[], None]:
        return partial(_set, window, spot, "Stickers", stickers=stickers)

    for at, stuck in enumerate(entry.stickers):
        add(menu, short(stuck.sticker), having(*entry.stickers[:at], *entry.stickers[at + 1 :]), checked=True)
    free = free_stickers(state, card.owner)
    for sheet in map(state.objects.__getitem__, state.zone(Zone.STICKERS, card.owner)):
        inner = submenu(menu, sheet.printed.name)
        for text, sticker in {each.text: each for each in free if each.sheet == sheet.card}.items():
            if sticker.kind != "name":
                add(inner, short(text), having(*entry.stickers, Stuck(text)))
                continue
            names = submenu(inner, text)
            for after in range(len(name_words(card.name)) + 1):
                add(names, with_word(card.name, text, after), having(*entry.stickers, Stuck(text, after)))
