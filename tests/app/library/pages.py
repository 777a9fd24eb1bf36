"""Using a page as a reader does."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest


def shown(qtbot, widget):
    qtbot.addWidget(widget)
    widget.resize(max(widget.width(), 420), 640)
    widget.show()
    return widget


def click(page, words):
    """Clicks the first place where the page says this."""
    cursor = page.document().find(words)
    assert not cursor.isNull(), page.toPlainText()
    cursor.setPosition(cursor.selectionStart())
    page.setTextCursor(cursor)
    QTest.mouseClick(page.viewport(), Qt.MouseButton.LeftButton, pos=page.cursorRect().center() + QPoint(4, 0))


def finish(qtbot, task):
    qtbot.waitUntil(lambda: not task.running, timeout=30_000)
