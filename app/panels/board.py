"""The starting board beyond its cards: the turn, the timestamps, and what is already in force."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from attrs import evolve, fields_dict
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QWidget

from app.panels.form import spin_box
from app.panels.parts import TextLine, action_button, button, clear, column, fill, label, row
from app.panels.timestamps import Timestamps
from app.window.main import Window
from app.window.study import Edit
from engine.scenario import editing
from engine.scenario.format import Scenario, ThisTurn
from engine.scenario.playing.wording import earlier_this_turn
from engine.terms.english import capitalized, listed
from engine.terms.zones import STEPS

_MOST_SHOWN = 8


class BoardPanel(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        self.player, self.step, self.number = _box("Whose turn"), _box("Step"), spin_box(1, 1, 9999)
        self.number.setAccessibleName("Turn number")
        self.number.setPrefix("Turn ")
        self.number.setKeyboardTracking(False)
        self.step.addItems([capitalized(step.spoken) for step in STEPS])
        self.player.activated.connect(lambda seat: self._set_turn(seat=seat))
        self.step.activated.connect(lambda place: self._set_turn(step=STEPS[place]))
        self.number.valueChanged.connect(lambda number: self._set_turn(number=number))
        self.timestamps = Timestamps(window)
        self._in_force = column(spacing=0)
        add = action_button(window.commands["Add an effect in force"], "+ Effect in force", "link")
        parts = (
            row(self.player, self.number, grow=self.player),
            self.step,
            label("TIMESTAMPS · DRAG TO REORDER", "heading"),
            self.timestamps,
            self._in_force,
            row(add, action_button(window.commands["Notes and details"], "Notes…", "link"), None, spacing=0),
        )
        fill(self, column(*parts, grow=self.timestamps, spacing=6), 10, 8)
        window.changed.connect(self._reload)

    def _set_turn(self, **changes: object) -> None:
        self._window.edit("Turn", partial(editing.set_turn, **changes))  # type: ignore[arg-type]

    def _reload(self) -> None:
        scenario = self._window.study.scenario
        self.player.clear()
        self.player.addItems([f"{seat.name}’s turn" for seat in scenario.players])
        self.player.setCurrentIndex(editing.active_seat(scenario))
        self.step.setCurrentIndex(STEPS.index(scenario.turn.step))
        with QSignalBlocker(self.number):
            self.number.setValue(min(scenario.turn.number, self.number.maximum()))
        clear(self._in_force)
        in_force = list(_in_force(scenario))
        for text, removal in in_force[:_MOST_SHOWN]:
            remove, words = button("Remove", partial(self._window.edit, "Remove", removal), "link"), TextLine(text)
            remove.setAccessibleName(f"Remove {text}")
            self._in_force.addWidget(fill(QWidget(), row(words, remove, grow=words)))
        if rest := [text for text, _ in in_force[_MOST_SHOWN:]]:
            self._in_force.addWidget(TextLine(f"And {len(rest)} more:\n" + "\n".join(rest), "muted"))


def _in_force(scenario: Scenario) -> Iterator[tuple[str, Edit]]:
    for place, effect in enumerate(scenario.effects):
        targets = f" ({listed(ref.name for ref in effect.targets)})" if effect.targets else ""
        yield effect.text + targets, partial(editing.remove_effect, index=place)
    for seat, player in enumerate(scenario.players):
        for place, text in enumerate(player.emblems):
            others = player.emblems[:place] + player.emblems[place + 1 :]
            yield f"{player.name}’s emblem: {text}", partial(editing.set_player, seat=seat, emblems=others)
        if earlier := list(earlier_this_turn(player.this_turn)):
            nothing: dict[str, Any] = dict.fromkeys(key for key in fields_dict(ThisTurn) if key != "line")
            yield f"{player.name} this turn: {', '.join(earlier)}", partial(editing.set_this_turn, seat=seat, **nothing)
    for stand_in in scenario.stand_ins:
        rest = tuple(each for each in scenario.stand_ins if each != stand_in)
        yield f"Stand-in for {stand_in.card}: {stand_in.wording}", partial(evolve, stand_ins=rest)


def _box(name: str) -> QComboBox:
    box = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setMaxVisibleItems(len(STEPS))
    return box
