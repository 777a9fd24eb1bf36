"""Paints a scene from back to front."""

from collections import Counter
from collections.abc import Callable

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from app.table.card import Face, paint_card
from app.table.card.face import frame
from app.table.card.painting import place_card
from app.table.drawing.annotations import paint_annotations
from app.table.drawing.arrows import paint_arrows
from app.table.drawing.marks import Marks, paint_marks
from app.table.scene import CHIP, HEADING, LOW_CARD, SMALL_CHIP, CardSpot, Chip, Label, PlayerSpot, Scene
from app.theme.colors import Theme
from app.theme.fonts import BOLD, SEMIBOLD
from app.theme.shapes import box, pill, stroke
from app.theme.symbols import SYMBOL
from app.theme.text import Type
from engine.terms.zones import TurnStep

_GAP, _LEAST_NAME = 5, 20


def paint_chip(painter: QPainter, chip: Chip, theme: Theme) -> None:
    ink, fill, pen = {
        "plain": (theme.muted, theme.raised, None),
        "current": (theme.on_accent, theme.accent, None),
        "fact": (theme.accent_text, theme.accent_soft, stroke(theme.accent_text, 0.8)),
    }[chip.tone]
    box(painter, chip.rect, chip.rect.height() / 2, fill, pen)
    chip.style.draw_centered(painter, chip.text, chip.rect, ink)


@frozen
class ScenePainter:
    painter: QPainter
    theme: Theme
    paint_card: Callable[[QPainter, Face, QPointF], None] = paint_card
    paint_chip: Callable[[QPainter, Chip, Theme], None] = paint_chip
    """The screen puts caches here."""

    def paint_ground(self, scene: Scene) -> None:
        for rect in scene.panels:
            box(self.painter, rect, 12, self.theme.panel, stroke(self.theme.border))
        for area in scene.areas:
            if area.outlined:
                box(self.painter, area.rect, 8, pen=stroke(self.theme.border, 1.2, Qt.PenStyle.DashLine))

    def paint_pieces(self, scene: Scene, marks: Marks) -> None:
        for label in scene.labels:
            self._label(label)
        for spot in scene.cards:
            self._pile(spot)
        for chip in scene.chips:
            if not isinstance(chip.key, TurnStep):
                self.paint_chip(self.painter, chip, self.theme)
        for player in scene.players:
            self._player(player)
        paint_marks(self.painter, scene, marks, self.theme)
        paint_arrows(self.painter, scene, self.theme)
        for spot in scene.cards:
            if len(spot.ids) > 1:
                self._count(spot, marks)
        for chip in scene.chips:
            if isinstance(chip.key, TurnStep):  # Arrows pass beneath the steps.
                self.paint_chip(self.painter, chip, self.theme)
        paint_annotations(self.painter, scene, self.theme)

    def _label(self, label: Label) -> None:
        color, style, rect = getattr(self.theme, label.tone), label.style, label.rect
        if label.turned:
            self.painter.save()
            self.painter.translate(rect.bottomLeft())
            self.painter.rotate(-90)
            style.draw_centered(self.painter, label.text, QRectF(0, 0, rect.height(), rect.width()), color)
            self.painter.restore()
        elif label.centered:
            style.draw_centered(self.painter, label.text, rect, color)
        else:
            style.draw(self.painter, style.elide(label.text, rect.width()), rect.left(), rect.center().y(), color)

    def _pile(self, spot: CardSpot) -> None:
        if len(spot.ids) > 1 and spot.rect.height() >= LOW_CARD:
            self.painter.save()
            place_card(self.painter, spot.face, spot.rect.topLeft())
            under = QRectF(QPointF(3.5, 3.5), spot.rect.size())
            box(self.painter, under, 8, frame(spot.face.card).edge, stroke(self.theme.panel))
            self.painter.restore()
        self.paint_card(self.painter, spot.face, spot.rect.topLeft())

    def _count(self, spot: CardSpot, marks: Marks) -> None:
        rect, text = spot.count_rect, f"×{len(spot.ids)}"
        if 0 < (selected := len(marks.selected.intersection(spot.ids))) < len(spot.ids):
            text = f"{selected} of {len(spot.ids)}"
            rect.setLeft(rect.right() - CHIP.width(text) - 12)
        style = CHIP if rect.height() > CHIP.size else Type(9, BOLD)
        pill(self.painter, rect, text, style, self.theme.panel, self.theme.text, stroke(self.theme.panel, 1.5))

    def _player(self, spot: PlayerSpot) -> None:
        painter, theme, rect, player = self.painter, self.theme, spot.rect, spot.player
        color, middle = theme.faint if player.lost else theme.seat(spot.seat), rect.center().y()
        name_type = Type(max(12, round(rect.height() * 0.43)), SEMIBOLD)
        life_type = Type(round(rect.height() * 0.58), BOLD)
        box(painter, rect, rect.height(), theme.raised, stroke(color, 1.6))
        inset = min(14, rect.height() * 0.42)
        left, right = rect.left() + inset, rect.right() - inset - life_type.width(str(player.life))
        life_type.draw(painter, str(player.life), right, middle, theme.text)
        right -= 6
        name, tag, pool, pool_type = fit_bar(spot, name_type, right - left)
        name_type.draw(painter, name, left, middle, color)
        pool_type.draw(painter, pool, right - pool_type.width(pool), middle, theme.text)
        if tag:
            place = QRectF(left + name_type.width(name) + _GAP, middle - 8, _tag_width(tag), 16)
            pill(painter, place, tag, HEADING, theme.on_accent, theme.accent)


def fit_bar(spot: PlayerSpot, name_type: Type, room: float) -> tuple[str, str, str, Type]:
    """A player's name, the tag for priority, the mana and its type, shortened until they fit side by side."""
    name, pool = spot.player.name, pool_text(spot.player.mana)
    full, brief = ("PRIORITY", "PRIO") if spot.has_priority else ("", "")
    for tag, pool_type in ((full, name_type), (full, SMALL_CHIP), (brief, SMALL_CHIP)):
        left_over = room - _GAP * bool(pool) - (_tag_width(tag) + _GAP if tag else 0)
        if name_type.width(name) + pool_type.width(pool) <= left_over:
            break
    pool = pool and pool_type.elide(pool, left_over - min(name_type.width(name), _LEAST_NAME))
    return name_type.elide(name, left_over - pool_type.width(pool)), tag, pool, pool_type


def _tag_width(tag: str) -> float:
    return HEADING.width(tag) + 10


def pool_text(mana: str) -> str:
    """A few mana as their symbols, and more as a count of each."""
    symbols = SYMBOL.findall(mana)
    return mana if len(symbols) <= 4 else " ".join(f"{count}{{{name}}}" for name, count in Counter(symbols).items())
