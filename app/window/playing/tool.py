"""The table in Play: a drag casts, plays a land, attacks or blocks, and any other is the judge's move."""

from collections.abc import Callable
from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QMenu

from app.phrasing import short
from app.table import STACK, Drag, Drop
from app.window.commands import submenu
from app.window.main import Window
from app.window.playing.judging import Judging
from app.window.playing.moves import Moves
from app.window.playing.verdicts import Verdict, Verdicts
from app.window.tool import Highlights, Tool
from engine.abilities.node import walk
from engine.abilities.selectors import Target
from engine.explain.view import CardView
from engine.model.actions import MoveCard
from engine.model.objects import is_player
from engine.rules.casting.spells import spell_effect
from engine.scenario import editing
from engine.scenario.playing import step_for
from engine.terms.zones import Zone


class PlayTool(Tool):
    def __init__(self, window: Window, moves: Moves, judging: Judging) -> None:
        self._window, self._moves, self._judging = window, moves, judging
        self.verdicts = Verdicts(window, moves)
        window.menus.card.append(self._add_entries)

    @property
    def is_active(self) -> bool:
        return self._window.study.playing

    def highlights(self) -> Highlights:
        return Highlights(playable=self.verdicts.playable)

    def explain(self, id: int) -> str:
        verdicts = [] if is_player(id) else self.verdicts.about(id)
        return "\n".join(f"{short(each.offer.label)}: {each.why_not}" for each in verdicts[:4] if each.why_not)

    def double_click(self, id: int) -> bool:
        card = self._window.card(id)
        if card is None or self._window.study.question:
            return False
        verdicts, combat = self.verdicts.about(id), self._combat_verb(card)
        if combat and all(each.why_not for each in verdicts):
            self._declare(combat, card)
        elif verdicts and not combat:
            self._take_one(id, verdicts)
        else:
            self._pop_up(id, partial(self._add_entries, card=card))
        return True

    def accepts(self, drag: Drag, drop: Drop) -> bool:
        if not drag.ids:
            return drop == Drop(STACK) and self._moves.acting_place is not None
        cards = list(filter(None, map(self._window.card, drag.ids)))
        if not cards or not self._judging.can_override:
            return False
        if self._fight(cards[0], drop) or (len(cards) == 1 and self._casts_at(cards[0], drop)):
            return True
        if drop.onto is not None or drop.place is None or drop.place == drag.source:
            return False
        if drop.place == STACK:
            return len(cards) == 1 and bool(self.verdicts.about(cards[0].id))
        is_own = drop.place.zone is Zone.BATTLEFIELD or all(card.owner == drop.place.player for card in cards)
        return is_own and all(_can_move(card, drop.place.zone) for card in cards)

    def drop(self, drag: Drag, drop: Drop) -> None:
        if not drag.ids:
            self._window.pop_up(partial(self._add_casters, name=str(drag.payload)), self._window.pointer)
            return
        cards = list(filter(None, map(self._window.card, drag.ids)))
        verdicts = self.verdicts.about(cards[0].id)
        if fight := self._fight(cards[0], drop):
            self._moves.declare(fight[0], tuple((card.id, fight[1]) for card in cards))
        elif len(cards) == 1 and (casts := self._casts_at(cards[0], drop)):
            self._take_one(cards[0].id, casts)
        elif drop.place == STACK:
            self._take_one(cards[0].id, [each for each in verdicts if each.offer.step.verb != "play"] or verdicts)
        elif drop.place and drop.place.player is not None:
            plays = [each for each in verdicts if each.offer.step.verb == "play"]
            plays = [each for each in plays if cards[0].zone is Zone.HAND or not each.why_not]
            if plays and len(cards) == 1 and (drop.place.zone, drop.place.player) == (Zone.BATTLEFIELD, cards[0].owner):
                self._take_one(cards[0].id, plays)
            else:
                move_cards(self._judging, cards, drop.place.zone, drop.place.player)

    def _fight(self, card: CardView, drop: Drop) -> tuple[str, int] | None:
        """The verb and the other party, if a creature is dropped on what it could attack or block."""
        if not card.is_creature or self._window.study.question:
            return None
        if drop.onto is None and drop.place and drop.place.zone is not Zone.BATTLEFIELD:
            return None
        aim = drop.aim
        if (other := self._window.card(aim)) is None:
            return ("attack", aim) if aim is not None and aim != card.controller else None
        if other.attacking is not None and other.controller != card.controller:
            return "block", other.id
        return ("attack", other.id) if other.can_be_attacked else None

    def _casts_at(self, card: CardView, drop: Drop) -> list[Verdict]:
        """The ways to cast it, if a spell with a target is dropped from a hand on a permanent or a player."""
        references, aim = self._moves.references, drop.onto
        if references is None or aim is None or card.zone is not Zone.HAND or card.id not in references.state.objects:
            return []
        is_there = is_player(aim) or aim in references.state.zone(Zone.BATTLEFIELD)
        if not is_there or not any(isinstance(node, Target) for node in walk(spell_effect(references.world[card.id]))):
            return []
        casts = (each for each in self.verdicts.about(card.id) if each.offer.step.verb == "cast")
        targets = (references.to(aim),)
        return [evolve(each, offer=evolve(each.offer, step=evolve(each.offer.step, targets=targets))) for each in casts]

    def _combat_verb(self, card: CardView) -> str:
        state = self._window.study.state
        verb = "attack" if card.controller in state.active_players else "block"
        return verb if card.is_creature and not state.stack and card.id in self._moves.can_declare(verb) else ""

    def _declare(self, verb: str, card: CardView) -> None:
        self._moves.declare(verb)
        self._window.table.clicked.emit(card.id)

    def _take_one(self, id: int, verdicts: list[Verdict]) -> None:
        """The one that is legal, else the judge's pick. If none is, trying the first tells why."""
        legal = [each for each in verdicts if not each.why_not] or verdicts
        if len(legal) == 1:
            self._moves.act(legal[0].offer.step)
        else:
            self._pop_up(id, partial(self._add_verdicts, verdicts=verdicts))

    def _pop_up(self, id: int, fill: Callable[[QMenu], object]) -> None:
        table = self._window.table
        self._window.pop_up(fill, table.mapToGlobal(table.point_of(id)))

    def _add_entries(self, menu: QMenu, card: CardView) -> None:
        if self.is_active and self._moves.acting_place is not None and not self._window.study.question:
            self._add_verdicts(menu, self.verdicts.about(card.id))
            if verb := self._combat_verb(card):
                self._window.commands.entry(menu, verb.capitalize(), partial(self._declare, verb, card))

    def _add_verdicts(self, menu: QMenu, verdicts: list[Verdict]) -> None:
        entry = self._window.commands.entry
        for each in verdicts:
            entry(menu, short(each.offer.label), partial(self._moves.act, each.offer.step), why_not=each.why_not)
        if refused := [each.offer for each in verdicts if each.why_not]:
            anyway = submenu(menu, "Try anyway")
            for offer in refused:
                entry(anyway, short(offer.label), partial(self._moves.act, offer.step))

    def _add_casters(self, menu: QMenu, name: str) -> None:
        for seat, player in enumerate(self._window.study.scenario.players):
            self._window.commands.entry(menu, f"{player.name} casts {name}", partial(self._cast_new, name, seat))

    def _cast_new(self, name: str, seat: int) -> None:
        """It was in that player's hand all along."""
        study = self._window.study
        study.edit(f"Add {name}", lambda scenario: editing.add(scenario, name, seat, Zone.HAND))
        hand = (spot for spot in study.played.spots if (spot.seat, spot.zone) == (seat, Zone.HAND))
        card = study.played.spots[max(hand, key=lambda spot: spot.index)]
        for id in (plain.id for plain in study.state.objects.values() if plain.card == card):
            if verdicts := self.verdicts.about(id):
                self._take_one(id, verdicts)


def move_cards(judging: Judging, cards: list[CardView], zone: Zone, seat: int | None = None) -> None:
    for card in cards:
        judging.override(partial(step_for, MoveCard(card.owner if seat is None else seat, card.id, zone)), card.id)


def _can_move(card: CardView, zone: Zone) -> bool:
    stays = zone is Zone.BATTLEFIELD and card.zone is zone
    return card.kind in ("card", "token", "copy") and zone.admits(card.types) and not stays
