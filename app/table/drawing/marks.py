"""Rings round cards and players. Each kind has its own line or sign as well as its colour."""

from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.table.scene import CHIP, Scene
from app.theme.colors import Theme
from app.theme.fonts import BOLD
from app.theme.shapes import box, grown, stroke
from app.theme.text import Type


@frozen
class Marks:
    """What the window points out. Ids are those of objects and players."""

    playable: frozenset[int] = frozenset()
    legal: frozenset[int] = frozenset()
    """The targets or other choices on offer."""
    chosen: tuple[int, ...] = ()
    selected: frozenset[int] = frozenset()

    def words(self, id: int) -> list[str]:
        kinds = {
            "playable": self.playable,
            "can be chosen": self.legal,
            "chosen": self.chosen,
            "selected": self.selected,
        }
        return [word for word, ids in kinds.items() if id in ids]


def rects_of(scene: Scene, ids: frozenset[int]) -> list[QRectF]:
    """Where these are, each pile once."""
    return list({id(rect): rect for each in sorted(ids) if (rect := scene.anchors.get(each))}.values())


def ring(
    painter: QPainter,
    rect: QRectF,
    color: str | QColor,
    margin: float = 3,
    width: float = 2,
    style: Qt.PenStyle = Qt.PenStyle.SolidLine,
) -> None:
    is_pill = rect.height() <= 40
    if _is_small(rect):
        margin, width = margin * 0.25, width * 0.9
    elif rect.height() < 26:
        margin *= 0.5
    radius = rect.height() / 2 if is_pill and rect.width() > 160 else 4 if _is_small(rect) else 6 if is_pill else 8
    box(painter, grown(rect, margin), radius + margin, pen=stroke(color, width, style))


def paint_marks(painter: QPainter, scene: Scene, marks: Marks, theme: Theme) -> None:
    for rect in rects_of(scene, scene.view.touched):
        ring(painter, rect, theme.accent_line, 3.5, 2.4)
    for rect in rects_of(scene, marks.playable - marks.legal):
        ring(painter, rect, theme.good, 2, 2)
        _sign(painter, rect, "▶", theme.good, theme)
    for rect in rects_of(scene, marks.legal.difference(marks.chosen)):
        ring(painter, rect, theme.info, 3.5, 2.4, Qt.PenStyle.DashLine)
        if not _is_small(rect):
            _sign(painter, rect, "?", theme.info, theme)
    for order, chosen in enumerate(marks.chosen, 1):
        if place := scene.anchors.get(chosen):
            ring(painter, place, theme.info, 3.5, 3.5)
            _sign(painter, place, f"✓{order}" if len(marks.chosen) > 1 else "✓", theme.info, theme)
    for rect in rects_of(scene, marks.selected):
        ring(painter, rect, theme.text, 5.5, 2)


def _is_small(rect: QRectF) -> bool:
    """So small that a full ring or sign would hide its neighbours."""
    return rect.width() < 100 and rect.height() < 64


def _sign(painter: QPainter, rect: QRectF, text: str, color: str, theme: Theme) -> None:
    style, side, out = (Type(6, BOLD), 9, 5) if _is_small(rect) else (CHIP, 16, 9)
    place = QRectF(rect.left() - out, rect.top() - out, max(side, style.width(text) + side / 3), side)
    box(painter, place, side / 2, color, stroke(theme.panel, side / 11))
    style.draw_centered(painter, text, place, theme.panel)
