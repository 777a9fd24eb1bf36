"""What only some cards on the starting board have: a companion's standing, an Attraction's lights, and stickers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from app.panels.form import Form
from app.window.commands import short
from app.window.main import Window
from engine.explain.view import CardView
from engine.model.events.attractions import FACES
from engine.model.stickers import Sticker, free_stickers, stickers_on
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
        add("Stickers on it…", partial(_edit_stickers, window, card, spot, entry))


def _set(window: Window, spot: Spot, label: str, **fields: Any) -> None:
    window.study.edit(label, partial(editing.set_fields, spots=spot, **fields))


def _edit_lights(window: Window, spot: Spot, entry: Entry) -> None:
    form = Form(window, entry.card, "They differ by printing. With none ticked, you are asked when a roll is made.")
    boxes = {number: form.flag(f"{number} is lit", on=number in (entry.lights or ())) for number in FACES}
    form.ask("Set", lambda: _set(window, spot, "Lit numbers", lights=tuple(n for n in boxes if boxes[n]()) or None))


def _edit_stickers(window: Window, card: CardView, spot: Spot, entry: Entry) -> None:
    state = window.study.state
    form = Form(window, f"Stickers on {entry.card}", "No tickets are paid. A later one has the later timestamp.")
    places = {
        each.sticker: stuck.after
        for each, stuck in zip(stickers_on(state.objects[card.id]), entry.stickers, strict=False)
    }
    offered = {each.text: each for each in free_stickers(state, card.owner)}

    def field(sticker: Sticker) -> Callable[[], int | None]:
        if sticker.kind == "name":
            return form.maybe_number(f"Words before “{sticker.text}”", places.get(sticker))
        is_on = form.flag(short(sticker.text), on=sticker in places)
        return lambda: 0 if is_on() else None

    fields = {sticker: field(sticker) for sticker in (*places, *offered.values())}

    def chosen() -> tuple[Stuck, ...]:
        return tuple(Stuck(each.text, after) for each in fields if (after := fields[each]()) is not None)

    form.ask("Set", lambda: _set(window, spot, "Stickers", stickers=chosen()))
