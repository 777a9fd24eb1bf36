"""Lays out one moment for a picture: only the cards that matter, each with all of its text."""

from attrs import evolve
from PySide6.QtCore import QRectF

from app.export.content import Panel
from app.export.focus import shown_ids, shown_zones
from app.table.card import natural_height
from app.table.layout.piles import Pile, Piler
from app.table.layout.seat import facts
from app.table.scene import CHIP, STACK, CardSpot, Chip, Label, Place, PlayerSpot, Scene
from app.theme.fonts import BOLD
from app.theme.shapes import flow
from app.theme.text import Type
from engine.explain.view import TableView
from engine.terms.zones import Zone

_PADDING, _GAP = 14, 14
_STACK_WIDTH = 204
_CARD_WIDTH = 154
"""The least; cards widen to fill their row."""
_TALL = 260
"""Beyond this height, cards take whatever width their row has left."""
_TEXT_SIZE = 13
_HEADING = Type(11, BOLD)
_SMALL = Type(12)


def lettered_notes(view: TableView) -> tuple[TableView, list[tuple[str, str]]]:
    """Notes would cover cards, so each leaves a letter on its card and is set under the board."""
    marks = []
    notes: list[tuple[str, str]] = []
    for mark in view.annotations:
        if mark.kind == "note":
            notes.append((chr(ord("A") + len(notes) % 26) if mark.on is not None else "", mark.text))
            marks.append(evolve(mark, kind="badge", text=notes[-1][0]))
        else:
            marks.append(mark)
    return evolve(view, annotations=tuple(marks)), notes


def lay_out_board(panel: Panel, width: float) -> Scene:
    """The stack is beside the players if there is room, and above them if not. The first player is lowest."""
    view, shown = panel.view, shown_ids(panel)
    board = _Board(Scene(view, QRectF()), Piler(view), shown)
    has_stack = bool(view.stack or view.waiting_triggers)
    is_beside = has_stack and width >= 600
    top = board.add_stack(0, width) + 8 if has_stack and not is_beside else 0
    seats_width = width - (_STACK_WIDTH + 8) * is_beside
    for index in (*range(1, len(view.players)), 0) if view.players else ():
        top = board.add_seat(index, top, seats_width) + 8
    bottom = max(0, top - 8)
    if is_beside:
        last_seat = board.scene.panels[-1:]
        bottom = max(bottom, board.add_stack(width - _STACK_WIDTH, _STACK_WIDTH))
        for rect in (*last_seat, board.scene.panels[-1]):
            rect.setBottom(bottom)
    board.scene.bounds = QRectF(0, 0, width, bottom)
    return board.scene


class _Board:
    def __init__(self, scene: Scene, piler: Piler, shown: set[int]) -> None:
        self.scene, self.piler = scene, piler
        self.seats = [
            [
                (Place(zone, player.id), pile)
                for zone, cards in shown_zones(player, shown).items()
                for pile in piler.zone(zone, cards)
            ]
            for player in scene.view.players
        ]

    def add_seat(self, index: int, top: float, width: float) -> float:
        """Give the height at which it ends."""
        room = width - 2 * _PADDING
        bottom = self._add_player(index, top + _PADDING, room)
        piles = self.seats[index]
        most = int((room + _GAP) // (_CARD_WIDTH + _GAP))
        # With few cards, all are wider.
        columns = max(min(2, most), most - 1, min(most, max(map(len, self.seats))))
        faces = (pile.face(_card_width(room, columns), 0, _TEXT_SIZE) for _, pile in piles)
        if len(piles) < columns and any(natural_height(face) > _TALL for face in faces):
            columns = max(2, len(piles))
        bottom = self._add_cards(piles, QRectF(_PADDING, bottom, room, 0), columns, 18) + _PADDING
        self.scene.panels.append(QRectF(0, top, width, bottom - top))
        return bottom

    def _add_player(self, index: int, top: float, room: float) -> float:
        view = self.scene.view
        player = view.players[index]
        has_priority = view.priority == player.id
        width = min(room, 170 + 60 * has_priority + 70 * bool(player.mana) + 5 * max(0, len(player.name) - 8))
        self.scene.add_player(PlayerSpot(QRectF(_PADDING, top, width, 32), player, index, has_priority))
        texts = facts(player)
        widths = [min(room, CHIP.width(text) + 20) for text in texts]
        places = flow([width + 24, *widths], room, 6)
        for number, (text, (x, row)) in enumerate(zip(texts, places[1:], strict=True)):
            rect = QRectF(_PADDING + x, top + 5 + row * 32, widths[number], 22)
            self.scene.chips.append(Chip(rect, text, tone="fact"))
        return top + 32 * (places[-1][1] + 1)

    def _add_cards(self, piles: list[tuple[Place, Pile]], room: QRectF, columns: int, row_gap: float) -> float:
        """Cards off the battlefield are headed by their zone."""
        width = _card_width(room.width(), columns)
        bottom = room.top()
        for start in range(0, len(piles), columns):
            row = piles[start : start + columns]
            headed = [place.zone not in (Zone.BATTLEFIELD, Zone.STACK) for place, _ in row]
            top = bottom + (row_gap if start else 18)
            heights = [
                natural_height(pile.face(width, 0, _TEXT_SIZE)) + 20 * headed[at] for at, (_, pile) in enumerate(row)
            ]
            bottom = top + max(84, *heights)
            for column, (place, pile) in enumerate(row):
                rect = QRectF(room.left() + column * (width + _GAP), top, width, bottom - top)
                if headed[column]:
                    self.scene.labels.append(
                        Label(QRectF(rect.left() + 8, top, width - 8, 14), f"IN {place.zone.upper()}", _HEADING)
                    )
                    rect.setTop(top + 20)
                elif pile.is_small:
                    rect.setTop(bottom - max(84, heights[column]))
                self.scene.add_card(CardSpot(rect, pile.face(width, rect.height(), _TEXT_SIZE), pile.ids, place))
        return bottom

    def add_stack(self, left: float, width: float) -> float:
        view = self.scene.view
        x, room = left + _PADDING, width - 2 * _PADDING
        self.scene.labels.append(
            Label(QRectF(x, 10, room, 14), "STACK · TOP FIRST" if view.stack else "STACK · EMPTY", _HEADING)
        )
        bottom = self._add_cards(
            [(STACK, pile) for pile in self.piler.singles(view.stack)], QRectF(x, 18, room, 0), 1, 28
        )
        if view.waiting_triggers:
            self.scene.labels.append(
                Label(QRectF(x, bottom + 16, room, 14), "TRIGGERS WAITING", _HEADING, "accent_text")
            )
            bottom += 34
        for row in (row for text in view.waiting_triggers for row in _SMALL.wrap(f"• {text}", room)):
            self.scene.labels.append(Label(QRectF(x, bottom, room, _SMALL.leading), row, _SMALL, "text"))
            bottom += _SMALL.leading
        self.scene.panels.append(QRectF(left, 0, width, bottom + _PADDING))
        return bottom + _PADDING


def _card_width(room: float, columns: int) -> float:
    return (room + _GAP) // columns - _GAP
