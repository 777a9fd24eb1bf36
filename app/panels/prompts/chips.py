"""The options of a question, as a row of buttons that wraps."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.panels.parts import Index
from app.phrasing import tip
from app.table.input.keyboard import ENTER
from app.theme import SEMIBOLD, current_theme
from app.theme.shapes import SMOOTH, box, flow, stroke
from app.theme.text import Type

_TEXT = Type(13, SEMIBOLD)
_PADDING = 16
_TALLEST = 150
_OWN_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)


@frozen
class Chip:
    text: str
    mark: str = ""
    """Shown before the text of one that is chosen."""
    enabled: bool = True

    @property
    def words(self) -> str:
        return f"{self.mark} {self.text}".strip()


class Chips(QListWidget):
    picked = Signal(int)
    """By a click, Space, its number, or Enter while none is chosen."""
    confirmed = Signal()
    """By Enter, once some are chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.chips: list[Chip] = []
        self.setAccessibleName("Options")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setMouseTracking(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Delegate(self))
        self.itemClicked.connect(lambda item: self.pick(self.row(item)))

    def offer(self, chips: Sequence[Chip]) -> None:
        self.chips = list(chips)
        while self.count() > len(chips):
            self.takeItem(self.count() - 1)
        for place, chip in enumerate(chips):
            item = self.item(place) or QListWidgetItem(self)
            item.setText(chip.words)
            item.setToolTip(tip(chip.text))
        self.setCurrentRow(max(self.currentRow(), 0))
        self._fit()

    def lines_of(self, chip: Chip) -> tuple[str, ...]:
        return _TEXT.wrap(chip.words, max(80, self.width() - 2 * _PADDING - 30), 3)

    def size_of(self, chip: Chip) -> QSize:
        lines = self.lines_of(chip) or ("",)
        return QSize(int(max(map(_TEXT.width, lines))) + 2 * _PADDING + 5, int(len(lines) * _TEXT.leading) + 17)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.key() in _OWN_KEYS:
            event.setAccepted(not event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in ENTER
        if is_enter and any(chip.mark for chip in self.chips):
            self.confirmed.emit()
        elif is_enter or event.key() == Qt.Key.Key_Space:
            self.pick(self.currentRow())
        elif event.text() in set("123456789"):
            self.pick(int(event.text()) - 1)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def pick(self, place: int) -> None:
        if 0 <= place < len(self.chips) and self.chips[place].enabled:
            self.picked.emit(place)

    def _fit(self) -> None:
        sizes, heights = list(map(self.size_of, self.chips)), dict[int, int]()
        for size, (_, line) in zip(sizes, flow([size.width() for size in sizes], self.width() - 16, 2), strict=True):
            heights[line] = max(heights.get(line, 0), size.height() + 2)
        self.setFixedHeight(min(max(sum(heights.values()), 34) + 1, _TALLEST))
        self.scheduleDelayedItemsLayout()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: Chips) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        chips = self._view.chips
        return self._view.size_of(chips[index.row()]) if index.row() < len(chips) else QSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        chip, theme = self._view.chips[index.row()], current_theme()
        rect = QRectF(option.rect).adjusted(1, 1, -4, -1)
        is_hovered = chip.enabled and option.state & QStyle.StateFlag.State_MouseOver
        has_focus = self._view.hasFocus() and index.row() == self._view.currentRow()
        fill = theme.accent if chip.mark else theme.border if is_hovered else theme.raised
        ink = theme.on_accent if chip.mark else theme.text if chip.enabled else theme.faint
        painter.save()
        painter.setRenderHints(SMOOTH)
        box(painter, rect, 16, fill, stroke(theme.muted, 1.5) if has_focus else None)
        _TEXT.draw_lines(painter, self._view.lines_of(chip), rect.left() + _PADDING, rect.top() + 7.5, ink)
        painter.restore()
