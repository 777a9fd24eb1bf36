"""Fits piles into a rectangle, as large as they can be. What would be too small to tell apart goes on further pages."""

import math
from collections.abc import Mapping

from attrs import evolve, field, frozen
from PySide6.QtCore import QRectF

from app.table.card import is_miniature, shows_all_text
from app.table.layout.piles import Pile
from app.table.scene import LOW_CARD, CardSpot, Chip, NextPage, Place, Scene, count_width

_WIDEST, _NARROWEST, _LOWEST = 168, 72, 19
_TEXT_WIDTHS = range(120, 313, 24)
"""Those that a card may take for the sake of its text, if it is one of few."""
_FEW = 12
_MINIATURE = 28, 21
"""The least width and height of a permanent."""
_SHAPE = 1.24
_HALVED_FROM = 104
"""In cells this high, plain lands lie two to a cell."""


@frozen
class Arrangement:
    """How the judge has arranged the table. None of it is part of the game."""

    zoom: float = 1
    opened: Place | None = None
    pages: Mapping[Place, int] = field(factory=dict)
    apart: frozenset[int] = frozenset()
    """Objects that are kept out of piles."""


@frozen
class Cell:
    width: float
    height: float
    gap: float
    follows_text: bool = False
    """The cards of a row share its width by how much they have to say."""

    def columns(self, rect: QRectF) -> int:
        return max(1, int((rect.width() + self.gap + 0.01) // (self.width + self.gap)))

    def rows(self, rect: QRectF) -> int:
        return max(1, int((rect.height() + self.gap + 0.01) // (self.height + self.gap)))


def best_cell(piles: list[Pile], rect: QRectF, zoom: float = 1, *, miniatures: bool = False) -> Cell:
    """Many cards become title bars, or with `miniatures` keep the shape of cards."""
    small = sum(pile.is_small for pile in piles)
    cell = _largest(len(piles) - small // 2, rect, miniatures)
    if cell.height < _HALVED_FROM:
        cell = _largest(len(piles), rect, miniatures)
    if zoom == 1:
        is_roomy = len(piles) <= _FEW and cell.width >= _TEXT_WIDTHS[0] and cell.height >= LOW_CARD
        return evolve(cell, follows_text=is_roomy)
    width = min(rect.width(), max(_MINIATURE[0] if miniatures else _NARROWEST, cell.width * zoom))
    # A title bar grows faster in height, so that zooming in brings its text back.
    height = cell.height * zoom ** (2 if cell.height < cell.width / 2 and zoom > 1 and not miniatures else 1)
    height = max(_LOWEST, min(rect.height(), height, width * _SHAPE))
    zoomed = Cell(width // 1, height // 1, max(cell.gap, 7 if height >= 44 else 3))
    if zoomed.columns(rect) * zoomed.rows(rect) >= len(piles):
        return zoomed
    # Pages are filled, but for a margin that holds the button.
    width = (rect.width() + zoomed.gap) / zoomed.columns(rect) - zoomed.gap
    height = (rect.height() - 10 + zoomed.gap) / zoomed.rows(rect) - zoomed.gap
    return Cell(width // 1, max(_LOWEST, min(height, width * _SHAPE)) // 1, zoomed.gap)


def _largest(count: int, rect: QRectF, miniatures: bool) -> Cell:
    """Sizes come in steps, so that one more card seldom changes all the others."""
    narrowest, lowest = _MINIATURE if miniatures else (_NARROWEST, _LOWEST)
    columns = max(1, int((rect.width() + 3) // (_NARROWEST + 3)))
    best = Cell(max(1, min(_WIDEST, (rect.width() + 3) // columns - 3)), _LOWEST, 3)
    best, best_use = Cell(44, 28, 2) if miniatures else best, 0.0
    for rows in range(1, min(count, int(rect.height() // lowest)) + 1):
        columns = math.ceil(count / rows)
        pitch = min(rect.height() / rows, rect.width() / columns)
        gap = 12 if pitch >= 90 else 7 if pitch >= 54 else 3 if pitch >= 36 or not miniatures else 2
        width = min(_WIDEST, (rect.width() + gap) / columns - gap)
        width -= width % (4 if width >= _NARROWEST else 1)
        height = min(width * _SHAPE, (rect.height() + gap) / rows - gap) // 1
        # Width beyond a few times the height shows no more of a card.
        useful = min(width, max(0 if miniatures else 96, height * 2))
        useful *= height * min(useful if miniatures else width, 110)
        if width >= narrowest and height >= lowest and useful > best_use:
            best, best_use = Cell(width, height, gap), useful
    return best


def is_legible(piles: list[Pile], rect: QRectF) -> bool:
    """Whether they fit there with all of their text."""
    cell = best_cell(piles, rect)
    groups = _share_cells(piles, cell)
    return all(_is_whole(group, width, cell) for group, width in zip(groups, _widths(groups, cell, rect), strict=True))


def _is_whole(group: list[Pile], width: float, cell: Cell) -> bool:
    return group[0].is_small or shows_all_text(group[0].face(width, cell.height))


def _widths(groups: list[list[Pile]], cell: Cell, rect: QRectF) -> list[float]:
    if not cell.follows_text:
        return [cell.width] * len(groups)
    columns = cell.columns(rect)
    rows = (groups[at : at + columns] for at in range(0, len(groups), columns))
    return [width for row in rows for width in _row_widths(row, cell, rect.width() - cell.gap * (len(row) - 1))]


def _row_widths(row: list[list[Pile]], cell: Cell, room: float) -> list[float]:
    """Those with little to say narrow first, and then those with the most."""
    sizes = sorted({cell.width, *_TEXT_WIDTHS})
    needs = [next((width for width in sizes if _is_whole(group, width, cell)), sizes[-1]) for group in row]
    for least in range(int(cell.width), _TEXT_WIDTHS[0] - 1, -4):
        if sum(widths := [max(need, least) for need in needs]) <= room:
            return widths
    for most in range(_TEXT_WIDTHS[-1], int(cell.width), -4):
        if sum(widths := [min(need, most) for need in needs]) <= room:
            return widths
    return [cell.width] * len(row)


def add_grid(
    scene: Scene, place: Place, piles: list[Pile], rect: QRectF, cell: Cell, page: int = 0, *, upwards: bool = False
) -> None:
    """Rows run down from the top, or `upwards` from the bottom."""
    columns = cell.columns(rect)
    room = columns * cell.rows(rect)
    groups = _share_cells(piles, cell)

    def cell_rect(index: int) -> QRectF:
        row, column = divmod(index, columns)
        down = row * (cell.height + cell.gap)
        top = rect.bottom() - cell.height - down if upwards else rect.top() + down
        return QRectF(round(rect.left() + column * (cell.width + cell.gap)), round(top), cell.width, cell.height)

    if len(groups) > room:
        upwards = False
        last = cell_rect(room - 1)
        if room == 1 or cell.height > 60 or cell.width < _NARROWEST:
            button = QRectF(rect.right() - 78, rect.bottom() - 8, 78, 18)
        else:
            button, room = QRectF(last.left(), last.top(), last.width(), min(last.height(), 22)), room - 1
        groups = _turn_to(scene, place, [groups[at : at + room] for at in range(0, len(groups), room)], page, button)
    widths = _widths(groups, cell, rect)
    for index, group in enumerate(groups):
        for order, pile in enumerate(group):
            spot = cell_rect(index)
            spot.translate(sum(width - cell.width for width in widths[index - index % columns : index]), 0)
            spot.setWidth(widths[index])
            if _is_halved(pile, cell):
                height = (cell.height - cell.gap) // 2
                spot = QRectF(spot.left(), spot.top() if order else spot.bottom() - height, spot.width(), height)
            face = pile.face(spot.width(), spot.height())
            if len(pile.ids) > 1 and spot.height() < LOW_CARD and not is_miniature(face):
                face = evolve(face, width=face.width - count_width(len(pile.ids)))
            elif len(pile.ids) > 1:
                face = evolve(face, covered=count_width(len(pile.ids)) - 9)
            scene.add_card(CardSpot(spot, face, pile.ids, place))


def _is_halved(pile: Pile, cell: Cell) -> bool:
    return cell.height >= _HALVED_FROM and pile.is_small


def _share_cells(piles: list[Pile], cell: Cell) -> list[list[Pile]]:
    groups: list[list[Pile]] = []
    half_full: list[Pile] | None = None
    for pile in piles:
        if _is_halved(pile, cell) and half_full:
            half_full.append(pile)
            half_full = None
        else:
            groups.append([pile])
            if _is_halved(pile, cell):
                half_full = groups[-1]
    return groups


def _turn_to(scene: Scene, place: Place, pages: list[list[list[Pile]]], page: int, button: QRectF) -> list[list[Pile]]:
    """Add the button that turns the page, and give the page that shows."""
    ids = [{id for group in each for pile in group for id in pile.ids} for each in pages]
    page %= len(pages)
    hidden = set().union(*ids) - ids[page]
    scene.pages[place] = ids
    scene.anchors.update(dict.fromkeys(hidden, button))
    hint = f"Page {page + 1} of {len(pages)}. Click or scroll for the next."
    scene.chips.append(Chip(button, f"{len(hidden)} more ›", NextPage(place), "current", hint))
    return pages[page]
