"""The judge's highlights, badges and notes, which follow their cards."""

from collections import Counter

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from app.table.drawing.marks import ring
from app.table.scene import Scene
from app.theme.colors import Theme
from app.theme.fonts import BOLD
from app.theme.shapes import box, grown, overlap, pill, stroke
from app.theme.text import Type
from engine.explain.view import AnnotationView

_BADGE = Type(13, BOLD)
_NOTE = Type(12)
_NOTE_WIDTH = 190
_PAPER, _INK = "#f3e4ff", "#2b1240"


def place_annotations(scene: Scene) -> list[tuple[AnnotationView, QRectF]]:
    """Where each badge and note is. A note takes the spot beside its card that covers least."""
    placed: list[tuple[AnnotationView, QRectF]] = []
    badges: Counter[int | None] = Counter()
    for mark in scene.view.annotations:
        anchor = None if mark.on is None else scene.anchors.get(mark.on)
        if mark.kind == "badge" and anchor:
            width = round(min(80, max(22, _BADGE.width(mark.text) + 12)))
            placed.append((mark, QRectF(anchor.left() - 8 + badges[mark.on], anchor.top() - 15, width, 22)))
            badges[mark.on] += width + 2
        elif mark.kind == "note":
            placed.append((mark, _place_note(scene, mark.text, anchor, [rect for _, rect in placed])))
    return placed


def _rows(text: str) -> tuple[str, ...]:
    return _NOTE.wrap(text, _NOTE_WIDTH, 8)


def _place_note(scene: Scene, text: str, anchor: QRectF | None, placed: list[QRectF]) -> QRectF:
    rows = _rows(text)
    width, height = max(map(_NOTE.width, rows), default=0) + 18, len(rows) * _NOTE.leading + 14
    room = grown(scene.bounds, -14)
    near = (anchor or room).center()
    taken = placed + [spot.rect for spot in scene.cards] + [spot.rect for spot in scene.players]
    taken += [chip.rect for chip in scene.chips]
    corners = [
        (room.left() + (room.width() - width) * x / 7, room.top() + (room.height() - height) * y / 5)
        for x in range(8)
        for y in range(6)
    ]
    if anchor:
        corners += [(anchor.right() + 16, anchor.top()), (anchor.left() - width - 16, anchor.top())]
        corners += [(anchor.left(), anchor.top() - height - 16), (anchor.left(), anchor.bottom() + 16)]

    def cost(rect: QRectF) -> float:
        return overlap(rect, taken) + 6 * QLineF(rect.center(), near).length()

    options = [QRectF(x, y, width, height) for x, y in corners]
    return min([rect for rect in options if scene.bounds.contains(rect)] or options, key=cost)


def paint_annotations(painter: QPainter, scene: Scene, theme: Theme) -> None:
    for mark in scene.view.annotations:
        if mark.kind == "highlight" and mark.on in scene.anchors:
            for margin in (2.5, 6.5):
                ring(painter, scene.anchors[mark.on], theme.annotation, margin, 2)
    for mark, rect in place_annotations(scene):
        if mark.kind == "badge":
            pill(painter, rect, mark.text, _BADGE, theme.panel, theme.annotation, stroke(theme.panel, 1.5))
            continue
        if mark.on in scene.anchors:
            anchor, middle = scene.anchors[mark.on], rect.center()
            x = min(max(middle.x(), anchor.left()), anchor.right())
            y = min(max(middle.y(), anchor.top()), anchor.bottom())
            painter.setPen(stroke(theme.annotation, 1.6))
            painter.drawLine(QLineF(middle.x(), middle.y(), x, y))
            box(painter, QRectF(x - 3.5, y - 3.5, 7, 7), 4, theme.annotation)
        box(painter, rect, 6, _PAPER, stroke(theme.annotation, 1.5))
        _NOTE.draw_lines(painter, _rows(mark.text), rect.left() + 9, rect.top() + 7, _INK)
