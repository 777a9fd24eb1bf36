"""Present: one moment at a time on the whole screen."""

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QDialog

from app.export.formats import Options
from app.export.telling import Line, one_moment, storyboard
from app.panels.parts import TextLine, column, fill
from app.sharing.preview import Preview
from app.window.main import Window
from app.window.patience import discard_when_closed
from engine.explain.routine import routine_places
from engine.scenario.telling.moments import key_moments

_HELP = "← → key moments   ·   ↑ ↓ single events   ·   Esc leaves"
_PIXELS = 2560


class Presentation(QDialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.setWindowTitle("Present")
        discard_when_closed(self)
        self._window, self._line = window, Line(window.study.played, window.study.line)
        self._keys = key_moments(self._line.played, self._line.variation)
        self._storyboard = storyboard(self._line, window.library, self._keys)
        timeline = self._line.played.timeline
        self._events = sorted(set(range(len(timeline))) - routine_places(timeline))
        self.place = self._keys[0]
        self.preview, self.progress = Preview(whole=True), TextLine(role="muted")
        self.preview.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.progress.setAlignment(Qt.AlignmentFlag.AlignCenter)
        fill(self, column(self.preview, self.progress, grow=self.preview), 12, 12)
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The help grows with the slide, to be read from the back of the room."""
        self.progress.setStyleSheet(f"font-size: {max(13, self.height() // 52)}px")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        match event.key():
            case Qt.Key.Key_Right | Qt.Key.Key_Space | Qt.Key.Key_PageDown:
                self._step(self._keys, forward=True)
            case Qt.Key.Key_Left | Qt.Key.Key_PageUp:
                self._step(self._keys, forward=False)
            case Qt.Key.Key_Down | Qt.Key.Key_Up:
                self._step(self._events, forward=event.key() == Qt.Key.Key_Down)
            case _:
                super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._step(self._keys, forward=event.button() == Qt.MouseButton.LeftButton)

    def _step(self, stops: list[int], *, forward: bool) -> None:
        later, earlier = [at for at in stops if at > self.place], [at for at in stops if at < self.place]
        self.place = min(later, default=self.place) if forward else max(earlier, default=self.place)
        self._show(alone=stops is self._events)

    def _show(self, *, alone: bool = False) -> None:
        if alone:
            ruling = one_moment(self._line, self.place, self._window.library, alone=True)
        elif self.place in self._keys:
            ruling = evolve(self._storyboard, panels=(self._storyboard.panels[self._keys.index(self.place)],))
        else:
            return
        self.preview.show_ruling(ruling, Options(self._window.table.theme, _PIXELS))
        self.progress.setText(f"{sum(at <= self.place for at in self._keys)} of {len(self._keys)}   ·   {_HELP}")
