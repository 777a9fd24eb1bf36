"""A small dialog of labelled fields. Each method adds a field, and returns the function that reads it."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QSpinBox,
    QWidget,
)

from app.panels.parts import button, column, fill, label, row
from app.window.main import Window
from app.window.patience import discard_when_closed, patiently
from engine.scenario.files import limits
from engine.terms.english import capitalized
from engine.terms.errors import InputError, LimitError
from engine.terms.pulse import Stopped

T = TypeVar("T")
_USUAL_COUNTERS = {False: ("+1/+1", "-1/-1"), True: ("poison", "energy")}


class Form(QDialog):
    edited = Signal()

    def __init__(self, parent: QWidget, title: str, about: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        discard_when_closed(self)
        self.setMinimumWidth(460)
        self.problem = label(role="error")
        self._fields, self._buttons = QFormLayout(), row(None)
        self._fields.setSpacing(8)
        self._fields.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self._fields.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._accept = QPushButton(default=True)
        self._first: QWidget | None = None
        heading = [label(title, "title"), *([label(about, "muted")] if about else [])]
        fill(self, column(*heading, self._fields, self.problem, self._buttons, grow=self._fields, spacing=10), 20, 18)
        self.problem.hide()

    def add(self, name: str, field: QWidget) -> None:
        field.setAccessibleName(name or field.accessibleName() or self.windowTitle())
        if name:
            caption = label(name)
            caption.setWordWrap(False)
            caption.setMinimumHeight(min(field.sizeHint().height(), 32))
            self._fields.addRow(caption, field)
        else:
            self._fields.addRow(field)
        self._first = self._first or field

    def text(self, name: str, value: str = "", hint: str = "") -> Callable[[], str]:
        field = QLineEdit(value, placeholderText=hint, maxLength=max(limits.LINE_LENGTH, len(value)))
        field.selectAll()
        field.textChanged.connect(self.edited)
        self.add(name, field)
        return lambda: field.text().strip()

    def lines(self, name: str, value: str = "", hint: str = "", height: int = 90) -> Callable[[], str]:
        field = QPlainTextEdit(value, placeholderText=hint, tabChangesFocus=True)
        field.setMinimumHeight(height)
        field.setMaximumHeight(height * 3 // 2 if name else 16_000)
        field.textChanged.connect(self.edited)
        self.add(name, field)
        return lambda: field.toPlainText().strip()

    def number(self, name: str, value: int, *, signed: bool = False) -> Callable[[], int]:
        field = spin_box(value, -limits.NUMBER if signed else 0)
        self.add(name, field)
        return field.value

    def maybe_number(self, name: str, value: int | None) -> Callable[[], int | None]:
        field = spin_box(-1 if value is None else value, -1)
        field.setSpecialValueText("Not given")
        self.add(name, field)
        return lambda: None if field.value() < 0 else field.value()

    def flag(self, name: str, *, on: bool = False) -> Callable[[], bool]:
        field = QCheckBox(name)
        field.setChecked(on)
        field.setAccessibleName(name)
        self.add("", field)
        return field.isChecked

    def choice(self, name: str, options: Mapping[str, T], current: T | None = None) -> Callable[[], T]:
        field, values = QComboBox(), list(options.values())
        field.addItems(list(options))
        field.setCurrentIndex(values.index(current) if current in values else 0)
        field.currentIndexChanged.connect(self.edited)
        self.add(name, field)
        return lambda: values[field.currentIndex()]

    def listed(self, name: str, options: Mapping[str, T]) -> Callable[[], T]:
        field, values = QListWidget(), list(options.values())
        field.setAccessibleName(name)
        field.addItems(list(options))
        field.setCurrentRow(0)
        field.setMinimumSize(560, 340)
        field.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        field.itemDoubleClicked.connect(lambda: self._accept.click())
        self.add("", field)
        return lambda: values[field.currentRow()]

    def counters(self, held: Mapping[str, int], *, for_player: bool = False) -> Callable[[], dict[str, int]]:
        """Those that it has, the usual kinds, and one of any other kind. The result has the kinds at 0 too."""
        kinds = dict.fromkeys((*held, *_USUAL_COUNTERS[for_player]))
        fields = {kind: self.number(f"{capitalized(kind)} counters", held.get(kind, 0)) for kind in kinds}
        other = self.text("Another kind", hint="experience" if for_player else "charge")
        many = self.number("How many of those", 1)
        return lambda: (
            {kind: field() for kind, field in fields.items()} | ({other().lower(): many()} if other() else {})
        )

    def other_button(self, text: str, run: Callable[[], object]) -> None:
        self._buttons.insertWidget(0, button(text, lambda: self._finish(run)))

    def ask(self, verb: str, run: Callable[[], object], *, cancel: str = "Cancel") -> None:
        """Open it. If `run` raises InputError, the form stays open and says why."""
        accept = self._accept
        accept.setText(verb)
        accept.clicked.connect(lambda: self._finish(run))
        if cancel:
            self._buttons.addWidget(button(cancel, self.reject))
        self._buttons.addWidget(accept)
        self.open()
        self.activateWindow()
        (self._first or accept).setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(self._first, QSpinBox):
            self._first.selectAll()  # Its focus comes only with the window's, and then selects nothing.

    def _finish(self, run: Callable[[], object]) -> None:
        try:
            with patiently(self):
                run()
        except (InputError, LimitError) as error:
            self.problem.setText(capitalized(str(error)))
            self.problem.show()
        except Stopped:
            self.reject()
        else:
            self.accept()


def choose_files(
    window: Window, title: str, kinds: str, then: Callable[[list[Path]], object], *, save_as: str = ""
) -> None:
    """With `save_as`, a name to suggest, it asks where to write one file."""
    dialog = QFileDialog(window, title, window.settings.get("folder", ""), kinds)
    discard_when_closed(dialog)
    dialog.setFileMode(QFileDialog.FileMode.AnyFile if save_as else QFileDialog.FileMode.ExistingFiles)
    dialog.resize(860, 540)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    dialog.accepted.connect(lambda: window.soon(partial(then, list(map(Path, dialog.selectedFiles())))))
    dialog.open()


def spin_box(value: int, least: int = 0, most: int | None = None) -> QSpinBox:
    field = QSpinBox(minimum=least, maximum=limits.NUMBER if most is None else min(most, limits.NUMBER))
    field.setValue(min(max(value, least), field.maximum()))
    return field
