"""The table in Set up: a drag edits the starting board, and nothing triggers."""

from collections.abc import Iterable
from functools import partial

from app.table import Drag, Drop
from app.window.main import Window
from app.window.setting_up.adding import host_of, newest, seat_of
from app.window.setting_up.players import edit_player
from app.window.study import Edit, Study
from app.window.tool import Tool
from engine.explain.view import CardView
from engine.model.objects import is_player
from engine.scenario import editing
from engine.scenario.editing import Spot
from engine.scenario.editing.links import Target
from engine.scenario.format import Scenario
from engine.terms.zones import TurnStep, Zone


class SetUpTool(Tool):
    def __init__(self, window: Window) -> None:
        self._window = window

    @property
    def is_active(self) -> bool:
        return not self._window.study.playing

    def double_click(self, id: int) -> bool:
        window = self._window
        if is_player(id):
            edit_player(window, id)
        elif (card := window.card(id)) and card.zone is Zone.BATTLEFIELD and (spot := window.study.spot_of(id)):
            window.study.edit("Tap", partial(editing.set_fields, spots=spot, tapped=not card.tapped))
        return True

    def click_step(self, step: TurnStep) -> bool:
        self._window.study.edit("Step", partial(editing.set_turn, step=step))
        return True

    def accepts(self, drag: Drag, drop: Drop) -> bool:
        return self._meaning(drag, drop) is not None

    def drop(self, drag: Drag, drop: Drop) -> None:
        if meaning := self._meaning(drag, drop):
            self._window.study.edit(*meaning)

    def _meaning(self, drag: Drag, drop: Drop) -> tuple[str, Edit] | None:
        study = self._window.study
        spots, card = spots_of(study, drag.ids), self._window.card(next(iter(drag.ids), None))
        if card is None or len(spots) < len(drag.ids):
            return None
        if drop.onto is not None and (tie := self._tie(card, spots, drop)):
            return tie
        if drop.place is None or not editing.can_move(study.scenario, spots, drop.place.zone):
            return None
        move = partial(editing.move, spots=spots, seat=seat_of(drop.place, card), zone=drop.place.zone)
        if drop.onto is None:
            return None if drop.place == drag.source else ("Move", move)
        there = study.spot_of(drop.onto)
        return ("Move", partial(move, index=there.index)) if there and there.zone is not Zone.BATTLEFIELD else None

    def _tie(self, card: CardView, spots: list[Spot], drop: Drop) -> tuple[str, Edit] | None:
        """What dropping it on another card, or on a player, links."""
        assert drop.onto is not None
        study, other = self._window.study, self._window.card(drop.onto)
        target: Target | None = drop.onto if is_player(drop.onto) else study.spot_of(drop.onto)
        if target is None:
            return None
        if card.zone is Zone.STACK:
            is_reordering = other is not None and other.zone is Zone.STACK
            return None if is_reordering else ("Target", partial(editing.set_targets, spots=spots[0], targets=[target]))
        if (host := host_of(study, card, drop)) is not None:
            if card.zone is Zone.BATTLEFIELD:
                return "Attach", partial(editing.attach, spots=spots, to=host)
            return "Attach", partial(_enter_attached, spot=spots[0], seat=card.owner, host=host)
        if isinstance(target, Spot) and target.zone is not Zone.BATTLEFIELD:
            return None
        if card.zone is Zone.EXILE and isinstance(target, Spot):
            return "Exiled with", partial(editing.set_exiled_with, spots=spots, source=target)
        if not card.is_creature:
            return None
        if other and other.attacking is not None and other.controller != card.controller and isinstance(target, Spot):
            return "Block", partial(editing.block, spots=spots, attackers=target)
        if target != card.controller and (other is None or other.can_be_attacked):
            return "Attack", partial(editing.attack, spots=spots, defender=target, names=study.library)
        return None


def spots_of(study: Study, ids: Iterable[int]) -> list[Spot]:
    return list(filter(None, map(study.spot_of, ids)))


def _enter_attached(scenario: Scenario, spot: Spot, seat: int, host: Target) -> Scenario:
    scenario = editing.move(scenario, spot, seat, Zone.BATTLEFIELD)
    return editing.attach(scenario, newest(scenario, seat), host)
