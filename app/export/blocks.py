"""Measured pieces of a picture, and the ways to put them together."""

from collections.abc import Callable, Iterable

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from app.theme.shapes import box, pill
from app.theme.text import Type


@frozen
class Block:
    """Something of known height that paints itself from the origin."""

    height: float
    paint: Callable[[QPainter], None]

    def paint_at(self, painter: QPainter, x: float, y: float) -> None:
        painter.save()
        painter.translate(x, y)
        self.paint(painter)
        painter.restore()


def space(height: float) -> Block:
    return Block(height, lambda painter: None)


def placed(*parts: tuple[Block, float, float]) -> Block:
    """Blocks, each at its own x and y."""

    def paint(painter: QPainter) -> None:
        for block, x, y in parts:
            block.paint_at(painter, x, y)

    return Block(max((y + block.height for block, _, y in parts), default=0), paint)


def column(blocks: Iterable[Block], gap: float = 0) -> Block:
    parts: list[tuple[Block, float, float]] = []
    y = 0.0
    for block in blocks:
        if block.height:
            parts.append((block, 0, y))
            y += block.height + gap
    return placed(*parts)


def words(text: str, style: Type, color: str, width: float) -> Block:
    rows = style.wrap(text, width)
    return Block(len(rows) * style.leading, lambda painter: style.draw_lines(painter, rows, 0, 0, color))


def label(text: str, style: Type, ink: str, fill: str, width: float, height: float) -> Block:
    return Block(height, lambda painter: pill(painter, QRectF(0, 0, width, height), text, style, ink, fill))


def plate(width: float, height: float, fill: str, radius: float = 0, pen: QPen | None = None) -> Block:
    return Block(height, lambda painter: box(painter, QRectF(0, 0, width, height), radius, fill, pen))
