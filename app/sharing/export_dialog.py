"""The Export dialog: what to show, how it looks, and a preview."""

from collections.abc import Mapping
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from app.export import telling
from app.export.content import Quote, Ruling
from app.export.formats import Options, export
from app.export.telling import Line
from app.panels.form import choose_files
from app.panels.parts import TextLine, button, column, fill, row, size_within
from app.panels.wrapping_list import WrappingList
from app.phrasing import sentence
from app.sharing.preview import Preview
from app.theme import DARK, LIGHT
from app.window.main import Window
from app.window.patience import discard_when_closed, patiently
from engine.explain.routine import routine_places
from engine.scenario.editing import lines
from engine.scenario.files import with_card_text, write_atomically
from engine.scenario.files.carrying import card_names
from engine.scenario.telling.moments import key_moments
from engine.terms.errors import InputError
from engine.terms.pulse import Stopped

_FORMATS = {"PNG picture": "png", "SVG picture": "svg", "PDF document": "pdf", "Animated GIF": "gif", "Markdown": "md"}
_WIDTHS = {"1600 pixels": 1600, "800 pixels": 800, "2400 pixels": 2400, "3200 pixels": 3200}
_MOMENT, _STORYBOARD = "This moment", "Storyboard"
_MOST_LISTED = 400
_PLACE = Qt.ItemDataRole.UserRole


class ExportDialog(QDialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.setWindowTitle("Export")
        discard_when_closed(self)
        self._window, self._study = window, window.study
        self._line = Line(self._study.played, self._study.line)
        others = [name for name in lines.scripts(self._study.scenario) if name != self._study.line]
        self.shape = _choice(
            {_MOMENT: None, _STORYBOARD: None} | {f"Beside “{name or 'Main line'}”": name for name in others}
        )
        self.format, self.size_choice = _choice(_FORMATS), _choice(_WIDTHS)
        self.theme = _choice({"Dark": DARK, "Light": LIGHT})
        self.theme.setCurrentIndex(int(window.table.theme is LIGHT))
        self.quote = _choice({"Nothing": None} | {f"{each.source}: {each.text[:80]}": each for each in self._quotes()})
        self.private = QCheckBox("Hide private cards")
        self.private.setToolTip("Hands, libraries, sideboards, Attraction decks and face-down cards")
        self.moments = self._moment_list()
        self.preview, self.remark = Preview(), TextLine(role="muted")
        self.save_button = button("Save…", self._save, "primary")
        self.save_button.setDefault(True)

        form = QFormLayout()
        for label, box in (
            ("S&how", self.shape),
            ("&Format", self.format),
            ("&Width", self.size_choice),
            ("&Theme", self.theme),
            ("&Quote", self.quote),
        ):
            form.addRow(label, box)
            box.currentIndexChanged.connect(self._refresh)
        self.private.toggled.connect(self._refresh)
        self.moments.itemChanged.connect(self._refresh)
        buttons = row(None, button("Close", self.reject), self.save_button)
        side = fill(QWidget(), column(form, self.private, self.moments, self.remark, buttons, grow=self.moments))
        side.setFixedWidth(360)
        fill(self, row(self.preview, side, grow=self.preview, spacing=16), 16, 16)
        size_within(self, window)
        self._refresh()

    def ruling(self) -> Ruling:
        library, quote = self._window.library, self.quote.currentData()
        quotes = [quote] if quote else []
        if self.shape.currentText() == _MOMENT:
            return telling.one_moment(self._line, self._study.shown_place, library, quotes)
        if self.shape.currentText() == _STORYBOARD:
            return telling.storyboard(self._line, library, self._ticked(), quotes)
        name = self.shape.currentData()
        other = Line(self._study.played.replay(lines.on_line(self._study.scenario, name)), name)
        return telling.side_by_side(self._line, other, library, quotes)

    def options(self) -> Options:
        return Options(self.theme.currentData(), self.size_choice.currentData(), self.private.isChecked())

    def _ticked(self) -> list[int]:
        items = map(self.moments.item, range(self.moments.count()))
        return [item.data(_PLACE) for item in items if item.checkState() is Qt.CheckState.Checked]

    def _quotes(self) -> list[Quote]:
        """The rules that the events cite, then the official rulings on the cards."""
        library, found = self._window.library, []
        book = library.rulebook()
        for number in dict.fromkeys(
            event.rule for _, event in self._line.played.timeline.events() if not event.routine
        ):
            found += [telling.rule_quote(number, library)] if number and book and book.rule(number) else []
        return found + [
            each for name in card_names(self._study.scenario) for each in telling.ruling_quotes(name, library)
        ]

    def _moment_list(self) -> QListWidget:
        moments = WrappingList("Moments of the storyboard")
        keys = key_moments(self._line.played, self._line.variation)
        routine = routine_places(self._line.played.timeline)
        for place, frame in enumerate(self._line.played.timeline):
            if place in keys or (place not in routine and moments.count() < _MOST_LISTED):
                item = QListWidgetItem(
                    frame.sentence(frame.events[0]) if frame.events else "The starting board.", moments
                )
                item.setData(_PLACE, place)
                item.setCheckState(Qt.CheckState.Checked if place in keys else Qt.CheckState.Unchecked)
        return moments

    def _refresh(self) -> None:
        self.moments.setEnabled(self.shape.currentText() == _STORYBOARD)
        carries = self.format.currentData() == "png" and not self.private.isChecked()
        self.remark.setText("The file carries the whole scenario." if carries else "The file carries no scenario.")
        try:
            with patiently(self):
                self.preview.show_ruling(self.ruling(), evolve(self.options(), width=1200))
        except Stopped:
            self.preview.show_message("The preview was stopped. Choose fewer moments, or save without one.")
        except InputError as error:
            self.preview.show_message(sentence(str(error)))
        # What is too long for a preview may still be saved, as a PDF above all.
        self.save_button.setEnabled(self.shape.currentText() != _STORYBOARD or bool(self._ticked()))

    def _save(self) -> None:
        ending = self.format.currentData()
        name = "ruling" if self.private.isChecked() else self._study.file_stem
        kinds = f"{self.format.currentText()} (*.{ending})"
        choose_files(self._window, "Export", kinds, lambda paths: self._write(paths[0]), save_as=f"{name}.{ending}")

    def _write(self, path: Path) -> None:
        ending = path.suffix.lower().removeprefix(".")
        scenario = with_card_text(self._study.scenario, self._window.library)
        try:
            write_atomically(path, export(self.ruling(), ending, self.options(), scenario))
        except InputError as error:
            self.preview.show_message(sentence(str(error)))
        else:
            self._window.say(f"Exported {path.name}.")
            self.accept()


def _choice(options: Mapping[str, object]) -> QComboBox:
    box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    for text, value in options.items():
        box.addItem(text, value)
    return box
