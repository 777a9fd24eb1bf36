"""A message that floats over the table where it hides least, with buttons for what can be done about it."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QFrame

from app.panels.parts import button, clear, column, fill, label, row
from app.table import TableWidget
from app.table.accessibility import announce
from app.theme import with_role

Remedies = Mapping[str, Callable[[], object]]
_WIDEST = 620


class Notice(QFrame):
    def __init__(self, over: TableWidget) -> None:
        super().__init__(over)
        self._over = over
        self.message = label()
        self._buttons = row()
        fill(with_role(self, "notice"), column(self.message, self._buttons), 16, 12)
        self.setAccessibleName("Notice")
        over.installEventFilter(self)
        self.hide()

    def tell(self, text: str, remedies: Remedies) -> None:
        self.message.setText(text)
        clear(self._buttons)
        self._buttons.addStretch()
        buttons = [
            button(name, partial(self._take, run), None if place else "primary")
            for place, (name, run) in enumerate(remedies.items())
        ]
        buttons.append(button("Close", partial(self._take, self.hide), "quiet"))
        for before, each in pairwise((self._over, *buttons)):
            self._buttons.addWidget(each)
            self.setTabOrder(before, each)
        self.show()
        self.raise_()
        self._place()
        announce(self, text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False

    def _take(self, run: Callable[[], object]) -> None:
        self._over.setFocus()
        run()

    def _place(self) -> None:
        room = self._over.size()
        width = min(room.width() - 32, max(_WIDEST, self._buttons.sizeHint().width() + 36))
        height = min(self.heightForWidth(width), room.height() - 16)
        self.setGeometry(self._over.room_for(QSize(width, height)))
