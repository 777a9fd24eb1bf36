import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QListWidget, QWidget

from app.table import TableWidget
from tests.app.views import named, ruling

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Judge:
    """Works a table, beside a list of cards, with real mouse and key events."""

    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.window, self.list, self.table = QWidget(), QListWidget(), TableWidget()
        row = QHBoxLayout(self.window)
        row.addWidget(self.list)
        row.addWidget(self.table, 1)
        self.list.setFixedWidth(150)
        self.table.animated = False
        self.table.set_view(ruling())
        self.window.resize(1200, 760)
        qtbot.addWidget(self.window)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    def id(self, name):
        return named(self.table.view, name).id

    def point(self, what):
        return what if isinstance(what, QPoint) else self.table.point_of(self.id(what) if type(what) is str else what)

    def hear(self, signal):
        heard = []
        signal.connect(lambda *values: heard.append(values[0] if len(values) == 1 else values))
        return heard

    def click(self, what, modifier=PLAIN):
        self.qtbot.mouseClick(self.table, LEFT, modifier, self.point(what))

    def hover(self, what):
        self.qtbot.mouseMove(self.window.windowHandle(), self.table.mapTo(self.window, self.point(what)))

    def hold(self, start, end):
        start, end = self.point(start), self.point(end)
        self.qtbot.mousePress(self.table, LEFT, PLAIN, start)
        self.qtbot.mouseMove(self.table, (start + end) / 2)
        self.qtbot.mouseMove(self.table, end)
        self.table.repaint()

    def let_go(self, where):
        self.qtbot.mouseRelease(self.table, LEFT, PLAIN, self.point(where))

    def drag(self, start, end):
        self.hold(start, end)
        self.let_go(end)

    def press(self, key, modifier=PLAIN):
        self.qtbot.keyClick(QApplication.focusWidget(), key, modifier)

    def walk_to(self, key):
        for _ in self.table.scene.spots():
            if self.table.keyboard.spot.key == key:
                return
            self.press(Qt.Key.Key_PageDown)
        raise AssertionError(f"the keyboard cannot reach {key}")

    def right_click(self, what):
        point = self.point(what)
        self._send(QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, self.table.mapToGlobal(point)))

    def wait_for_tooltip(self, what):
        point = self.point(what)
        self._send(QHelpEvent(QEvent.Type.ToolTip, point, self.table.mapToGlobal(point)))

    def scroll(self, what, notches, modifier=PLAIN):
        point, phase = self.point(what), Qt.ScrollPhase.NoScrollPhase
        turn = QPoint(0, 120 * notches)
        self._send(QWheelEvent(point, point, QPoint(), turn, Qt.MouseButton.NoButton, modifier, phase, False))

    def picture(self):
        return self.table.grab().toImage()

    def _send(self, event):
        QApplication.sendEvent(self.table, event)


@pytest.fixture
def judge(qtbot):
    return Judge(qtbot)
