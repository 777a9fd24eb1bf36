"""Arrows between objects and players. Each kind has its own line, so that none is told by colour alone."""

from collections.abc import Iterable, Iterator
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from app.table.drawing.routes import Box, Route, find_routes
from app.table.scene import STACK, Place, Scene
from app.theme.colors import Theme, translucent
from app.theme.shapes import stroke
from engine.terms.zones import TurnStep

Kind = Literal["target", "former", "attack", "block", "attached", "annotation"]

_MOST_ROUTED = 12
"""With more arrows than this, attacks are told by their tags alone, and no arrow looks for a way round."""
_MOST_AVOIDED = 36
_CORNER = 14


def paint_arrows(painter: QPainter, scene: Scene, theme: Theme) -> None:
    links = {
        (kind, _box(scene.anchors[start]), _box(scene.anchors[end])): None
        for kind, start, end in _links(scene)
        if start in scene.anchors and end in scene.anchors and scene.anchors[start] != scene.anchors[end]
    }
    if len(links) > _MOST_ROUTED:
        links = {link: None for link in links if link[0] != "attack"}
    obstacles = tuple(map(_box, _obstacles(scene, links))) if 0 < len(links) <= _MOST_ROUTED else ()
    routes = find_routes(tuple(links), obstacles, _box(scene.bounds))
    for (kind, _, _), route in zip(links, routes, strict=True):
        _paint_arrow(painter, route, kind, theme)


def _obstacles(scene: Scene, links: Iterable[tuple[Kind, Box, Box]]) -> list[QRectF]:
    """On a crowded table each zone's cards count as one block. If an arrow ends in one, there is no way round."""
    rects = [each.rect for each in scene.cards]
    if len(rects) > _MOST_AVOIDED:
        blocks: dict[Place, QRectF] = {}
        for spot in scene.cards:
            blocks[spot.place] = spot.rect.united(blocks.get(spot.place, spot.rect))
        ends = {end for _, *both in links for end in both}
        if any(spot.place != STACK and _box(spot.rect) in ends for spot in scene.cards):
            return []
        rects = [block for place, block in blocks.items() if place != STACK]
        rects += [each.rect for each in scene.cards if each.place == STACK]
    rects += [each.rect for each in scene.players]
    rects += [chip.rect for chip in scene.chips if not isinstance(chip.key, TurnStep) or chip.key is scene.view.step]
    return rects + [label.inked for label in scene.labels if not label.centered]


def _links(scene: Scene) -> Iterator[tuple[Kind, int, int]]:
    blocked = {attacker for spot in scene.cards for attacker in spot.face.card.blocking}
    for spot in scene.cards:
        card = spot.face.card
        yield from (("former", spot.key, target) for target in card.former_targets)
        yield from (("target", spot.key, target) for target in card.targets)
        yield from (("block", spot.key, attacker) for attacker in card.blocking)
        if card.attacking is not None and spot.key not in blocked:
            yield "attack", spot.key, card.attacking
        if card.attached_to is not None and all(card.attached_to != player.key for player in scene.players):
            yield "attached", spot.key, card.attached_to
    for mark in scene.view.annotations:
        if mark.kind == "arrow" and mark.on is not None and mark.to is not None:
            yield "annotation", mark.on, mark.to


def _box(rect: QRectF) -> Box:
    return rect.left(), rect.top(), rect.right(), rect.bottom()


def _path(points: tuple[complex, ...], is_curve: bool) -> QPainterPath:
    path = QPainterPath(_point(points[0]))
    if is_curve:
        path.cubicTo(_point(points[1]), _point(points[2]), _point(points[3]))
        return path
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        ends = [corner + way * min(0.5, _CORNER / (abs(way) or 1)) for way in (before - corner, after - corner)]
        path.lineTo(_point(ends[0]))
        path.quadTo(_point(corner), _point(ends[1]))
    path.lineTo(_point(points[-1]))
    return path


def _paint_arrow(painter: QPainter, route: Route, kind: Kind, theme: Theme) -> None:
    color, width, style = {
        "target": (theme.accent_line, 2.6, Qt.PenStyle.SolidLine),
        "former": (theme.muted, 2.0, Qt.PenStyle.DotLine),
        "attack": (theme.danger, 2.4, Qt.PenStyle.DashLine),
        "block": (theme.info, 2.6, Qt.PenStyle.SolidLine),
        "attached": (theme.muted, 2.0, Qt.PenStyle.SolidLine),
        "annotation": (theme.annotation, 4.0, Qt.PenStyle.SolidLine),
    }[kind]
    source, (second, goal) = route.points[0], route.points[-2:]
    heading = (goal - second) / (abs(goal - second) or 1)
    head = 0 if kind in ("block", "attached") else min(width * 4.6, max(8, abs(goal - source) * 0.6))
    shaft = goal - heading * min(head, abs(goal - second)) * 0.8
    path = _path((*route.points[:-1], shaft), route.is_curve)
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
