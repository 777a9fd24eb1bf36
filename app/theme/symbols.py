"""Mana and tap symbols (107.4, 107.5), and a few marks of our own, drawn as outlines."""

import re
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QTransform

from app.theme.fonts import BOLD, font, symbol_font

_INK = "#16130f"
_GENERIC = "#d6d1cc"
_DISCS = {"W": "#fbf3c4", "U": "#a9d8f5", "B": "#b9b0ae", "R": "#f7a58a", "G": "#98d1a9", "!": "#ffd23f"}
_GLYPHS = {
    "W": 0xE600, "U": 0xE601, "B": 0xE602, "R": 0xE603, "G": 0xE604, "C": 0xE904, "S": 0xE619, "P": 0xE618,
    "T": 0xE61A, "Q": 0xE61B, "E": 0xE907, "TK": 0xE9C4, "CHAOS": 0xE61D, "SICK": 0xE96A, "DOWN": 0xE9D6,
    "ATTACK": 0xE921, "BLOCK": 0xE922, "TOKEN": 0xE96D,
}  # fmt: skip
_NAMES = "|".join([*_GLYPHS, r"\d{1,3}", "[XYZ!]"])
SYMBOL = re.compile(rf"\{{((?:{_NAMES})(?:/[WUBRGP]){{0,2}})\}}")
"""Matches a symbol that can be drawn; its group is the name. `{!}` is the mark of an unread line."""


def paint_symbol(painter: QPainter, name: str, rect: QRectF) -> None:
    """Draw the symbol `name`, such as `W`, `2/U` or `G/W/P`, as a disc that fills a square."""
    parts = name.split("/")
    phyrexian = len(parts) > 1 and parts[-1] == "P"
    if phyrexian:
        parts.pop()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_DISCS.get(parts[0], _GENERIC)))
    painter.drawEllipse(rect)
    if len(parts) > 1:
        painter.setBrush(QColor(_DISCS.get(parts[1], _GENERIC)))
        painter.drawPie(rect, 225 * 16, 180 * 16)
    painter.setPen(QPen(QColor(0, 0, 0, 70), 0.6))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(rect)
    size = rect.width()
    shift = QPointF(size, size) * 0.17
    places = (
        [(rect.center(), 0.72)] if len(parts) == 1 else [(rect.center() - shift, 0.4), (rect.center() + shift, 0.4)]
    )
    for part, (center, share) in zip(parts, places, strict=False):
        place = QTransform(size * share, 0, 0, size * share, center.x(), center.y())
        painter.fillPath(place.map(_outline("P" if phyrexian else part)), QColor(_INK))


@cache
def _outline(name: str) -> QPainterPath:
    """The glyph, centred in a square of side 1."""
    if name in _GLYPHS:
        symbols = symbol_font()
        path = symbols.pathForGlyph(symbols.glyphIndexesForString(chr(_GLYPHS[name]))[0])
        share = 1.0
    else:
        path = QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        path.addText(0, 0, font(100, BOLD), name)
        share = 0.82 if len(name) == 1 else 1.0
    box = path.boundingRect()
    scale = share / max(box.width(), box.height())
    return QTransform().scale(scale, scale).translate(-box.center().x(), -box.center().y()).map(path)
