"""A list of cards that can be dragged onto the table: search results, or a deck in the tray."""

from collections.abc import Sequence
from typing import Any

from attrs import frozen
from PySide6.QtCore import QAbstractListModel, QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from app.panels.parts import Index, Rows
from app.phrasing import tip
from app.table import Drag, DragSource
from app.table.input.keyboard import ENTER
from app.theme import SEMIBOLD, current_theme
from app.theme.shapes import SMOOTH, box
from app.theme.text import Type
from app.window.main import Window
from app.window.setting_up.adding import add_destinations
from engine.cards.tokens import line_for
from engine.explain.view import CardView
from engine.explain.viewing import printed_view
from engine.oracle import compile_card
from engine.terms.english import counted
from engine.terms.printed import PrintedCard

_NAME, _DETAIL = Type(13, SEMIBOLD), Type(11)


@frozen
class Listed:
    name: str
    card: PrintedCard | None
    """None for a name that is unknown."""
    face: int = 0
    before: str = ""
    remark: str = ""

    @property
    def key(self) -> str:
        """The name by which a scenario holds it."""
        if self.card and self.card.layout == "token":
            return line_for(self.card)
        return self.card.name if self.card and self.card.layout == "split" else self.name

    @property
    def view(self) -> CardView | None:
        return printed_view(compile_card(self.card).faces[self.face]) if self.card else None

    @property
    def warning(self) -> str:
        if self.card is None:
            return self.remark
        unread = compile_card(self.card).unread
        return f"{counted(len(unread), 'line')} by hand" if unread else ""

    @property
    def detail(self) -> str:
        if self.card is None:
            return self.remark
        face = self.card.faces[self.face]
        kind = face.type_line.partition(" — ")[0] if self.warning else face.type_line
        return " · ".join(filter(None, (self.warning, self.remark, kind)))

    @property
    def hint(self) -> str:
        unread = compile_card(self.card).unread if self.card else ()
        stops = (f"Not read: “{line.line}” Reading stopped at “{line.stopped_at}”." for line in unread)
        return "\n".join((self.name, self.detail, *stops))


class _Model(QAbstractListModel):
    cards: Sequence[Listed] = ()

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        listed = self.cards[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return f"{listed.before}{listed.name}, {listed.detail}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip(listed.hint)
        return listed.name if role == Qt.ItemDataRole.DisplayRole else None


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, 46)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        listed, theme, rect = self._model.cards[index.row()], current_theme(), QRectF(option.rect)
        painter.save()
        painter.setRenderHints(SMOOTH)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            box(painter, rect, 8, theme.raised)
        name, room = listed.before + listed.name, rect.width() - 16
        cost = listed.card.faces[listed.face].cost if listed.card else ""
        if _NAME.width(name) + _DETAIL.width(cost) + 6 <= room:
            _DETAIL.draw(painter, cost, rect.right() - 8 - _DETAIL.width(cost), rect.top() + 15, theme.text)
        _NAME.draw(painter, _NAME.elide(name, room), rect.left() + 8, rect.top() + 15, theme.text)
        ink = theme.accent_text if listed.warning else theme.muted
        _DETAIL.draw(painter, _DETAIL.elide(listed.detail, room), rect.left() + 8, rect.top() + 33, ink)
        painter.restore()


class CardList(Rows):
    """Enter, a double click or a right click asks where the card goes."""

    def __init__(self, window: Window, name: str) -> None:
        super().__init__(name)
        self._window, self._model = window, _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self._model))
        self.setUniformItemSizes(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self.ask_where)
        self.doubleClicked.connect(lambda: self.ask_where())
        self.pressed.connect(self._point)
        DragSource(self, lambda: window.table, self._drag_of)

    @property
    def cards(self) -> Sequence[Listed]:
        return self._model.cards

    def show_cards(self, cards: Sequence[Listed], *, select_first: bool = False) -> None:
        self._model.beginResetModel()
        self._model.cards = cards
        self._model.endResetModel()
        if cards and select_first:
            self.setCurrentIndex(self._model.index(0))

    def ask_where(self, point: QPoint | None = None) -> None:
        index = self.currentIndex()
        if drag := self._drag_of(index) if index.isValid() else None:
            place = self.viewport().mapToGlobal(point or self.visualRect(index).topRight())
            self._window.pop_up(lambda menu: add_destinations(self._window, menu, drag), place, for_keyboard=not point)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self._point(current)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.ask_where()
        else:
            super().keyPressEvent(event)

    def _point(self, index: Index) -> None:
        if index.isValid() and (card := self.cards[index.row()].card):
            self._window.card_pointed.emit(card)

    def _drag_of(self, index: Index) -> Drag | None:
        listed = self.cards[index.row()]
        return Drag(payload=listed.key, card=listed.view) if listed.card else None
