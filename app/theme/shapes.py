"""The few shapes that the table and the pictures are made of."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.theme.text import Type

Color = str | QColor
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing


def stroke(color: Color, width: float = 1, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(color), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def box(painter: QPainter, rect: QRectF, radius: float, fill: Color | None = None, pen: QPen | None = None) -> None:
    painter.setPen(Qt.PenStyle.NoPen if pen is None else pen)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    radius = min(radius, rect.height() / 2)
    painter.drawRoundedRect(rect, radius, radius)


def pill(
    painter: QPainter, rect: QRectF, text: str, style: Type, ink: str, fill: Color, pen: QPen | None = None
) -> None:
    box(painter, rect, rect.height() / 2, fill, pen)
    style.draw_centered(painter, text, rect.adjusted(2, 0, -2, 0), ink)


def grown(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


def overlap(rect: QRectF, others: Iterable[QRectF]) -> float:
    """The area of them that it covers."""
    covered = (rect.intersected(other) for other in others if rect.intersects(other))
    return sum(part.width() * part.height() for part in covered)


def flow(widths: list[float], room: float, gap: float) -> list[tuple[float, int]]:
    """Set things left to right in rows `room` wide, and give each one's offset and row."""
    places: list[tuple[float, int]] = []
    x, row = 0.0, 0
    for width in widths:
        if x and x + width > room + 0.01:
            x, row = 0.0, row + 1
        places.append((x, row))
        x += width + gap
    return places
