"""A permanent on a crowded table: its colour, as much of its name as fits, its size, and signs for its state."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.table.card.face import Face, corner, frame, tags, title
from app.table.card.rules_text import INK
from app.theme.fonts import BOLD, SEMIBOLD
from app.theme.shapes import box, grown, stroke
from app.theme.text import Type
from engine.terms.zones import Zone

_EDGE = 1.5
_PADDING = 3
_SMALLEST = 7


def is_miniature(face: Face) -> bool:
    is_small = face.width < 72 or face.height < 44 or (face.width < 100 and face.height < 64)
    return is_small and face.card.zone is Zone.BATTLEFIELD and not face.text_size


def paint_miniature(painter: QPainter, face: Face) -> None:
    card, colors, rect = face.card, frame(face.card), QRectF(0, 0, face.width, face.height)
    size = int(max(_SMALLEST, min(11, face.height / 3.6, face.width / 6)))
    box(painter, rect, 4, colors.edge, stroke(INK, 1, Qt.PenStyle.DashLine) if card.phased_out else None)
    box(painter, grown(rect, -_EDGE), 3, QColor(colors.paper).darker(112 if card.tapped else 100))
    foot = QRectF(_EDGE, face.height - _EDGE - size - 2, face.width - 2 * _EDGE, size + 2)
    free = _paint_foot(painter, face, foot, Type(size, BOLD))
    name, width = title(card), face.width - 2 * _PADDING
    style = _name_style(name, size, width - face.covered)
    rows = _name_rows(name, style, width, width - face.covered)
    pitch = style.size + 1
    most = max(1, int(((foot.bottom() if free == foot else foot.top()) - _EDGE + 0.5) // pitch))
    # The name runs on beside the signs.
    if len(rows) > most and free != foot and free.width() >= 2.6 * style.size:
        rest = style.elide(" ".join(name.split()[len(" ".join(rows[:most]).split()) :]), free.width() - 2)
        style.draw(painter, rest, free.left() + _PADDING - _EDGE, free.center().y(), INK)
    elif len(rows) > most:
        rows = (*rows[: most - 1], " ".join(rows[most - 1 :]))
    for index, row in enumerate(rows[:most]):
        room = width + 1 - (0 if index else face.covered)
        style.draw(painter, style.elide(row, room), _PADDING, _EDGE + 0.5 + (index + 0.5) * pitch, INK)


def _name_rows(name: str, style: Type, width: float, first_width: float) -> tuple[str, ...]:
    """No word is broken: one that is too long is elided."""
    words = [style.elide(word, width if place else first_width) for place, word in enumerate(name.split())]
    first = style.wrap(" ".join(words), first_width + 1)[:1]
    return (*first, *style.wrap(" ".join(words[len("".join(first).split()) :]), width + 1))


def _name_style(name: str, size: int, width: float) -> Type:
    """A little smaller, if that keeps its words whole."""
    styles = [Type(each, SEMIBOLD) for each in range(size, max(_SMALLEST, size - 2) - 1, -1)]
    return next((each for each in styles if all(each.width(word) <= width for word in name.split())), styles[-1])


def _paint_foot(painter: QPainter, face: Face, rect: QRectF, style: Type) -> QRectF:
    """Give the part of it that stays free."""
    size, found = corner(face.card), tags(face.card, face.notes)
    right = rect.right()
    if size:
        right -= style.width(size) + 4
        plate = QRectF(right, rect.top(), rect.right() - right, rect.height())
        is_changed = "pt" in face.card.changed and not face.card.face_down
        box(painter, plate, 3, "#f4b84a" if is_changed else "#ffffff", stroke(INK, 0.8) if is_changed else None)
        style.draw_centered(painter, size, plate, INK)
    x = rect.left()
    for tag in found:
        texts = (tag.short, tag.short[tag.short.rfind("×") :] if "×" in tag.short else "…")
        text = next((each for each in texts if x + style.width(each) + 2 <= right), "")
        if not text:
            break
        plate = QRectF(x, rect.top(), style.width(text) + 2, rect.height())
        box(painter, plate, 4, tag.fill)
        style.draw_centered(painter, text, plate, tag.ink)
        x = plate.right() + 1
    return QRectF(x, rect.top(), right - x, rect.height())
