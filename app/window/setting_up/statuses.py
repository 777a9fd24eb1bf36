"""The designations of a card on the starting board, and what it remembers. Those that its text speaks of come first."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain, repeat, takewhile
from typing import Any, TypeVar

from PySide6.QtWidgets import QMenu

from app.panels.form import Form
from app.phrasing import short
from app.window.commands import submenu
from app.window.main import Window
from engine.abilities.ability import Activated
from engine.abilities.node import Ability
from engine.model.objects import Snapshot
from engine.rules.unstated import event_parties, reads_amount
from engine.scenario import editing
from engine.scenario.editing import Spot
from engine.scenario.editing.links import Target
from engine.scenario.format import Entry, Scenario, StackEntry
from engine.scenario.playing.actions import abilities_named
from engine.scenario.playing.setup.statuses import choosable, cost_keywords
from engine.scenario.statuses import FACE_DOWN_WAYS, STATUSES, TIES, Status
from engine.terms.english import capitalized
from engine.terms.zones import Zone

T = TypeVar("T")
Fields = dict[str, Callable[[], Any]]
_NOT_GIVEN = "Not given"


class StatusMenu:
    """For one card, though most of its entries act on the whole selection."""

    def __init__(self, window: Window, it: Snapshot, spot: Spot, spots: list[Spot], entry: Entry) -> None:
        self._window, self._it, self._spot, self._entry = window, it, spot, entry
        self._spots = [each for each in spots if each.zone is spot.zone] or [spot]
        card = window.study.printed(it.id)
        self._text = "\n".join(f"{face.type_line}\n{face.text}" for face in (card.faces if card else ()))

    def fill(self, menu: QMenu, permanents: Mapping[str, Target | None]) -> None:
        zone = self._spot.zone
        fitting = [each for each in (*STATUSES, *TIES) if each.zone is zone]
        likely = [each for each in fitting if each.hint and re.search(each.hint, self._text, re.I)]
        if zone is Zone.BATTLEFIELD:
            self._add_parts(menu)
        self._add_statuses(menu, likely, permanents)
        if fitting:
            others = submenu(menu, "Other status")
            self._add_statuses(others, [each for each in fitting if each not in likely], permanents)
            if zone is Zone.BATTLEFIELD:
                self._add_for_permanent(others)

    def _add_parts(self, menu: QMenu) -> None:
        plain, entry = self._it.object, self._entry
        if self._it.is_a("Class"):
            levels = submenu(menu, "Level")
            for level in range(1, max(map(int, re.findall(r": Level ([0-9])\b", self._text)), default=1) + 1):
                self._set(levels, f"Level {level}", level == max(entry.level, 1), level=level if level > 1 else 0)
        doors = [door.name for door in plain.printed.parts] if plain.printed.has_doors else []
        for place, door in enumerate(doors):
            unlocked = tuple(doors[each] for each in sorted({place} ^ set(plain.unlocked)))
            self._set(menu, f"{door} is unlocked", place in plain.unlocked, alone=True, unlocked=unlocked)

    def _add_statuses(self, menu: QMenu, statuses: list[Status], permanents: Mapping[str, Target | None]) -> None:
        for status in statuses:
            text, given = capitalized(status.words), getattr(self._entry, status.key)
            if status in TIES:
                inner = submenu(menu, text)
                for name, other in {"Nothing": None, **permanents}.items():
                    self._offer(inner, name, text, partial(editing.tie, spots=self._spots, to=other, key=status.key))  # type: ignore[arg-type]
            elif status.key != "prepared" or self._it.object.printed.inset:
                holds = status.key in self._it.object.marks if given is None else given
                self._set(menu, text, holds, alone=status.key == "prepared", **{status.key: not holds})

    def _add_for_permanent(self, menu: QMenu) -> None:
        entry, players = self._entry, self._window.study.scenario.players
        ways, current = submenu(menu, "Face down by"), entry.face_down_by or ("morph" if entry.face_down else None)
        for way in FACE_DOWN_WAYS:
            self._set(ways, capitalized(way), way == current, face_down=True, face_down_by=way)
        goaders, inner = (
            {n for n, each in enumerate(players) if each.name in entry.goaded_by},
            submenu(menu, "Goaded by"),
        )
        for seat, player in enumerate(players):
            change = partial(editing.set_goaded_by, spots=self._spots, seats=sorted(goaders ^ {seat}))
            self._offer(inner, player.name, "Goaded", change, checked=seat in goaders)
        abilities = self._it.values.all(Activated)
        used = {place + 1 for each in entry.activated for place in abilities_named(self._it, abilities, each)[:1]}
        inner = submenu(menu, "Activated this turn") if abilities else menu
        for place, ability in enumerate(abilities, 1):
            self._set(inner, short(ability.text), place in used, alone=True, activated=tuple(sorted(used ^ {place})))

    def _set(self, menu: QMenu, text: str, checked: bool, *, alone: bool = False, **fields: Any) -> None:
        change = partial(editing.set_fields, spots=[self._spot] if alone else self._spots, **fields)
        self._offer(menu, text, text, change, checked=checked)

    def _offer(
        self, menu: QMenu, text: str, label: str, change: Callable[[Scenario], Scenario], checked: bool | None = None
    ) -> None:
        self._window.commands.entry(menu, text, partial(self._window.study.edit, label, change), checked=checked)


def casting_fields(form: Form, entry: Entry | StackEntry, it: Snapshot) -> Fields:
    """How a spell or a permanent was cast."""
    zones = {capitalized(zone): zone for zone in Zone if zone not in (Zone.BATTLEFIELD, Zone.STACK)}
    fields: Fields = {
        "kicked": form.number("Times kicked", entry.kicked),
        "cast_from": form.choice("Cast from", {_NOT_GIVEN: None, **zones}, entry.cast_from),
    }
    words = (word for word in cost_keywords(it.object.printed) if "kicker" not in word or word in entry.cast_using)
    costs = {word: form.flag(f"Cast using {word}", on=word in entry.cast_using) for word in words}
    return fields | {"cast_using": lambda: tuple(word for word, is_on in costs.items() if is_on())}


def chosen_fields(form: Form, entry: Entry, it: Snapshot, players: list[str]) -> Fields:
    fields: Fields = {}
    for kind, options in choosable(it.object.printed).items():
        name, now = f"Chosen {kind}", entry.chosen.get(kind, "")
        if words := players if kind == "player" else options:
            now = next((word for word in words if word.lower() == now.lower()), "")
            fields[kind] = form.choice(name, {_NOT_GIVEN: ""} | {capitalized(word): word for word in words}, now)
        else:
            fields[kind] = form.text(name, now, _NOT_GIVEN)
    return {"chosen": lambda: {kind: word for kind, field in fields.items() if (word := field())}}


def trigger_fields(
    form: Form, ability: Ability, options: Mapping[str, T], about: Sequence[T | None] = (), amount: int | None = None
) -> Callable[[], tuple[list[T], int | None]]:
    """The parties to its trigger event that it speaks of, as far as the first that is not given, and the amount."""
    parties = zip(event_parties(ability).values(), chain(about, repeat(None)), strict=False)
    choices: dict[str, T | None] = {_NOT_GIVEN: None, **options}
    fields = [form.choice(capitalized(words), choices, now) for words, now in parties]
    much = form.maybe_number("Amount", amount) if reads_amount(ability) else lambda: None

    def read() -> tuple[list[T], int | None]:
        given = takewhile(lambda party: party is not None, (field() for field in fields))
        return [party for party in given if party is not None], much()

    return read
