"""The window's furniture: where the table, the bars and the panels go."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QSplitter, QTabBar, QTabWidget, QWidget

from app.panels.parts import TextLine, column, fill, row
from app.table import TableWidget
from app.theme import with_role

_READABLE = 420
"""The height that the details are given when the judge asks to read something there."""


class Furniture(QWidget):
    def __init__(self, table: TableWidget) -> None:
        super().__init__()
        self.heading, self.buttons = row(spacing=14), row()
        self.status = TextLine(role="muted")
        self.status.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.tabs = QTabBar(autoHide=True, tabsClosable=True, expanding=False, elideMode=Qt.TextElideMode.ElideRight)
        self.tabs.setAccessibleName("Open scenarios")
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.banners = column(spacing=0)
        """Above the table."""
        self.bar = column(spacing=0)
        """Below it."""
        self.sources = _tabs("Where cards come from")
        """On the left."""
        self.course = _tabs("The board and the events")
        """On the right, above. Set up turns to its first tab, and Play to its second."""
        self.details = _tabs("Details")
        """On the right, below."""

        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        across = row(self.heading, self.status, self.buttons, grow=self.status, spacing=14)
        across.setStretch(0, 1)
        top = _sidebar(across, 12, 7)
        bar = fill(with_role(QFrame(), "panel"), self.bar, 16, 10)
        below = row(bar)
        below.setContentsMargins(8, 0, 8, 8)
        middle = fill(QWidget(), column(self.tabs, self.banners, table, below, grow=table, spacing=0))
        self.right = _splitter(Qt.Orientation.Vertical, _sidebar(row(self.course)), _sidebar(row(self.details)))
        self.right.setSizes([500, 400])
        self.columns = _splitter(Qt.Orientation.Horizontal, _sidebar(row(self.sources)), middle, self.right)
        self.columns.setStretchFactor(1, 1)
        self.columns.setCollapsible(1, False)
        self.status.hide()
        self._lent = 0
        fill(self, column(top, self.columns, grow=self.columns, spacing=1))

    def fit(self, width: int) -> None:
        """Give the panels their usual share of a window this wide."""
        left, right = _usual_widths(width)
        self.columns.setSizes([left, width - left - right - 2 * self.columns.handleWidth(), right])

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Panels that the judge has not sized keep their usual share."""
        left, _, right = self.columns.sizes()
        if (left or self._lent, right) == _usual_widths(event.oldSize().width()):
            self.fit(self.width())
            if not left:
                self.fold_sources()

    def fold_sources(self) -> None:
        """Lend the left panel's room to the table."""
        left, middle, right = self.columns.sizes()
        if left:
            self._lent = left
            self.columns.setSizes([0, left + middle, right])

    def unfold_sources(self) -> None:
        left, middle, right = self.columns.sizes()
        if self._lent and right and not left:
            self.columns.setSizes([self._lent, middle - self._lent, right])
        self._lent = 0

    @property
    def has_panels(self) -> bool:
        left, _, right = self.columns.sizes()
        return bool(left or right)

    def toggle_panels(self) -> None:
        if self.has_panels:
            self.columns.setSizes([0, self.width(), 0])
        else:
            self.fit(self.width())

    def make_room_to_read(self) -> None:
        above, below = self.right.sizes()
        if below < (wanted := min(_READABLE, (above + below) * 3 // 5)):
            self.right.setSizes([above + below - wanted, wanted])


def _usual_widths(width: int) -> tuple[int, int]:
    return min(280, max(196, width * 13 // 100)), min(480, max(300, width * 22 // 100))


def _sidebar(layout: QLayout, across: int = 0, down: int = 0) -> QWidget:
    return fill(with_role(QFrame(), "sidebar"), layout, across, down)


def _tabs(name: str) -> QTabWidget:
    tabs = QTabWidget(tabBarAutoHide=True)
    tabs.tabBar().setAccessibleName(name)
    return tabs


def _splitter(orientation: Qt.Orientation, *widgets: QWidget) -> QSplitter:
    splitter = QSplitter(orientation, handleWidth=3)
    for widget in widgets:
        splitter.addWidget(widget)
    return splitter
