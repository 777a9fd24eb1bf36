"""Every event of the line on show, each with its sentence and its rule."""

from bisect import bisect_right
from typing import Any

from attrs import frozen
from PySide6.QtCore import QAbstractListModel, QModelIndex, QPoint, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QMouseEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QComboBox, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from app.panels.parts import Index, Rows, button, column, fill, row
from app.phrasing import tip
from app.theme import BOLD, SEMIBOLD, current_theme
from app.theme.shapes import SMOOTH, box, pill, stroke
from app.theme.text import Type
from app.window.main import Window
from engine.explain.events import near_misses_of
from engine.explain.routine import routine_places
from engine.model.events.base import Event, Moment
from engine.scenario.editing import lines
from engine.scenario.playing import Playthrough
from engine.scenario.playing.wording import described
from engine.terms.memo import by_identity
from engine.timeline import Frame

_TEXT, _CURRENT, _RULE = Type(12), Type(12, SEMIBOLD), Type(11, BOLD)
_PILL = 62
_JUDGE = "Judge"
_MOST_EXPLAINED = 4
_MEASURED = 300
"""A longer list has rows of one height, so that only those in sight are put into words."""


@frozen
class Row:
    place: int
    event: Event | None = None
    text: str = ""
    """For a row that is no event."""
    tone: str = "muted"
    rule: str = ""

    @property
    def indent(self) -> int:
        """A near miss is set in under its event."""
        return 14 if self.rule and not self.event else 0


def is_judges(event: Event) -> bool:
    return event.rule is None or (event.cause is not None and event.cause.kind == "judge")


@by_identity
def _sentence(event: Event, moment: Moment) -> str:
    text = Frame(moment, 0, moment.after).sentence(event)
    return f"Judge: {text}" if is_judges(event) and event.rule and not text.startswith("The judge") else text


def _rows(played: Playthrough, *, folds: bool) -> list[Row]:
    rows, last = [Row(0, text="The starting board")], len(played.timeline) - 1
    folded = routine_places(played.timeline) if folds else ()
    for place, frame in enumerate(played.timeline):
        rows += [Row(place, event, rule=event.rule or _JUDGE) for event in frame.events if place not in folded]
    script, done = played.scenario.script, played.steps_done
    if played.open:
        rows.append(Row(last, text=f"Waiting for an answer: {played.open.question.prompt}", tone="accent_text"))
    elif done < len(script):
        rows.append(Row(last, text=f"Step {done + 1} does not work: {described(script[done])}", tone="danger"))
    later = (step for step in script[done + 1 :] if step.verb != "expect")
    return rows + [Row(last, text=f"Not played: {described(step)}", tone="faint") for step in later]


