"""A saved scenario carries the text of its cards, so that it plays the same with any library or with none."""

from collections.abc import Collection, Iterable

from attrs import evolve

from engine.cards.entry import name_key, same_wording, without_reminders
from engine.oracle.cards import cards_needed
from engine.scenario.files.naming import Names
from engine.scenario.format import Scenario
from engine.terms.printed import PrintedCard


def card_names(scenario: Scenario) -> list[str]:
    """The names on the starting board, each once."""
    names = [entry.card for seat in scenario.players for zone in seat.zones.values() for entry in zone]
    names += [spell for seat in scenario.players for spell in seat.this_turn.spells or ()]
    return list(dict.fromkeys(names + [entry.card for entry in scenario.stack if entry.ability is None]))


def own_card(scenario: Scenario, name: str) -> PrintedCard | None:
    """The custom or carried card of that name. A whole card's name beats another card's face."""
    return _index((*scenario.cards, *scenario.card_text)).get(name_key(name))


def with_card_text(scenario: Scenario, names: Names) -> Scenario:
    """Carries the text of just the cards in use. Text that is carried already stays."""
    custom, carried = _index(scenario.cards), _index(scenario.card_text)
    cards = []
    wanted = card_names(scenario)
    for name in wanted:
        key = name_key(name)
        if key in custom:
            continue
        card, found = carried.get(key), names.find(name)
        # A carried card's face must not hide the whole card of that name.
        if found and (card is None or name_key(card.name) != key == name_key(found.name)):
            card = without_reminders(found)
        if card:
            cards.append(card)
            wanted += [other for other in cards_needed(card) if other not in wanted]
    return evolve(scenario, card_text=tuple({card.name: card for card in cards}.values()))


def changed_wordings(scenario: Scenario, names: Names) -> list[tuple[PrintedCard, PrintedCard]]:
    """Each carried card that the library words differently, with the library's card."""
    pairs = ((card, names.find(card.name)) for card in scenario.card_text)
    return [(card, found) for card, found in pairs if found and not same_wording(card, found)]


def use_library_wording(scenario: Scenario, names: Names, only: Collection[str] | None = None) -> Scenario:
    changed = {old: new for old, new in changed_wordings(scenario, names) if only is None or old.name in only}
    cards = (without_reminders(changed[card]) if card in changed else card for card in scenario.card_text)
    return evolve(scenario, card_text=tuple(cards))


def _index(cards: Iterable[PrintedCard]) -> dict[str, PrintedCard]:
    last_first = list(cards)[::-1]
    faces = {name_key(face.name): card for card in last_first for face in card.faces}
    return faces | {name_key(card.name): card for card in last_first}
