"""Plain text with inline symbols: measured, wrapped and drawn the same way on screen and in every export.

Text is never read as markup.
"""

import re
from functools import lru_cache

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from app.theme.fonts import REGULAR, font
from app.theme.symbols import SYMBOL, paint_symbol

_REFERENCE = 100
_SYMBOL_WIDTH = 1.16
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LETTERS = re.compile(r"\{[^{}]{1,6}\}|.")


def printable(text: str) -> str:
    """With spaces for the characters that no font draws and no file format allows."""
    return _UNPRINTABLE.sub(" ", text)


@frozen(cache_hash=True)
class Type:
    """A size and weight of text."""

    size: int
    weight: int = REGULAR
    italic: bool = False

    @property
    def leading(self) -> float:
        return round(self.size * 1.27)

    def width(self, text: str) -> float:
        return _em_width(text, self.weight, self.italic) * self.size

    def elide(self, text: str, width: float) -> str:
        """As much of the text as fits, with an ellipsis if that is not all."""
        return text if self.width(text) <= width + 0.01 else _longest_start(self, text, width, "…").rstrip() + "…"

    def wrap(self, text: str, width: float, most: int | None = None) -> tuple[str, ...]:
        """Break the text into lines; with `most`, the last of that many is elided."""
        lines = _wrap(self, text, width)
        if most is None or len(lines) <= most:
            return lines
        return (*lines[: most - 1], self.elide(" ".join(lines[most - 1 : most + 1]), width)) if most > 0 else ()

    def draw(self, painter: QPainter, text: str, x: float, middle: float, color: str) -> None:
        """Draw one line that starts at `x` and is centred on the height `middle`."""
        painter.setFont(font(self.size, self.weight, self.italic))
        for index, part in enumerate(SYMBOL.split(printable(text))):
            if index % 2:
                side = self.size * 1.06
                paint_symbol(painter, part, QRectF(x + self.size * 0.05, middle - side / 2, side, side))
                x += self.size * _SYMBOL_WIDTH
            elif part:
                # SVG viewers drop a leading space.
                words = part.lstrip()
                indent = self.width(" ") * (len(part) - len(words))
                painter.setPen(QColor(color))
                painter.drawText(QPointF(x + indent, middle + self.size * 0.36), words)
                x += self.width(part)

    def draw_centered(self, painter: QPainter, text: str, rect: QRectF, color: str) -> None:
        text = self.elide(text, rect.width())
        self.draw(painter, text, rect.center().x() - self.width(text) / 2, rect.center().y(), color)

    def draw_lines(self, painter: QPainter, lines: tuple[str, ...], x: float, top: float, color: str) -> None:
        for index, line in enumerate(lines):
            self.draw(painter, line, x, top + (index + 0.5) * self.leading, color)


@lru_cache(maxsize=8)
def _metrics(weight: int, italic: bool) -> QFontMetricsF:
    return QFontMetricsF(font(_REFERENCE, weight, italic))


@lru_cache(maxsize=20_000)
def _em_width(text: str, weight: int, italic: bool) -> float:
    words, symbols = SYMBOL.subn("", printable(text))
    return _metrics(weight, italic).horizontalAdvance(words) / _REFERENCE + symbols * _SYMBOL_WIDTH


def _longest_start(style: Type, text: str, width: float, ending: str = "") -> str:
    room = width - style.width(ending)
    for letter in _LETTERS.finditer(text):
        room -= style.width(letter[0])
        if room < 0:
            return text[: letter.start()]
    return text


@lru_cache(maxsize=8192)
def _wrap(style: Type, text: str, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    space = style.width(" ")
    for paragraph in text.splitlines():
        line, used = "", 0.0
        for word in paragraph.split():
            needed = style.width(word)
            if line and used + space + needed <= width:
                line, used = f"{line} {word}", used + space + needed
                continue
            if line:
                lines.append(line)
            while needed > width and (start := _longest_start(style, word, width) or word[0]) != word:
                lines.append(start)
                word = word[len(start) :]
                needed = style.width(word[:400])
            line, used = word, needed
        lines.append(line)
    return tuple(lines)
