"""Arrows between objects and players. Each kind has its own line, so that none is told by colour alone."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from app.table.scene import Scene
from app.theme.colors import Theme, translucent
from app.theme.shapes import stroke

Kind = Literal["target", "former", "attack", "block", "attached", "annotation"]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Curve = tuple[complex, complex, complex, complex]

_MOST_ROUTED = 12
"""With more arrows than this, attacks are told by their tags alone, and no arrow looks for a way round."""
_SAMPLES = [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (n / 18 for n in range(1, 19))]


def paint_arrows(painter: QPainter, scene: Scene, theme: Theme) -> None:
    links = {
        (kind, _box(scene.anchors[start]), _box(scene.anchors[end])): None
        for kind, start, end in _links(scene)
        if start in scene.anchors and end in scene.anchors and scene.anchors[start] != scene.anchors[end]
    }
    if len(links) > _MOST_ROUTED:
        links = {link: None for link in links if link[0] != "attack"}
    rects = [each.rect for each in scene.cards] + [each.rect for each in scene.players] if links else []
    is_sparse = len(links) <= _MOST_ROUTED and len(rects) <= 40
    obstacles = tuple(map(_box, rects + [chip.rect for chip in scene.chips[:40]])) if is_sparse else ()
    for kind, start, end in links:
        paint_arrow(painter, _route(start, end, obstacles, _box(scene.bounds)), kind, theme)


def _links(scene: Scene) -> Iterator[tuple[Kind, int, int]]:
    for spot in scene.cards:
        card = spot.face.card
        yield from (("former", spot.key, target) for target in card.former_targets)
        yield from (("target", spot.key, target) for target in card.targets)
        yield from (("block", spot.key, attacker) for attacker in card.blocking)
        if card.attacking is not None:
            yield "attack", spot.key, card.attacking
        if card.attached_to is not None and all(card.attached_to != player.key for player in scene.players):
            yield "attached", spot.key, card.attached_to
    for mark in scene.view.annotations:
        if mark.kind == "arrow" and mark.on is not None and mark.to is not None:
            yield "annotation", mark.on, mark.to


def _box(rect: QRectF) -> Box:
    return rect.left(), rect.top(), rect.right(), rect.bottom()


def _ports(box: Box) -> list[tuple[complex, complex]]:
    """The middle of each side, and the direction that leads away from it."""
    left, top, right, bottom = box
    x, y = (left + right) / 2, (top + bottom) / 2
    return [
        (complex(left - 1, y), -1),
        (complex(right + 1, y), 1),
        (complex(x, top - 1), -1j),
        (complex(x, bottom + 1), 1j),
    ]


@lru_cache(maxsize=256)
def _route(start: Box, end: Box, obstacles: tuple[Box, ...], bounds: Box) -> Curve:
    """The short curve that covers least of the cards."""
    curves = [
        (source, source + out * reach, goal + back * reach, goal)
        for (source, out), (goal, back) in product(_ports(start), _ports(end))
        for reach in {min(160, abs(goal - source) * share) for share in ((0.2, 0.45) if obstacles else (0.35,))}
    ]
    best, least = curves[0], float("inf")
    for curve in sorted(curves, key=lambda each: abs(each[3] - each[0])):
        cost, last = 0.0, curve[0]
        for a, b, c, d in _SAMPLES:
            point = a * curve[0] + b * curve[1] + c * curve[2] + d * curve[3]
            x, y = point.real, point.imag
            if not (bounds[0] <= x <= bounds[2] and bounds[1] <= y <= bounds[3]):
                weight = 40
            else:
                boxes = (start, end, *obstacles)
                weight = 1 + 6 * sum(left < x < right and top < y < bottom for left, top, right, bottom in boxes)
            cost, last = cost + abs(point - last) * weight, point
            if cost >= least:
                break
        else:
            best, least = curve, cost
    return best


def paint_arrow(painter: QPainter, curve: Curve, kind: Kind, theme: Theme) -> None:
    color, width, style = {
        "target": (theme.accent_text, 2.6, Qt.PenStyle.SolidLine),
        "former": (theme.muted, 2.0, Qt.PenStyle.DotLine),
        "attack": (theme.danger, 2.4, Qt.PenStyle.DashLine),
        "block": (theme.info, 2.6, Qt.PenStyle.SolidLine),
        "attached": (theme.muted, 2.0, Qt.PenStyle.SolidLine),
        "annotation": (theme.annotation, 4.0, Qt.PenStyle.SolidLine),
    }[kind]
    source, first, second, goal = curve
    heading = (goal - second) / (abs(goal - second) or 1)
    head = 0 if kind in ("block", "attached") else min(width * 4.6, max(7, abs(goal - source) * 0.6))
    path = QPainterPath(_point(source))
    path.cubicTo(_point(first), _point(second - heading * head), _point(goal - heading * head))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for pen in (stroke(translucent(theme.panel, 0.55), width + 2.5), stroke(color, width, style)):
        painter.setPen(pen)
        painter.drawPath(path)
    painter.setBrush(QColor(color))
    painter.setPen(stroke(color, 4 if kind == "block" else 1))
    if kind == "block":
        painter.drawLine(_point(goal - heading * (2 + 9j)), _point(goal - heading * (2 - 9j)))
    elif kind == "attached":
        for end in (source, goal):
            painter.drawEllipse(_point(end), 3, 3)
    else:
        corners = (goal, goal - heading * head * (1 + 0.45j), goal - heading * head * (1 - 0.45j))
        painter.drawPolygon(QPolygonF([_point(corner) for corner in corners]))


def _point(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)
