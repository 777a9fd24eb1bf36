"""Deck lists from Arena, Moxfield, MTGO, Cockatrice and plain text, told apart by content."""

import re
from pathlib import Path
from random import Random

from attrs import evolve, frozen

from engine.scenario.editing import add, fill
from engine.scenario.files import limits
from engine.scenario.files.loading import is_puzzle, located
from engine.scenario.files.naming import Names, Pool, Scope
from engine.scenario.files.text import clean, decode, read_bytes
from engine.scenario.files.values import did_you_mean, shown
from engine.scenario.format import Entry, Scenario
from engine.scenario.importers.deck_formats import Row, Section, text_rows, xml_rows
from engine.terms.errors import InputError
from engine.terms.zones import Zone

_DECK = re.compile(r"<(?:cockatrice_)?deck\b|^\ufeff?(?:SB: *)?\d+x?[ \t]", re.I | re.M)
_SCENARIO = re.compile(r"\bplayers\"? *:", re.I)


@frozen
class DeckCard:
    name: str
    """As the library spells it, or as written if it is unknown."""
    count: int
    section: Section
    line: int
    suggestions: tuple[str, ...] = ()

    @property
    def complaint(self) -> str:
        """The sentence for a card that is unknown."""
        return f"Line {self.line}: {self.count} × unknown card {shown(self.name)}{did_you_mean(self.suggestions)}"


@frozen
class Deck:
    name: str
    cards: tuple[DeckCard, ...]
    unknown: tuple[DeckCard, ...] = ()

    def section(self, section: Section) -> list[DeckCard]:
        return [card for card in self.cards if card.section == section]

    def corrected(self, card: DeckCard, name: str) -> "Deck":
        """The deck with one of its unknown cards given a name, such as one of its suggestions."""
        cards = sorted((*self.cards, evolve(card, name=name, suggestions=())), key=lambda each: each.line)
        return Deck(self.name, tuple(cards), tuple(other for other in self.unknown if other != card))


def read_deck(path: Path | str, names: Names) -> Deck:
    with located(str(path)):
        deck = parse_deck(decode(read_bytes(path)), names)
    return evolve(deck, name=deck.name or Path(path).stem)


def parse_deck(text: str, names: Names) -> Deck:
    """Every line that should be a card ends up in `cards` or in `unknown`."""
    text, scope = clean(text), Scope(Pool(names))
    title, rows = xml_rows(text) if text.lstrip().startswith("<") else text_rows(text)
    if len(rows) > limits.LIST_LINES:
        raise InputError(f"the list is over the limit of {limits.LIST_LINES:,} lines")
    cards: list[DeckCard] = []
    unknown: list[DeckCard] = []
    total = 0
    for row in rows:
        count, name = _reading(row, scope)
        if (total := total + count) > limits.OBJECTS:
            raise InputError(f"the deck is over the limit of {limits.OBJECTS:,} cards", line=row.line)
        if not scope.is_card(name):
            unknown.append(DeckCard(name, count, row.section, row.line, tuple(scope.pool.suggest(name))))
        elif count:
            cards.append(DeckCard(_spelling(name, names), count, row.section, row.line))
    if not cards and not unknown:
        raise InputError("there are no cards in this list", line=1)
    marked = {row.line for row in rows if row.is_marked and row.section == "commander"}
    return Deck(title, _commanders_once(cards, marked), _commanders_once(unknown, marked))


def looks_like_deck(text: str) -> bool:
    """Whether pasted or dropped text is a deck list, rather than a scenario or a puzzle."""
    return bool(_DECK.search(text)) and not _SCENARIO.search(text) and not is_puzzle(text)


def into_library(scenario: Scenario, seat: int, deck: Deck, *, shuffled: bool = False) -> Scenario:
    """The main deck replaces the player's library, a sideboard theirs, and commanders go to the command zone.

    Unknown names are listed in the scenario's `left_out`.
    """
    cards = [Entry(card.name) for card in deck.section("main") for _ in range(card.count)]
    if shuffled:
        Random(scenario.seed + seat).shuffle(cards)
    scenario = fill(scenario, seat, Zone.LIBRARY, cards)
    companions = [card.name for card in deck.section("companion")]
    sideboard = [Entry(name, companion=name == companions[0]) for name in companions]
    sideboard += [Entry(card.name, card.count) for card in deck.section("sideboard") if card.name not in companions]
    if sideboard:
        scenario = fill(scenario, seat, Zone.SIDEBOARD, sideboard)
    for zone, section in ((Zone.ATTRACTIONS, deck.section("attractions")), (Zone.STICKERS, deck.section("stickers"))):
        if section:
            scenario = fill(scenario, seat, zone, [Entry(card.name, card.count) for card in section])
    there = {entry.card for zone in scenario.players[seat].zones.values() for entry in zone if entry.commander}
    for card in deck.section("commander"):
        if card.name not in there:
            scenario = add(scenario, card.name, seat, Zone.COMMAND, count=card.count, commander=True)
    player = scenario.players[seat].name
    missing = [f"{player}'s deck. {card.complaint}" for card in deck.unknown if card.section != "maybe"]
    return evolve(scenario, left_out=tuple(dict.fromkeys((*scenario.left_out, *missing))))


def _commanders_once(cards: list[DeckCard], marked_lines: set[int]) -> tuple[DeckCard, ...]:
    """A line such as `COMMANDER: name` may point at a card that the deck has listed already."""
    commanders = {card.name for card in cards if card.line in marked_lines}
    return tuple(card for card in cards if (card.section, card.count) != ("main", 1) or card.name not in commanders)


def _reading(row: Row, scope: Scope) -> tuple[int, str]:
    """The longest reading that names a card, else the barest."""
    readings = [scope.counted(text) if row.count is None else (row.count, text) for text in row.texts]
    readings += [(count, name.strip('"“”')) for count, name in readings[-1:]]
    return next((reading for reading in readings if scope.is_card(reading[1])), readings[-1])


def _spelling(name: str, names: Names) -> str:
    card = names.find(name)
    if card is None or card.layout == "token":
        return name
    front = card.faces[0].name
    return front if card.layout != "split" and (front == card.name or names.find(front) == card) else card.name
