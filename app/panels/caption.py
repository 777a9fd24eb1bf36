"""The large sentence under the table, with a smaller one beneath it and its rule."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.panels.parts import button, column, fill, row
from app.phrasing import tip
from app.theme import SEMIBOLD, current_theme
from app.theme.shapes import SMOOTH
from app.theme.text import Type

HEIGHT = 52
BAR_HEIGHT = HEIGHT + 42
"""Of a caption with one row of buttons. All that takes its place is as high, so that the table keeps still."""
_SIZES = ((17, 13), (15, 12), (14, 12), (13, 12), (12, 11))


class Caption(QWidget):
    rule_requested = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.text, self.aside, self._rule = "", "", ""
        self.rule_button = button("", lambda: self.rule_requested.emit(self._rule), "rule")
        fill(self, column(row(None, self.rule_button), None))
        self.setFixedHeight(HEIGHT)

    def tell(self, text: str, aside: str = "", rule: str | None = None) -> None:
        self.text, self.aside, self._rule = text, " ".join(aside.split()), str(rule or "")
        self.rule_button.setText(self._rule)
        self.rule_button.setAccessibleName(f"Open rule {rule}")
        self.rule_button.setVisible(bool(rule))
        self.setAccessibleName(f"{text} {aside}".strip())
        self.setToolTip(tip(f"{text}\n{aside}".strip()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        room = self.width() - (self.rule_button.width() + 12 if self._rule else 0)
        for sizes in _SIZES:
            large, small = Type(sizes[0], SEMIBOLD), Type(sizes[1])
            lines, more = large.wrap(self.text, room), small.wrap(self.aside, room)
            if len(lines) * large.leading + len(more) * small.leading + 4 <= HEIGHT:
                break
        lines = large.wrap(self.text, room, 2 if self.aside else 3)
        top = len(lines) * large.leading + 4
        more = small.wrap(self.aside, room, int((HEIGHT - top) // small.leading))
        theme = current_theme()
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            large.draw_lines(painter, lines, 0, 1, theme.text)
            small.draw_lines(painter, more, 0, top, theme.muted)
