"""The commands and the menu for cards on the starting board. They act on the whole selection."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from app.panels.form import Form
from app.panels.wording import characteristics_fields
from app.phrasing import short
from app.window.commands import submenu
from app.window.main import Window
from app.window.setting_up.extras import add_extras
from app.window.setting_up.statuses import StatusMenu, casting_fields, chosen_fields, trigger_fields
from app.window.setting_up.tool import spots_of
from engine.abilities.node import Ability
from engine.explain.view import CardView, TableView
from engine.model.objects import Snapshot
from engine.rules.unstated import reads_its_event
from engine.scenario import editing
from engine.scenario.editing import Spot
from engine.scenario.editing.links import Target
from engine.scenario.format import Entry, Scenario, StackEntry
from engine.scenario.playing.actions import stackable
from engine.scenario.playing.cards import text_of
from engine.terms.english import capitalized
from engine.terms.zones import Zone

_FLAGS = {
    "tapped": ("Tapped", "T"),
    "face_down": ("Face down", "F"),
    "summoning_sick": ("Summoning sick",),
    "phased_out": ("Phased out",),
    "token": ("Token",),
    "commander": ("Commander",),
}
_ALSO_IN = {"face_down": (Zone.EXILE,), "commander": tuple(zone for zone in Zone if zone is not Zone.STACK)}
"""The zones other than the battlefield where a flag can be set."""
_MOST_LISTED = 40


class CardCommands:
    def __init__(self, window: Window) -> None:
        self._window = window
        add = partial(window.commands.add, "Table/Card state")
        self._flags = {
            flag: add(
                text,
                partial(self._toggle, flag),
                *keys,
                enabled=partial(self._flaggable, flag),
                checked=partial(self._has, flag),
            )
            for flag, (text, *keys) in _FLAGS.items()
        }
        add = partial(window.commands.add, "Edit")
        self._duplicate = add(
            "&Duplicate", partial(self._apply, "Duplicate", editing.duplicate), "Ctrl+D", enabled=lambda: self._spots
        )
        self._delete = add("De&lete", self._remove, "Del", enabled=lambda: self._spots)
        add("Select &all permanents", window.table.select_all, "Ctrl+A")
        window.menus.card.append(self._add_entries)

    @property
    def _spots(self) -> list[Spot]:
        study = self._window.study
        return [] if study.playing else spots_of(study, self._window.table.selection)

    def _flaggable(self, flag: str) -> list[Spot]:
        return [spot for spot in self._spots if spot.zone in (Zone.BATTLEFIELD, *_ALSO_IN.get(flag, ()))]

    def _has(self, flag: str) -> bool:
        spots = self._flaggable(flag)
        return bool(spots) and getattr(editing.entry_at(self._window.study.scenario, spots[0]), flag)

    def _toggle(self, flag: str) -> None:
        fields: dict[str, Any] = {flag: not self._has(flag)}
        self._window.study.edit(_FLAGS[flag][0], partial(editing.set_fields, spots=self._flaggable(flag), **fields))

    def _apply(self, label: str, edit: Callable[..., Scenario], *values: Any, **fields: Any) -> None:
        spots = self._spots
        self._window.study.edit(label, lambda scenario: edit(scenario, spots, *values, **fields))

    def _remove(self) -> None:
        self._apply("Delete", editing.remove)
        self._window.table.select(())

    def _add_entries(self, menu: QMenu, card: CardView) -> None:
        study = self._window.study
        if study.playing or (spot := study.spot_of(card.id)) is None:
            return
        entry, it = editing.entry_at(study.scenario, spot), study.references.world[card.id]
        menu.addActions([action for action in self._flags.values() if action.isEnabled()])
        if isinstance(entry, Entry):
            StatusMenu(self._window, it, spot, self._spots, entry).fill(menu, self._permanents(card))
        menu.addSeparator()
        if isinstance(entry, StackEntry):
            self._choice(menu, "Controller", self._players(), editing.set_controller, card.controller)
            self._item(menu, "Choose its targets, modes and X again", _choose_again)
            if entry.ability is None:
                self._window.commands.entry(menu, "How it was cast…", partial(self._casting, spot, entry, it))
            elif (ability := it.object.ability) and reads_its_event(ability):
                self._window.commands.entry(menu, "What made it trigger…", partial(self._trigger, spot, entry, ability))
        else:
            self._window.commands.entry(menu, "Counters, damage and past…", partial(self._details, spot, entry, card))
            if entry.choices:
                self._item(menu, "Make its choices again", editing.set_fields, choices=())
        if card.zone is Zone.BATTLEFIELD:
            self._add_for_permanent(menu, card, spot)
        if isinstance(entry, Entry):
            add_extras(self._window, menu, card, spot, entry)
        if card.zone is Zone.EXILE:
            self._choice(menu, "Exiled with", {"Nothing": None} | self._permanents(card), editing.set_exiled_with)
        self._add_abilities(menu, card, spot)
        self._add_moves(menu, card)
        menu.addSeparator()
        menu.addActions([self._duplicate, self._delete])

    def _add_for_permanent(self, menu: QMenu, card: CardView, spot: Spot) -> None:
        study, entry = self._window.study, self._window.commands.entry
        entry(menu, "Set types, abilities or size…", partial(self._set_characteristics, spot, card))
        printed = study.printed(card.id)
        is_two_sided = printed and printed.layout in ("transform", "modal_dfc", "flip", "double_faced_token")
        for face in printed.faces if printed and is_two_sided else ():
            if face.name != card.printed_name:
                entry(
                    menu,
                    f"Turn to {face.name}",
                    partial(study.edit, "Turn over", partial(editing.set_card, spot=spot, card=face.name)),
                )
        self._choice(menu, "Controller", self._players(), editing.set_controller, card.controller)
        self._choice(menu, "Owner", self._players(), editing.set_owner, card.owner)
        self._choice(menu, "Attached to", {"Nothing": None} | self._players() | self._permanents(card), editing.attach)
        if card.is_creature:
            opponents = {name: seat for name, seat in self._players().items() if seat != card.controller}
            walkers = self._permanents(card, lambda other: other.can_be_attacked)
            self._choice(menu, "Attacking", opponents | walkers, partial(editing.attack, names=study.library))
            attackers = self._permanents(
                card, lambda other: other.attacking is not None and other.controller != card.controller
            )
            self._choice(menu, "Blocking", attackers, editing.block)
        if card.attacking is not None or card.blocking:
            self._item(menu, "Remove from combat", editing.remove_from_combat)
        self._choice(menu, "Timestamp", {"Earliest": False, "Latest": True}, _restamp)

    def _add_abilities(self, menu: QMenu, card: CardView, spot: Spot) -> None:
        study = self._window.study
        if card.kind in ("card", "token") and (abilities := stackable(study.references.world[card.id])):
            inner = submenu(menu, "Put an ability on the stack")
            for place, ability in enumerate(abilities, 1):
                change = partial(editing.add_ability, source=spot, ability=place)
                self._window.commands.entry(inner, short(text_of(ability)), partial(study.edit, "Add ability", change))

    def _add_moves(self, menu: QMenu, card: CardView) -> None:
        scenario, spots = self._window.study.scenario, self._spots
        if not editing.can_move(scenario, spots, Zone.HAND):
            return
        inner = submenu(menu, "Move to")
        for zone in (zone for zone in Zone if zone not in (Zone.LIBRARY, card.zone) and zone.admits(card.types)):
            self._item(inner, capitalized(zone), editing.move, card.owner, zone)
        self._item(inner, "Top of library", editing.move, card.owner, Zone.LIBRARY)
        self._item(
            inner, "Bottom of library", editing.move, card.owner, Zone.LIBRARY, len(self._window.study.played.spots)
        )

    def _item(self, menu: QMenu, text: str, edit: Callable[..., Scenario], *values: Any, **fields: Any) -> None:
        self._window.commands.entry(menu, text, partial(self._apply, text, edit, *values, **fields))

    def _choice(
        self, menu: QMenu, title: str, options: Mapping[str, Any], edit: Callable[..., Scenario], now: int | None = None
    ) -> None:
        inner = submenu(menu, title) if options else menu
        for name, value in options.items():
            checked = None if now is None else value == now
            self._window.commands.entry(inner, name, partial(self._apply, title, edit, value), checked=checked)

    def _players(self) -> dict[str, Target | None]:
        return {player.name: seat for seat, player in enumerate(self._window.study.scenario.players)}

    def _permanents(self, card: CardView, fits: Callable[[CardView], bool] = bool) -> dict[str, Target | None]:
        others = (each for player in self._window.table.view.players for each in player.battlefield)
        named = named_spots(self._window, (each for each in others if each.id != card.id and fits(each)))
        return dict(list(named.items())[:_MOST_LISTED])

    def _details(self, spot: Spot, entry: Entry, card: CardView) -> None:
        form, spots, held = Form(self._window, entry.card), self._spots, dict(card.counters)
        counters = form.counters(held)
        fields: dict[str, Callable[[], Any]] = {}
        if card.zone is Zone.BATTLEFIELD:
            fields["damage"] = form.number("Damage", entry.damage)
            fields["x"] = form.maybe_number("Cast with X", entry.x)
            it = self._window.study.references.world[card.id]
            fields |= casting_fields(form, entry, it) | chosen_fields(form, entry, it, list(self._players()))
        if entry.commander:
            fields["commander_casts"] = form.number("Earlier casts as commander", entry.commander_casts)
        label = form.text("Label in the script", entry.id or "", "None")

        def change(scenario: Scenario) -> Scenario:
            values = {key: field() for key, field in fields.items() if field() != getattr(entry, key)}
            if (given := {kind: number for kind, number in counters().items() if number}) != held:
                values["counters"] = given
            scenario = editing.set_fields(scenario, spots, **values)
            return editing.set_id(scenario, spot, label()) if label() not in ("", entry.id) else scenario

        form.ask("Set", lambda: self._window.study.edit("Card details", change))

    def _casting(self, spot: Spot, entry: StackEntry, it: Snapshot) -> None:
        form = Form(self._window, entry.card)
        fields = casting_fields(form, entry, it)

        def change(scenario: Scenario) -> Scenario:
            return editing.set_fields(scenario, spot, **{key: field() for key, field in fields.items()})

        form.ask("Set", lambda: self._window.study.edit("How it was cast", change))

    def _trigger(self, spot: Spot, entry: StackEntry, ability: Ability) -> None:
        study, form = self._window.study, Form(self._window, "What made it trigger", text_of(ability))
        cards = (card for card in self._window.table.view.cards() if card.zone is not Zone.LIBRARY)
        options = {
            name: each
            for name, each in (self._players() | named_spots(self._window, cards)).items()
            if each is not None and each != spot
        }
        named = (id for ref in entry.about for id in study.references.named(ref)[:1])
        read = trigger_fields(form, ability, options, [study.spot_of(id) or id for id in named], entry.amount)
        form.ask(
            "Set", lambda: study.edit("Trigger event", lambda each: editing.set_trigger_event(each, spot, *read()))
        )

    def _set_characteristics(self, spot: Spot, card: CardView) -> None:
        form = Form(
            self._window, card.name or card.printed_name, "Each part becomes an effect that is already in force."
        )
        wordings = characteristics_fields(form)

        def change(scenario: Scenario) -> Scenario:
            for text in wordings():
                scenario = editing.add_effect(scenario, text, targets=[spot])
            return scenario

        form.ask("Set", lambda: self._window.study.edit("Effect in force", change))


def named_cards(view: TableView, cards: Iterable[CardView]) -> dict[str, int]:
    """Each under a name that tells it from the others."""
    found: dict[str, int] = {}
    for card in cards:
        name = f"{card.name or card.printed_name} ({view.players[card.controller].name}’s)"
        twins = sum(each.startswith(name) for each in found)
        found[f"{name} {twins + 1}" if twins else name] = card.id
    return found


def named_spots(window: Window, cards: Iterable[CardView]) -> dict[str, Target | None]:
    named = named_cards(window.table.view, cards).items()
    return {name: spot for name, id in named if (spot := window.study.spot_of(id))}


def _choose_again(scenario: Scenario, spots: list[Spot]) -> Scenario:
    return editing.set_fields(editing.set_targets(scenario, spots, None), spots, modes=None, x=None)


def _restamp(scenario: Scenario, spots: list[Spot], latest: bool) -> Scenario:
    order = sorted(editing.timestamp_order(scenario), key=lambda spot: (spot in spots) == latest)
    return editing.reorder_timestamps(scenario, order)
