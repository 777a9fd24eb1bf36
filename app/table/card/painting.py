"""Draws a card at any size. As it shrinks it gives up its type line, then its rules text, then its cost."""

import math
from functools import lru_cache

from attrs import evolve, frozen
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.table.card.face import Face, Tag, corner, frame, tags, title, type_line
from app.table.card.miniature import is_miniature, paint_miniature
from app.table.card.rules_text import CHANGED, INK, Paragraph, fit_text, height_of, highlight, paint_text, set_text
from app.theme.colors import translucent
from app.theme.fonts import BOLD, REGULAR, SEMIBOLD
from app.theme.shapes import box, flow, grown, pill, stroke
from app.theme.text import Type

STRIP = 31
"""A card lower than this is only a title bar."""
_TILT = 3.5
_TAG_GAP = 2
_SHORT_TYPES = {"Legendary": "Leg.", "Enchantment": "Ench.", "Basic Land": "Basic"}


def paint_card(painter: QPainter, face: Face, at: QPointF) -> None:
    """Draw the card with its top left corner at `at`. It strays at most a few pixels outside its size."""
    painter.save()
    place_card(painter, face, at)
    if face.card.phased_out:
        painter.setOpacity(painter.opacity() * 0.6)
    if is_miniature(face):
        paint_miniature(painter, face)
    else:
        _Card(face).paint(painter)
    painter.restore()


def place_card(painter: QPainter, face: Face, at: QPointF) -> None:
    """Move the painter to where the card lies. A tapped one leans: a full quarter turn would make it hard to read."""
    painter.translate(at)
    if face.card.tapped and face.height >= 56 and not is_miniature(face):
        tilt = _TILT * min(1, 1.6 * face.height / face.width)
        lean = math.radians(tilt) * max(face.height / face.width, face.width / face.height) * 0.6
        painter.translate(face.width / 2, face.height / 2)
        painter.rotate(tilt)
        painter.scale(1 - lean, 1 - lean)
        painter.translate(-face.width / 2, -face.height / 2)


def natural_height(face: Face) -> float:
    """The height at which nothing on this face is left out. It must have a `text_size`."""
    return math.ceil(_Card(evolve(face, height=10_000)).natural_height())


@lru_cache(maxsize=4096)
def shows_all_text(face: Face) -> bool:
    body = _Card(face).body()
    return _is_whole(body.text, face) and bool(body.types or not type_line(face))


def _is_whole(text: tuple[Paragraph, ...], face: Face) -> bool:
    return bool(text or not face.card.lines) and not any(each.is_cut for each in text)


def _letters(text: tuple[Paragraph, ...]) -> int:
    return sum(len(row) for paragraph in text for row in paragraph.rows)


@frozen
class _Body:
    """What there is room for."""

    names: tuple[str, ...]
    cost: str
    types: tuple[str, ...]
    text: tuple[Paragraph, ...]
    tags: list[tuple[Tag, str, float, int]]


