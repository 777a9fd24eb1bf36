"""New cards for the starting board. They can be added in Play too, and the script is then replayed."""

from functools import partial

from PySide6.QtWidgets import QMenu

from app.table import Drag, Drop, Place
from app.window.commands import submenu
from app.window.main import Window
from app.window.study import Study
from app.window.tool import Tool
from engine.cards.tokens import token_in
from engine.explain.view import CardView
from engine.model.objects import is_player
from engine.model.state import State
from engine.scenario import editing
from engine.scenario.editing import Spot
from engine.scenario.editing.links import Target
from engine.scenario.format import Scenario
from engine.terms.english import capitalized
from engine.terms.types import PERMANENT_TYPES
from engine.terms.zones import Zone


class Adding(Tool):
    def __init__(self, window: Window) -> None:
        self._window = window

    def accepts(self, drag: Drag, drop: Drop) -> bool:
        if drag.ids or drag.card is None:
            return False
        if drop.onto is not None:
            return is_player(drop.onto) or host_of(self._window.study, drag.card, drop) is not None
        if drop.place is None or not drop.place.zone.admits(drag.card.types):
            return False
        return drop.place.zone is Zone.BATTLEFIELD or not token_in(str(drag.payload))

    def drop(self, drag: Drag, drop: Drop) -> None:
        assert drag.card
        window, name = self._window, str(drag.payload)
        host = host_of(window.study, drag.card, drop)
        seat = drop.place.player if drop.place else drop.onto
        if seat is None:
            window.pop_up(partial(self._add_casters, name=name), window.pointer)
        elif drop.place is None and drag.card.is_meant_for_an_opponent:
            add_card(window, name, _opponent_of(window.study.played.timeline[0].state, seat), Zone.BATTLEFIELD, host)
        else:
            add_card(window, name, seat, drop.place.zone if drop.place else usual_zone(drag.card), host)

    def _add_casters(self, menu: QMenu, name: str) -> None:
        for seat, player in enumerate(self._window.study.scenario.players):
            cast = partial(add_card, self._window, name, seat, Zone.STACK)
            self._window.commands.entry(menu, f"{player.name} has cast {name}", cast)


def add_card(window: Window, name: str, seat: int, zone: Zone, host: Target | None = None) -> None:
    def change(scenario: Scenario) -> Scenario:
        scenario = editing.add(scenario, name, seat, zone)
        return scenario if host is None else editing.attach(scenario, newest(scenario, seat), host)

    window.study.edit(f"Add {name}", change)
    if window.study.playing:
        window.say(f"{name} is now on the starting board.")


def add_destinations(window: Window, menu: QMenu, drag: Drag) -> None:
    """Everywhere that a card from a list could go, the likeliest first."""
    assert drag.card
    players, name, usual = list(enumerate(window.study.scenario.players)), str(drag.payload), usual_zone(drag.card)
    for seat, player in players:
        window.commands.entry(menu, f"{player.name}’s {usual}", partial(add_card, window, name, seat, usual))
    menu.addSeparator()
    for seat, player in () if token_in(name) else players:
        zones = submenu(menu, player.name)
        for zone in (zone for zone in Zone if zone.admits(drag.card.types)):
            window.commands.entry(zones, capitalized(zone), partial(add_card, window, name, seat, zone))


def host_of(study: Study, card: CardView, drop: Drop) -> Target | None:
    """What an Aura or Equipment would be attached to by that drop."""
    if drop.onto is None or not card.attaches:
        return None
    if is_player(drop.onto):
        return drop.onto if "Aura" in card.types else None
    spot = study.spot_of(drop.onto)
    return spot if spot and spot.zone is Zone.BATTLEFIELD else None


def _opponent_of(state: State, seat: int) -> int:
    """The one whose turn it is, or else the first at the table."""
    seats = (state.turn.active, *(player.id for player in state.players))
    return next((each for each in seats if each not in state.team_of(seat)), seat)


def usual_zone(card: CardView) -> Zone:
    if Zone.STICKERS.admits(card.types):
        return Zone.STICKERS
    return Zone.HAND if card.types.isdisjoint(PERMANENT_TYPES) else Zone.BATTLEFIELD


def newest(scenario: Scenario, seat: int) -> Spot:
    return Spot(seat, Zone.BATTLEFIELD, sum(each.count for each in scenario.players[seat].zones[Zone.BATTLEFIELD]) - 1)


def seat_of(place: Place, card: CardView) -> int:
    return card.controller if place.player is None else place.player
