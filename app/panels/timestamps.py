"""The permanents of the starting board by timestamp. Dragging one changes the board as it moves."""

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListWidget

from app.window.main import Window
from engine.scenario import editing
from engine.scenario.editing import Spot
from engine.scenario.format import Scenario


class Timestamps(QListWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self._spots: list[Spot] = []
        self._shown: Scenario | None = None
        self._has_moved = False
        self.setAccessibleName("Timestamps, earliest first. Alt+Up and Alt+Down move one.")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self.currentRowChanged.connect(self._select)
        window.changed.connect(self._reload)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._has_moved = False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton and self.count():
            self._move_to(self._row_towards(event.position().toPoint()), continues=self._has_moved)

    def _row_towards(self, point: QPoint) -> int:
        """The row there. Above or below all those in sight, the next one that way."""
        if (over := self.indexAt(point)).isValid():
            return over.row()
        bottom = min(self.viewport().height(), self.visualItemRect(self.item(self.count() - 1)).bottom())
        return self.currentRow() + (point.y() > bottom) - (point.y() < 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.AltModifier and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._move_to(self.currentRow() + (1 if event.key() == Qt.Key.Key_Down else -1), continues=False)
        else:
            super().keyPressEvent(event)

    def _move_to(self, place: int, *, continues: bool) -> None:
        window, order, now = self._window, list(self._spots), self.currentRow()
        if now >= 0 and place != now and 0 <= place < len(order):
            order.insert(place, order.pop(now))
            window.attempt(
                lambda: window.study.edit(
                    "Reorder timestamps",
                    lambda scenario: editing.reorder_timestamps(scenario, order),
                    continues=continues,
                )
            )
            self._has_moved = True
            self.setCurrentRow(place)

    def _reload(self) -> None:
        scenario, before = self._window.study.scenario, self._shown
        self._shown = scenario
        if before and before.players == scenario.players:
            return
        self._spots, entries = editing.timestamp_order(scenario), editing.entries(scenario)
        with QSignalBlocker(self):
            self.clearSelection()
            while self.count() > len(self._spots):
                self.takeItem(self.count() - 1)
            self.addItems([""] * (len(self._spots) - self.count()))
        for place, spot in enumerate(self._spots):
            self.item(place).setText(f"{place + 1}.  {entries[spot].card}  ·  {scenario.players[spot.seat or 0].name}")

    def _select(self, place: int) -> None:
        study = self._window.study
        card = study.played.spots.get(self._spots[place]) if 0 <= place < len(self._spots) else None
        self._window.table.select(plain.id for plain in study.state.objects.values() if plain.card == card)