class _Card:
    """The measurements of one face."""

    def __init__(self, face: Face) -> None:
        self.face, self.card = face, face.card
        self.frame = frame(face.card)
        self.whole = bool(face.text_size)
        self.size = face.text_size or max(
            9, min(14, round(min(face.width / 12.5, face.height / 5.2 + 1, max(11, face.height / 11.5))))
        )
        self.edge = max(2, round(self.size / 4.5))
        self.left = self.edge + max(2, round(self.size * 0.4) if face.width >= 90 else 0)
        self.room = face.width - 2 * self.left
        self.head_room = self.room - face.covered
        self.small = Type(max(9, self.size - 2), SEMIBOLD)
        self.tag_height = self.small.size + 6
        self.corner = corner(face.card)
        self.corner_type = Type(self.size + (2 if face.height >= 56 else 0), BOLD)
        self.corner_width = self.corner_type.width(self.corner) + self.corner_type.size * 0.8 if self.corner else 0
        self.corner_height = self.corner_type.size + (6 if face.height >= 56 else 3)
        self.tags = tags(face.card, face.notes)
        self.cost_type = Type(self.size)
        self.cost = face.card.cost if face.width >= 96 else ""
        self.name_type = Type(self.size + (face.width >= 120 and face.height >= 56), SEMIBOLD)
        if not face.card.name:
            self.name_type = Type(self.name_type.size, REGULAR, italic=True)

    def natural_height(self) -> float:
        names, _ = self.name_rows(9)
        text = height_of(set_text(self.card.lines, self.room, self.size))
        return (
            self.head_height(names)
            + self.band_height(self.type_rows())
            + 4
            + text
            + self.foot_height(self.tag_places(99))
        )

    def body(self) -> _Body:
        face = self.face
        places = self.tag_places(99 if self.whole else 1 + (face.height >= 100) + (face.height >= 170))
        bottom = face.height - self.foot_height(places)
        spare = bottom - self.edge - (6 if face.height >= 56 else 0 if places else -3)
        names, cost = self.name_rows(9 if self.whole else max(1, min(2, int((spare + 2) // self.name_type.leading))))
        head, types = self.head_height(names), self.type_rows()
        if head + self.band_height(types) > bottom + 2:
            types = ()
        text = self.text_from(self.text_top(names, types), bottom)
        # On a low card the text says more than the type line, unless that has changed.
        is_spared = self.whole or face.caption or "type_line" in self.card.changed
        is_spared = is_spared or face.height >= 108 or self.room < 100
        if types and not (is_spared or _is_whole(text, face)):
            types, text = (), self.text_from(self.text_top(names, ()), bottom)
            types = () if text else self.type_rows()
        return _Body(names, cost, types, text, places)

    def text_top(self, names: tuple[str, ...], types: tuple[str, ...]) -> float:
        return self.head_height(names) + (self.band_height(types) + 4 if types else 0)

    def text_from(self, top: float, bottom: float) -> tuple[Paragraph, ...]:
        """Above the foot, or down beside the power and toughness if more of it shows there."""
        lines = self.card.lines
        if self.whole:
            return set_text(lines, self.room, self.size)
        above = fit_text(lines, self.room, bottom - top + 2, self.size)
        if self.tags or not self.corner or self.room < 100 or _is_whole(above, self.face):
            return above
        beside = fit_text(lines, self.room - self.corner_width - 2, self.face.height - self.edge - top, self.size)
        return max(above, beside, key=_letters)

    def paint(self, painter: QPainter) -> None:
        self.paint_frame(painter)
        if self.face.height < STRIP:
            self.paint_strip(painter)
            return
        body = self.body()
        head = self.head_height(body.names)
        self.paint_head(painter, body.names, body.cost)
        if body.types:
            self.paint_band(painter, body.types, head)
        elif body.text:
            painter.fillRect(QRectF(self.edge, head - 2, self.face.width - 2 * self.edge, 1), QColor(self.frame.edge))
        paint_text(painter, body.text, self.left, self.text_top(body.names, body.types))
        self.paint_foot(painter, body.tags)

    def paint_frame(self, painter: QPainter) -> None:
        rect = QRectF(0, 0, self.face.width, self.face.height)
        radius = 3 if self.card.is_ability else self.size * (1.2 if self.card.kind == "token" else 0.7)
        paper = QColor(self.frame.paper).darker(106 if self.card.tapped else 100)
        box(painter, rect.translated(0, 1.5), radius, translucent("#000000", 0.2))
        outline = stroke(INK, 1.5, Qt.PenStyle.DashLine) if self.card.phased_out else None
        box(painter, rect, radius, self.frame.edge, outline)
        box(painter, grown(rect, -self.edge), max(1, radius - self.edge), paper)

    def paint_strip(self, painter: QPainter) -> None:
        middle, right = min(self.face.height / 2, 12), self.face.width - self.left
        style = Type(11 if self.face.width >= 110 else 10, self.name_type.weight, self.name_type.italic)
        corner = self.corner if self.face.width >= 100 or "pt" in self.card.changed else ""
        shorts = [tag.short for tag in self.tags] + [corner] * bool(corner)
        marks = " ".join(shorts) or (self.cost if style.width(title(self.card) + self.cost) < self.room - 4 else "")
        while len(shorts) > 1 and self.small.width(marks) > self.room * 0.5:
            del shorts[-2 if corner and len(shorts) > 2 else -1]
            marks = " ".join(shorts)
        marks = self.small.elide(marks, self.room * 0.5)
        self.small.draw(painter, marks, right - self.small.width(marks), middle, INK)
        style.draw(
            painter, style.elide(title(self.card), self.room - self.small.width(marks) - 2), self.left, middle, INK
        )

    def name_rows(self, most: int) -> tuple[tuple[str, ...], str]:
        """The rows of the name, and the cost if there is room for it beside the first row or the last."""
        name, style = title(self.card), self.name_type
        beside = self.head_room - self.cost_type.width(self.cost) - 3
        if not self.cost or style.width(name) <= beside:
            return style.wrap(name, self.head_room, most), self.cost
        first = style.wrap(name, max(beside, 1))[0]
        if most > 1 and name.startswith(first + " "):
            rest = style.wrap(name[len(first) :], self.room)
            if len(rest) < most:
                return (first, *rest), self.cost
        rows = style.wrap(name, self.head_room)
        if len(rows) <= most and style.width(rows[-1]) <= beside:
            return rows, self.cost
        if self.whole or self.face.height >= 130:
            return ("", *style.wrap(name, self.room, None if self.whole else 2)), self.cost
        return style.wrap(name, self.head_room, most), ""

    def head_height(self, names: tuple[str, ...]) -> float:
        return self.edge + len(names) * self.name_type.leading + (8 if self.face.height >= 76 else 3)

    def paint_head(self, painter: QPainter, names: tuple[str, ...], cost: str) -> None:
        style = self.name_type
        top = self.edge + (4 if self.face.height >= 76 else 1)
        changed = frozenset() if self.card.face_down else self.card.changed
        if "name" in changed:
            for index, row in enumerate(names):
                highlight(painter, self.left, top + (index + 0.5) * style.leading, style.width(row), style.leading)
        style.draw_lines(painter, names, self.left, top, INK)
        cost = self.cost_type.elide(cost, self.head_room)
        x, middle = self.left + self.head_room - self.cost_type.width(cost), top + style.leading / 2
        if self.left + style.width(names[0]) > x:
            middle += (len(names) - 1) * style.leading
        if cost and "cost" in changed:
            highlight(painter, x, middle, self.cost_type.width(cost), style.leading + 2)
        self.cost_type.draw(painter, cost, x, middle, INK)

    def type_rows(self) -> tuple[str, ...]:
        text = type_line(self.face)
        for word, short in () if self.whole else _SHORT_TYPES.items():
            if self.small.width(text) > self.room:
                text = text.replace(word, short)
        if self.whole or self.face.height >= 130:
            return self.small.wrap(text, self.room, None if self.whole else 2)
        if self.face.caption and self.small.width(text) > self.room:
            ending = f" · {self.face.caption}"
            text = self.small.elide(text.removesuffix(ending), self.room - self.small.width(ending)) + ending
        return self.small.wrap(text, self.room, 1)

    def band_height(self, rows: tuple[str, ...]) -> float:
        return len(rows) * self.small.leading + (5 if self.face.height >= 76 else 2)

    def paint_band(self, painter: QPainter, rows: tuple[str, ...], top: float) -> None:
        band = QRectF(self.edge - 0.5, top, self.face.width - 2 * self.edge + 1, self.band_height(rows))
        changed = "type_line" in self.card.changed and not self.card.face_down
        painter.fillRect(band, QColor(CHANGED if changed else self.frame.edge))
        if changed:
            painter.setPen(stroke(INK, 1))
            painter.drawLines([QLineF(band.topLeft(), band.topRight()), QLineF(band.bottomLeft(), band.bottomRight())])
        self.small.draw_lines(
            painter, rows, self.left, band.center().y() - len(rows) * self.small.leading / 2, "#10131a"
        )

    def tag_places(self, rows: int) -> list[tuple[Tag, str, float, int]]:
        """Each tag's text, offset and row, counted upwards. Tags shorten, then give way to "…", to fit `rows`."""
        room = self.face.width - 2 * self.edge - 4
        lead = [self.corner_width] if self.corner else []
        attempts = [[(tag, tag.text) for tag in self.tags], [(tag, tag.short) for tag in self.tags]]
        attempts += [[*attempts[1][:kept], (Tag("…", "…"), "…")] for kept in range(len(self.tags) - 1, 0, -1)]
        attempts.append(attempts[1][:1])
        for attempt in attempts:
            shown = [(tag, self.small.elide(text, room - 8)) for tag, text in attempt]
            places = flow(lead + [self.tag_width(text) for _, text in shown], room, _TAG_GAP)[len(lead) :]
            if not places or places[-1][1] < rows:
                break
        indent = self.corner_width + _TAG_GAP if self.corner else 0
        return [
            (tag, text, x - (0 if row else indent), min(row, rows - 1))
            for (tag, text), (x, row) in zip(shown, places, strict=True)
        ]

    def tag_width(self, text: str) -> float:
        bare_symbol = text.startswith("{") and text.endswith("}")
        return self.tag_height if bare_symbol else self.small.width(text) + 8

    def first_row_height(self) -> float:
        return max(self.tag_height, self.corner_height) if self.corner else self.tag_height

    def foot_height(self, places: list[tuple[Tag, str, float, int]]) -> float:
        if not places and not self.corner:
            return self.edge + 2
        above = places[-1][3] if places else 0
        return self.edge + self.inset + self.first_row_height() + above * (self.tag_height + _TAG_GAP)

    @property
    def inset(self) -> float:
        return 2 if self.face.height >= 56 else -1

    def paint_foot(self, painter: QPainter, places: list[tuple[Tag, str, float, int]]) -> None:
        bottom = self.face.height - self.edge - self.inset
        if self.corner:
            right = self.face.width - self.edge - self.inset
            rect = QRectF(right - self.corner_width, bottom - self.corner_height, self.corner_width, self.corner_height)
            if not self.card.pt:
                fill, ink, pen = INK, "#ffffff", None
            elif "pt" in self.card.changed and not self.card.face_down:
                fill, ink, pen = "#f4b84a", INK, stroke(INK, 1.2)
            else:
                fill, ink, pen = "#ffffff", INK, stroke(self.frame.edge)
            box(painter, rect, 5, fill, pen)
            self.corner_type.draw_centered(painter, self.corner, rect, ink)
        for tag, text, x, row in places:
            rise = self.first_row_height() + row * (self.tag_height + _TAG_GAP) if row else self.tag_height
            rect = QRectF(self.edge + 2 + x, bottom - rise, self.tag_width(text), self.tag_height)
            pill(painter, rect, text, self.small, tag.ink, tag.fill)
