"""The short animation after an event: cards glide to their new zones, and what was touched gives one pulse."""

from attrs import evolve
from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.table.drawing.marks import rects_of, ring
from app.table.scene import Scene
from app.theme.colors import Theme, translucent

_MILLISECONDS = 260
_MOST_MOVED = 12


class Motion(QVariantAnimation):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._origins: dict[int, QRectF] = {}
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(_MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(lambda: table.update())

    @property
    def is_running(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    def play(self, before: Scene, after: Scene) -> None:
        self.stop()
        if not after.view.touched:
            return
        # A zone change makes a new object, so it is the physical card that is followed.
        old = {card.card: card for card in before.view.cards() if card.card}
        self._origins = {
            card.id: before.anchors[old[card.card].id]
            for card in after.view.cards()
            if card.card in old and card.id not in before.anchors and card.zone is not old[card.card].zone
            if not card.is_ability
        }
        if len(self._origins) > _MOST_MOVED:
            self._origins = {}
        self.start()

    def applied_to(self, scene: Scene) -> Scene:
        if not self.is_running or not self._origins:
            return scene
        moved = evolve(scene, cards=[], anchors=dict(scene.anchors))
        for spot in sorted(scene.cards, key=lambda each: each.key in self._origins):
            if origin := self._origins.get(spot.key):
                way = (origin.center() - spot.rect.center()) * (1 - self.currentValue())
                spot = evolve(spot, rect=spot.rect.translated(way))
            moved.add_card(spot)
        return moved

    def paint_pulse(self, painter: QPainter, scene: Scene, theme: Theme) -> None:
        if self.is_running:
            progress = self.currentValue()
            for rect in rects_of(scene, scene.view.touched)[:_MOST_MOVED]:
                ring(painter, rect, translucent(theme.accent, 1 - progress), 4 + 10 * progress, 4)
