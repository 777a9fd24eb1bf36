"""What the judge does by hand in Play. Each is a step that takes the engine's normal path."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QMenu

from app.panels.form import Form
from app.panels.wording import characteristics_fields, effect_fields
from app.phrasing import short
from app.window.commands import submenu
from app.window.main import Window
from app.window.playing.judging import Judging
from app.window.playing.tool import move_cards
from app.window.setting_up.cards import named_cards
from app.window.setting_up.statuses import trigger_fields
from engine.abilities.node import Ability
from engine.explain.view import CardView
from engine.model.objects import is_player
from engine.rules.unstated import reads_its_event
from engine.scenario.format import Step
from engine.scenario.playing import References
from engine.scenario.playing.actions import stackable
from engine.scenario.playing.cards import text_of
from engine.terms.english import capitalized
from engine.terms.zones import Zone


class Overrides:
    def __init__(self, window: Window, judging: Judging) -> None:
        self._window, self._judging = window, judging
        self._entry = window.commands.entry

    def add_card_entries(self, menu: QMenu, card: CardView) -> None:
        references = self._window.study.references
        if not self._judging.can_override or card.id not in references.state.objects:
            return
        cards = self._window.selected if card in self._window.selected else [card]
        menu.addAction("By the judge’s hand:").setEnabled(False)
        if card.kind in ("card", "token", "copy"):
            zones = submenu(menu, "Move to")
            for zone in (zone for zone in Zone if zone not in (Zone.STACK, card.zone) and zone.admits(card.types)):
                self._entry(zones, capitalized(zone), partial(move_cards, self._judging, cards, zone))
        if card.zone is Zone.STACK:
            if card.kind == "triggered":
                self._entry(menu, "Drop it as a missed trigger", partial(self._do, "miss", card.id))
            self._entry(menu, "Remove from the stack", partial(self._do, "remove", card.id))
            return
        if card.zone is Zone.BATTLEFIELD:
            self._entry(menu, "Untap" if card.tapped else "Tap", partial(self._tap, cards, tapped=not card.tapped))
            self._entry(menu, "Set types, abilities or size…", partial(self._set_characteristics, card))
        self._entry(menu, "Counters and damage…", partial(self._adjust, card.id, card.name, dict(card.counters)))
        abilities = stackable(references.world[card.id])
        inner = submenu(menu, "Put an ability on the stack") if abilities else menu
        for place, ability in enumerate(abilities, 1):
            self._entry(inner, short(text_of(ability)), partial(self._trigger, card.id, place, ability))

    def add_player_entries(self, menu: QMenu, seat: int) -> None:
        if self._judging.can_override:
            player = self._window.table.view.players[seat]
            self._entry(menu, "Life and counters…", partial(self._adjust, seat, player.name, dict(player.counters)))
            self._entry(menu, f"Apply an effect for {player.name}…", partial(self.apply_effect, seat))
            self._entry(menu, "Concede", partial(self._take, Step("concede", by=player.name)))

    def apply_effect(self, seat: int | None = None) -> None:
        state = self._window.study.state
        form = Form(self._window, "Apply an effect", "It uses no stack, and the trace marks it as the judge’s.")
        text = effect_fields(form)
        names = [each.name for each in state.players]
        by = form.choice(
            "“You” means", {name: name for name in names}, names[state.turn.active if seat is None else seat]
        )
        form.ask("Apply", lambda: self._take(Step("effect", by=by(), text=text())))

    def _take(self, step: Step) -> None:
        self._judging.override(lambda _: step)

    def _aim(self, text: str, id: int) -> None:
        self._judging.override(lambda references: Step("effect", text=text, targets=(references.to(id),)), id)

    def _do(self, verb: str, id: int, **keys: Any) -> None:
        self._judging.override(lambda references: Step(verb, references.to(id), **keys), id)

    def _trigger(self, id: int, place: int, ability: Ability) -> None:
        if not reads_its_event(ability):
            self._do("trigger", id, ability=place)
            return
        form, view = Form(self._window, "What made it trigger", text_of(ability)), self._window.table.view
        cards = named_cards(view, (card for card in view.cards() if card.zone is not Zone.LIBRARY))
        read = trigger_fields(form, ability, {player.name: player.id for player in view.players} | cards)

        def step(references: References) -> Step:
            about, amount = read()
            return Step(
                "trigger", references.to(id), ability=place, about=tuple(map(references.to, about)), amount=amount
            )

        form.ask("Put it on the stack", partial(self._judging.override, step, id))

    def _tap(self, cards: list[CardView], *, tapped: bool) -> None:
        for card in cards:
            if card.zone is Zone.BATTLEFIELD and card.tapped != tapped:
                self._do("adjust", card.id, tapped=tapped)

    def _adjust(self, id: int, name: str, held: Mapping[str, int]) -> None:
        form, card = Form(self._window, name or "Face-down card"), self._window.card(id)
        before: dict[str, int] = {}
        if is_player(id):
            before["life"] = self._window.table.view.players[id].life
        elif card and card.zone is Zone.BATTLEFIELD:
            before["damage"] = card.damage
        fields = {key: form.number(capitalized(key), value, signed=key == "life") for key, value in before.items()}
        counters = form.counters(held, for_player=is_player(id))

        def adjust() -> None:
            keys: dict[str, Any] = {key: field() for key, field in fields.items() if field() != before[key]}
            if changed := {kind: number for kind, number in counters().items() if number != held.get(kind, 0)}:
                keys["counters"] = changed
            if keys:
                self._do("adjust", id, **keys)

        form.ask("Set", adjust)

    def _set_characteristics(self, card: CardView) -> None:
        form = Form(self._window, card.name or "Face-down card", "Each part is applied as an effect of the judge’s.")
        wordings = characteristics_fields(form)

        def apply() -> None:
            for text in wordings():
                self._aim(text, card.id)

        form.ask("Apply", apply)


def install(window: Window, judging: Judging) -> None:
    overrides = Overrides(window, judging)
    window.menus.card.append(overrides.add_card_entries)
    window.menus.player.append(overrides.add_player_entries)
    window.commands.add(
        "Judge", "Apply an &effect…", overrides.apply_effect, "Ctrl+J", enabled=lambda: judging.can_override
    )
