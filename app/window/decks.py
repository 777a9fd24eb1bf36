"""Deck lists, from a file or pasted, into a player's library or a tray beside the table."""

from functools import partial
from pathlib import Path

from attrs import evolve
from PySide6.QtWidgets import QMenu, QWidget

from app.panels.card_list import CardList, Listed
from app.panels.form import Form, choose_files
from app.panels.parts import TextLine, button, column, fill, row
from app.table import Place
from app.window.main import Window
from engine.scenario.files.text import decode, read_bytes
from engine.scenario.importers import Deck, into_library, parse_deck
from engine.terms.english import capitalized, counted
from engine.terms.zones import Zone

_FILES = "Deck lists (*.txt *.dek *.cod *.dec);;All files (*)"
_MOST_ASKED = 10


def install(window: Window) -> None:
    def add_zone_entry(menu: QMenu, place: Place) -> None:
        if place.zone is Zone.LIBRARY:
            window.commands.entry(menu, "Load a deck list…", partial(ask_about_deck, window, seat=place.player))

    window.commands.add("File", "Load a &deck list…", partial(ask_about_deck, window))
    window.menus.zone.append(add_zone_entry)


def ask_about_deck(window: Window, text: str = "", name: str = "", seat: int | None = None) -> None:
    form = Form(window, "Load a deck list", "From Arena, Moxfield, MTGO, Cockatrice or plain text.")
    typed = form.lines("", text, "Paste the list here, or choose a file.", height=220)
    libraries = {f"{player.name}’s library": at for at, player in enumerate(window.study.scenario.players)}
    where = form.choice("Into", {"A tray beside the table": None, **libraries}, seat)
    shuffled = form.flag("Shuffle the library")

    def from_file(seat: int | None, paths: list[Path]) -> None:
        ask_about_deck(window, decode(read_bytes(paths[0])), paths[0].stem, seat)

    def load() -> None:
        deck = parse_deck(typed(), window.library)
        window.soon(partial(_correct, window, evolve(deck, name=deck.name or name), where(), shuffled()))

    form.other_button(
        "Choose a file…",
        lambda: window.soon(partial(choose_files, window, "Deck list", _FILES, partial(from_file, where()))),
    )
    form.ask("Load", load)


def _correct(window: Window, deck: Deck, seat: int | None, shuffled: bool) -> None:
    """Offers the nearest names for those that are unknown. Any that stay unknown are listed."""
    doubtful = [card for card in deck.unknown if card.suggestions][:_MOST_ASKED]
    if not doubtful:
        _place(window, deck, seat, shuffled)
        return
    form = Form(
        window, f"{counted(len(deck.unknown), 'name')} not found", "Those that you leave are listed, not dropped."
    )
    fields = {
        card: form.choice(
            f"Line {card.line}: {card.name[:40]}",
            {"Leave it unknown": ""} | {name: name for name in card.suggestions},
        )
        for card in doubtful
    }

    def load() -> None:
        corrected = deck
        for card, field in fields.items():
            corrected = corrected.corrected(card, field()) if field() else corrected
        _place(window, corrected, seat, shuffled)

    form.ask("Load", load)


def _place(window: Window, deck: Deck, seat: int | None, shuffled: bool) -> None:
    if seat is None:
        _add_tray(window, deck)
        return
    window.study.edit("Load a deck", partial(into_library, seat=seat, deck=deck, shuffled=shuffled))
    window.table.open_zone(Place(Zone.LIBRARY, seat))


def _add_tray(window: Window, deck: Deck) -> None:
    tabs, tray, cards = window.furniture.sources, QWidget(), CardList(window, "Deck")
    unknown = [
        Listed(
            card.name,
            None,
            before=f"{card.count} ",
            remark=" ".join(["Unknown.", *(f"{name}?" for name in card.suggestions)]),
        )
        for card in deck.unknown
    ]
    known = [
        Listed(
            card.name,
            window.library.find(card.name),
            0,
            f"{card.count} ",
            capitalized(card.section) * (card.section != "main"),
        )
        for card in deck.cards
    ]
    cards.show_cards([*unknown, *known])
    name = TextLine(deck.name or "Deck", "muted")
    fill(tray, column(row(name, button("Close", tray.deleteLater, "link"), grow=name), cards, grow=cards), 8, 8)
    tabs.addTab(tray, "Deck")
    window.show_panel(tray)
