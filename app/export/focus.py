"""Which of a moment's objects a picture shows."""

from app.export.content import Panel
from engine.explain.view import CardView, PlayerView
from engine.terms.zones import SIDE_PILES, Zone

ZONES = (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND, Zone.LIBRARY, *SIDE_PILES)


def shown_ids(panel: Panel) -> set[int]:
    view = panel.view
    cards = {card.id: card for card in view.cards()}
    permanents = (card.id for card in cards.values() if card.zone is Zone.BATTLEFIELD)
    waiting: list[int | None] = [*(permanents if panel.focus is None else panel.focus), *view.touched]
    waiting += [card.id for card in view.stack]
    waiting += [end for mark in view.annotations for end in (mark.on, mark.to)]
    shown: set[int] = set()
    while waiting:
        id = waiting.pop()
        if id in cards and id not in shown:
            card = cards[id]
            shown.add(card.id)
            waiting += [card.attached_to, card.attacking, *card.blocking, *card.targets, *card.former_targets]
    return shown


def shown_zones(player: PlayerView, shown: set[int]) -> dict[Zone, list[CardView]]:
    zones = {zone: [card for card in player.cards_in(zone) if card.id in shown] for zone in ZONES}
    return {zone: cards for zone, cards in zones.items() if cards}


def situation(panel: Panel) -> str:
    """Whose turn it is, the step, and how much of the battlefield is left out."""
    view, shown = panel.view, shown_ids(panel)
    turn = [f"{player.name}’s turn" for player in view.players if player.id == view.active]
    count = sum(card.id not in shown for player in view.players for card in player.battlefield)
    left_out = [f"{count} permanent{'s' * (count > 1)} not shown"] * bool(count)
    return " · ".join((*turn, view.step.spoken, *view.badges, *left_out))