class _Model(QAbstractListModel):
    def __init__(self, window: Window, parent: QWidget) -> None:
        super().__init__(parent)
        self._library = window.library
        self.played = window.study.played
        self.rows: list[Row] = []
        self._explained: set[int] = set()
        self.lit = 0
        """The place whose rows are the current ones."""

    def show(self, played: Playthrough, *, folds: bool) -> None:
        self.beginResetModel()
        self.played, self.rows = played, _rows(played, folds=folds)
        self._explained.clear()
        self.endResetModel()

    def add_near_misses(self) -> None:
        """Of the events on show. They stay, so that no row moves from under the pointer."""
        place, timeline = self.lit, self.played.timeline
        if place in self._explained:
            return
        self._explained.add(place)
        found = (
            each for event in timeline[place].events[:_MOST_EXPLAINED] for each in near_misses_of(timeline, event.index)
        )
        rows = list(dict.fromkeys(Row(place, text=each.text, rule=str(each.rule)) for each in found if each.rule))
        if rows := rows[:_MOST_EXPLAINED]:
            after = 1 + max(n for n, at in enumerate(self.rows) if at.event and at.place == place)
            self.beginInsertRows(QModelIndex(), after, after + len(rows) - 1)
            self.rows[after:after] = rows
            self.endInsertRows()

    def words(self, at: Row) -> str:
        return _sentence(at.event, self.played.timeline[at.place].moment) if at.event else at.text

    def flag(self, at: Row) -> str:
        return "" if at.rule in ("", _JUDGE) else self._library.rule_flag(at.rule)

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        at = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self.words(at) + (f" ({at.rule})" if at.rule else "")
        return tip(f"{self.words(at)}\n{self.flag(at)}".strip()) if role == Qt.ItemDataRole.ToolTipRole else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "EventList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        model = self._view.events
        at = model.rows[index.row()]
        count = 3 if len(model.rows) > _MEASURED else len(_CURRENT.wrap(model.words(at), self._room(at), 8))
        return QSize(0, max(32, int(count * _TEXT.leading) + 14))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, theme = self._view.events, current_theme()
        at, rect = model.rows[index.row()], QRectF(option.rect).adjusted(1, 1, -1, -1)
        is_current, is_to_come = at.place == model.lit and (at.event or not index.row()), at.place > model.lit
        painter.save()
        painter.setRenderHints(SMOOTH)
        if is_current:
            box(painter, rect, 8, theme.accent_soft, stroke(theme.accent_line))
        elif option.state & QStyle.StateFlag.State_MouseOver:
            box(painter, rect, 8, theme.raised)
        is_aside = at.event is not None and (at.event.routine or at.event.kind == "remark")
        tone = at.tone if at.event is None else "faint" if is_to_come else "muted" if is_aside else "text"
        style = _CURRENT if is_current else _TEXT
        text = style.wrap(model.words(at), self._room(at), int((rect.height() - 10) // style.leading))
        top = rect.center().y() - len(text) * style.leading / 2
        style.draw_lines(painter, text, rect.left() + 9 + at.indent, top, getattr(theme, tone))
        if at.rule:
            flag = " !" if model.flag(at) else ""
            ink = theme.faint if is_to_come else theme.danger if flag else theme.accent_text
            pill(painter, _pill_in(rect), f"{at.rule}{flag}", _RULE, ink, theme.raised)
        painter.restore()

    def _room(self, at: Row) -> int:
        return max(60, self._view.viewport().width() - 24 - at.indent - (_PILL + 4 if at.rule else 0))


def _pill_in(rect: QRectF) -> QRectF:
    return QRectF(rect.right() - _PILL - 5, rect.center().y() - 11, _PILL, 22)


class EventList(Rows):
    def __init__(self, window: Window) -> None:
        super().__init__("Events")
        self._window = window
        self.events = _Model(window, self)
        self.setModel(self.events)
        self.setItemDelegate(_Delegate(self))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._pop_up)
        self.activated.connect(self._open_rule)
        self._is_following = False
        self.settled = QTimer(self, singleShot=True, interval=120)
        self.settled.timeout.connect(lambda: window.attempt(self.events.add_near_misses))

    def point_to(self, place: int) -> None:
        """Light the rows of that place, or of the last one before it that has any."""
        model = self.events
        model.lit = model.rows[bisect_right(model.rows, place, key=lambda at: at.place) - 1].place
        current = self.currentIndex()
        if not current.isValid() or model.rows[current.row()].place != model.lit:
            first = bisect_right(model.rows, model.lit - 1, key=lambda at: at.place)
            self._is_following = True
            for _ in range(2):  # The first may bring the scroll bar, which makes the rows wrap anew.
                self.scrollTo(model.index(min(first + 2, len(model.rows) - 1)))
            self.setCurrentIndex(model.index(first))
            self._is_following = False
        self.settled.start()
        self.viewport().update()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._is_following:
            self._window.study.go_to(self.events.rows[current.row()].place)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and _pill_in(QRectF(self.visualRect(index))).contains(event.position()):
            self._open_rule(index)

    def _open_rule(self, index: Index) -> None:
        if (rule := self.events.rows[index.row()].rule) not in ("", _JUDGE):
            self._window.rule_requested.emit(str(rule))

    def _pop_up(self, point: QPoint) -> None:
        index, window = self.indexAt(point), self._window
        if index.isValid() and (event := self.events.rows[index.row()].event):
            window.pop_up(lambda menu: window.fill_menu(menu, event), self.viewport().mapToGlobal(point))


class EventsPanel(QWidget):
    def __init__(self, window: Window, routine: QAction, *, folds: bool) -> None:
        super().__init__()
        self._window, self._folds = window, folds
        self.list = EventList(window)
        self.lines = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.lines.setAccessibleName("Variation")
        self.lines.activated.connect(self._show_line)
        more = button("…", lambda: self._pop_up_variation(more), "quiet")
        more.setAccessibleName("Rename or delete this variation")
        self._line_row = fill(QWidget(), row(self.lines, more, grow=self.lines, spacing=2))
        window.furniture.course.setCornerWidget(self._corner(routine))
        fill(self, column(self._line_row, self.list, grow=self.list, spacing=4), 6, 6)
        window.changed.connect(self._reload)
        window.moved.connect(lambda: self.list.point_to(window.study.shown_place))

    def _corner(self, routine: QAction) -> QWidget:
        box = QCheckBox("Routine")
        box.setChecked(routine.isChecked())
        box.setToolTip("Show routine events, such as priority passes")
        box.clicked.connect(routine.trigger)
        routine.toggled.connect(box.setChecked)
        course = self._window.furniture.course
        course.currentChanged.connect(lambda: box.setVisible(course.currentWidget() is self))
        box.hide()
        holder = fill(QWidget(), row(box), 10)
        holder.setFixedSize(104, 32)
        holder.setContentsMargins(0, 0, 0, 10)
        return holder

    def set_folding(self, folds: bool) -> None:
        self._folds = folds
        self._reload()
        self.list.point_to(self._window.study.shown_place)

    def _reload(self) -> None:
        study = self._window.study
        names = list(lines.scripts(study.scenario))
        self.lines.clear()
        self.lines.addItems([name or "Main line" for name in names])
        self.lines.setCurrentIndex(names.index(study.line))
        self._line_row.setVisible(len(names) > 1)
        self.list.events.show(study.played, folds=self._folds)
        self.list.setUniformItemSizes(len(self.list.events.rows) > _MEASURED)

    def _show_line(self, place: int) -> None:
        study = self._window.study
        self._window.attempt(lambda: study.show_line(list(lines.scripts(study.scenario))[place]))

    def _pop_up_variation(self, under: QWidget) -> None:
        self._window.commands.menu("Play/Variation").popup(under.mapToGlobal(under.rect().bottomLeft()))
