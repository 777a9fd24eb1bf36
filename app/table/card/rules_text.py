"""A card's text box: lost lines struck out, gained lines marked with a plus, unread lines with a warning."""

import re
from functools import lru_cache
from itertools import groupby

from attrs import evolve, frozen
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from app.theme.fonts import REGULAR, SEMIBOLD
from app.theme.shapes import box, stroke
from app.theme.text import Type
from engine.explain.view import LineView

INK = "#1b1f27"
CHANGED = "#fbd788"
SMALLEST = 10
_INKS = {
    "printed": INK,
    "gained": "#5c3800",
    "lost": "#5f6673",
    "unread": "#8a1f14",
    "heading": INK,
    "aside": "#555c69",
}
_AS_PRINTED = ("printed", "heading", "aside")
_KEYWORD = re.compile(r"[A-Z][a-z ]+")
_MARKS = {"gained": "+ ", "unread": "{!} "}


@frozen
class Paragraph:
    rows: tuple[str, ...]
    style: Type
    status: str
    is_cut: bool = False

    @property
    def height(self) -> float:
        """With the space that follows it."""
        return len(self.rows) * self.style.leading + _gap(self.style)


def _gap(style: Type) -> float:
    return round(style.size * 0.3)


@lru_cache(maxsize=2048)
def set_text(lines: tuple[LineView, ...], width: float, size: int) -> tuple[Paragraph, ...]:
    """Set the lines in full. An unread line says where reading stopped."""
    paragraphs = []
    for line in lines:
        weight = SEMIBOLD if line.status in ("gained", "heading") else REGULAR
        style = Type(size, weight, italic=line.text.startswith("(") or line.status == "aside")
        text = _MARKS.get(line.status, "") + line.text
        if line.status == "unread" and line.stopped_at:
            text += f" [stopped at “{line.stopped_at}”]"
        paragraphs.append(Paragraph(style.wrap(text, width), style, line.status))
    return tuple(paragraphs)


def height_of(paragraphs: tuple[Paragraph, ...]) -> float:
    return sum(paragraph.height for paragraph in paragraphs)


def fit_text(lines: tuple[LineView, ...], width: float, height: float, largest: int) -> tuple[Paragraph, ...]:
    """Set the lines as large as fits. Below a legible size, shorten the longest ones instead."""
    if height_of(set_text(lines, width, largest)) > height:
        lines = _with_keywords_joined(lines)
    for size in range(largest, min(largest, SMALLEST) - 1, -1):
        paragraphs = set_text(lines, width, size)
        excess = height_of(paragraphs) - _gap(Type(size)) / 2 - height
        if excess <= 0:
            return paragraphs
    kept = [len(paragraph.rows) for paragraph in paragraphs]
    # Printed lines are dropped before changed ones, which are what a ruling is about.
    order = sorted(range(len(kept)), key=lambda index: (paragraphs[index].status not in _AS_PRINTED, -index))
    asides = [index for index in order if paragraphs[index].status == "aside"]
    while excess > 0 and any(kept):
        longest = max([index for index in asides if kept[index]] or order, key=kept.__getitem__)
        kept[longest] -= 1
        excess -= paragraphs[longest].style.leading + (0 if kept[longest] else _gap(paragraphs[longest].style))
    shown = [
        _cut(each, count, width, count < len(each.rows)) for each, count in zip(paragraphs, kept, strict=True) if count
    ]
    if shown and len(shown) < len(paragraphs):
        shown[-1] = _cut(shown[-1], len(shown[-1].rows), width, True)
    return tuple(shown)


def _with_keywords_joined(lines: tuple[LineView, ...]) -> tuple[LineView, ...]:
    """Keywords that follow one another share a line, as they do in print."""
    joined: list[LineView] = []
    for (status, are_keywords), run in groupby(lines, lambda line: (line.status, bool(_KEYWORD.fullmatch(line.text)))):
        if are_keywords and status in ("printed", "gained", "lost"):
            first, *others = run
            words = (each.text[0].lower() + each.text[1:] for each in others)
            joined.append(evolve(first, text=", ".join((first.text, *words))))
        else:
            joined += run
    return tuple(joined)


def _cut(paragraph: Paragraph, count: int, width: float, more: bool) -> Paragraph:
    *rows, last = paragraph.rows[:count]
    if more and not last.endswith("…"):
        last = paragraph.style.elide(last + " …", width)
    return evolve(paragraph, rows=(*rows, last), is_cut=more)


def paint_text(painter: QPainter, paragraphs: tuple[Paragraph, ...], x: float, top: float) -> None:
    for paragraph in paragraphs:
        style, ink = paragraph.style, _INKS[paragraph.status]
        for index, row in enumerate(paragraph.rows):
            middle = top + (index + 0.5) * style.leading
            if paragraph.status == "gained":
                highlight(painter, x, middle, style.width(row), style.leading)
            style.draw(painter, row, x, middle, ink)
            if paragraph.status == "lost":
                painter.setPen(stroke(ink, style.size / 13))
                painter.drawLine(QLineF(x, middle + 0.5, x + style.width(row), middle + 0.5))
            elif paragraph.status == "unread":
                under = middle + style.size * 0.56
                painter.setPen(stroke(ink, 0.9, Qt.PenStyle.DotLine))
                painter.drawLine(QLineF(x, under, x + style.width(row), under))
        top += paragraph.height


def highlight(painter: QPainter, x: float, middle: float, width: float, height: float) -> None:
    box(painter, QRectF(x - 2, middle - height / 2, width + 4, height), 3, CHANGED)
