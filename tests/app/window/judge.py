"""Works the whole window with real mouse and key events."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

from app.panels.events import EventList
from app.panels.prompts import Prompt
from app.panels.search import SearchPanel
from app.table import Place
from app.window.features import build_window
from engine.scenario.files import loads
from engine.terms.zones import Zone

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
ALICE, BOB = 0, 1


def battlefield(seat):
    return Place(Zone.BATTLEFIELD, seat)


def hand(seat):
    return Place(Zone.HAND, seat)


class Judge:
    def __init__(self, qtbot, library):
        self.qtbot = qtbot
        self.window = build_window(library)
        self.table = self.window.table
        self.table.animated = False
        self.window.resize(1500, 900)
        self.window.show()
        self.window.furniture.fit(1500)
        self.settle()

    def leave(self):
        """Close it, whatever is open or unsaved."""
        while popup := QApplication.activePopupWidget():
            popup.close()
        for dialog in self.window.findChildren(QDialog):
            dialog.reject()
        for study in self.window.studies:
            study.safe = study.scenario
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def settle(self):
        """Let events run, and make the front window active, as a window manager would."""
        QTest.qWait(0)
        front = QApplication.activeModalWidget() or self.window
        if not QApplication.activePopupWidget() and not front.isActiveWindow() and front.isVisible():
            front.activateWindow()
        QTest.qWait(0)

    def open(self, text):
        self.window.open_scenario(loads(text)[0])
        self.table.setFocus()
        self.settle()

    # What there is to see

    @property
    def study(self):
        return self.window.study

    @property
    def scenario(self):
        return self.study.scenario

    def cards(self, name):
        return [card for card in self.table.view.cards() if name in (card.name, card.printed_name)]

    def card(self, name):
        return self.cards(name)[0]

    def life(self, seat):
        return self.table.view.players[seat].life

    @property
    def stack(self):
        return [card.name for card in self.table.view.stack]

    @property
    def sentences(self):
        return [frame.sentence(event) for frame, event in self.study.played.timeline.events()]

    @property
    def events(self):
        return self.window.findChild(EventList)

    @property
    def rows(self):
        model = self.events.model()
        return [model.index(row).data() for row in range(model.rowCount())]

    @property
    def prompt(self):
        return next((each for each in self.window.findChildren(Prompt) if each.isVisible()), None)

    @property
    def notice(self):
        return self.window.notice.message.text() if self.window.notice.isVisible() else ""

    @property
    def words(self):
        """All the labels in the front window."""
        return "\n".join(each.text() for each in self.front.findChildren(QLabel) if each.isVisible())

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    # The table

    def point(self, what):
        return (
            what if isinstance(what, QPoint) else self.table.point_of(self.card(what).id if type(what) is str else what)
        )

    def click(self, what, modifier=PLAIN):
        QTest.mouseClick(self.table, LEFT, modifier, self.point(what))
        self.settle()

    def double_click(self, what):
        QTest.mouseDClick(self.table, LEFT, PLAIN, self.point(what))
        self.settle()

    def drag(self, start, end):
        self.pull(self.table, self.point(start), self.point(end))

    def pull(self, widget, start, end):
        QTest.mousePress(widget, LEFT, PLAIN, start)
        for point in (start + QPoint(15, 15), (start + end) / 2, end):
            QTest.mouseMove(widget, point)
        QTest.mouseRelease(widget, LEFT, PLAIN, end)
        self.settle()

    def search(self, words):
        self.keys("Ctrl+F")
        self.type(words)
        return self.window.findChild(SearchPanel).results

    def fetch(self, words, where):
        """Search, and drag the first result."""
        self.drag_from(self.search(words), 0, where)

    def drag_from(self, view, row, where):
        end = view.viewport().mapFromGlobal(self.table.mapToGlobal(self.point(where)))
        self.pull(view.viewport(), view.visualRect(view.model().index(row, 0)).center(), end)

    def right_click(self, what, *path):
        self.ask_for_menu(self.table, self.point(what), *path)

    def ask_for_menu(self, widget, point, *path):
        QApplication.sendEvent(
            widget, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, widget.mapToGlobal(point))
        )
        self.pick(*path)

    # Menus, buttons and fields

    @property
    def menu_entries(self):
        return {
            action.iconText(): action
            for action in QApplication.activePopupWidget().actions()
            if not action.isSeparator()
        }

    def pick(self, *path):
        """Click through the menu that is open. Each name is how an entry starts."""
        for name in path:
            menu = QApplication.activePopupWidget()
            assert isinstance(menu, QMenu), f"no menu is open for {name}"
            entries = self.menu_entries
            action = entries.get(name) or next((entries[text] for text in entries if text.startswith(name)), None)
            assert action and action.isEnabled(), (
                f"{name} is not among {[t for t in entries if entries[t].isEnabled()]}"
            )
            QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
            if action.menu() and QApplication.activePopupWidget() is menu:
                QTest.keyClick(menu, Qt.Key.Key_Right)
        self.settle()

    def menu(self, title, *path):
        bar = self.window.menuBar()
        action = next(action for action in bar.actions() if action.iconText() == title)
        QTest.mouseClick(bar, LEFT, PLAIN, bar.actionGeometry(action).center())
        self.pick(*path)

    def press(self, text):
        buttons = [each for each in self.front.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()]
        found = [each for each in buttons if each.text() == text] or [
            each for each in buttons if each.text().startswith(text)
        ]
        assert found, f"{text} is not among {[each.text() for each in buttons]}"
        QTest.mouseClick(found[0], LEFT, PLAIN, QPoint(10, found[0].height() // 2))
        self.settle()

    def click_row(self, view, row, *, at_right=False):
        index = view.model().index(row, 0)
        view.scrollTo(index)
        rect = view.visualRect(index)
        QTest.mouseClick(
            view.viewport(), LEFT, PLAIN, QPoint(rect.right() - 30, rect.center().y()) if at_right else rect.center()
        )
        self.settle()

    def choose(self, words):
        """Click one of a prompt's options."""
        options = [chip.text for chip in self.prompt.chips.chips]
        found = [row for row, text in enumerate(options) if words in text]
        assert found, f"{words} is not among {options}"
        self.click_row(self.prompt.chips, found[0])

    def field(self, name):
        return next(
            each for each in self.front.findChildren(QWidget) if each.accessibleName() == name and each.isVisible()
        )

    def fill(self, values, then=None):
        """Type into the fields with these names, and then press a button."""
        for name, value in values.items():
            field = self.field(name)
            field.setFocus()
            if isinstance(field, QComboBox):
                way = field.findText(value) - field.currentIndex()
                for _ in range(abs(way)):
                    QTest.keyClick(field, Qt.Key.Key_Down if way > 0 else Qt.Key.Key_Up)
            else:
                QTest.keySequence(field, QKeySequence("Ctrl+A"))
                self.type(str(value))
        if then:
            self.press(then)

    def name_file(self, path):
        self.front.findChild(QLineEdit, "fileNameEdit").setFocus()
        self.keys("Ctrl+A")
        self.type(str(path))
        while popup := QApplication.activePopupWidget():
            popup.hide()
        self.keys("Return")

    # The keyboard

    def keys(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._keyboard, combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        for number, line in enumerate(text.split("\n")):
            if number and isinstance(self._keyboard, QPlainTextEdit):
                self.keys("Return")
            QTest.keyClicks(QApplication.focusWidget(), line)
        self.settle()

    def line(self, text):
        self.keys("Ctrl+K")
        self.type(text)
        self.keys("Return")

    @property
    def _keyboard(self):
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self.front
