"""The bar under the table in Play: what has just happened, and the buttons that move through time."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from app.panels.caption import BAR_HEIGHT, Caption
from app.panels.events import is_judges
from app.panels.parts import action_button, column, fill, row
from app.table.accessibility import announce
from app.window.main import Window
from app.window.study import Study

_HOW_TO_ACT = "Drag a card to the stack to cast it, double-click a glowing card, or right-click anything."


class Transport(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, commands = window, window.commands
        self.caption = Caption()
        self.caption.rule_requested.connect(window.rule_requested)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(5)
        self.slider.setAccessibleName("Moment")
        self.slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.slider.valueChanged.connect(lambda place: window.study.go_to(place))
        self._resolving = [action_button(commands[name]) for name in ("Resolve top", "Resolve all")]
        self._next_step = action_button(commands["Next step"], "Next step of the turn")
        buttons = row(
            action_button(commands["To the start"], "|◀"),
            action_button(commands["Back"], "◀ Back"),
            action_button(commands["Next event"], "Next event ▶", "primary"),
            self._onward(),
            self.slider,
            grow=self.slider,
        )
        fill(self, column(self.caption, None, buttons, spacing=0)).setFixedHeight(BAR_HEIGHT)
        window.moved.connect(self._follow)

    def _onward(self) -> QWidget:
        """Of one width whichever buttons it shows, so that the slider keeps still."""
        holder = fill(QWidget(), row(*self._resolving, self._next_step))
        holder.setFixedWidth(sum(button.sizeHint().width() for button in self._resolving) + 8)
        return holder

    def _follow(self) -> None:
        study = self._window.study
        self.setVisible(study.playing and not study.question)
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, study.last)
            self.slider.setValue(study.place)
        self.slider.setEnabled(study.last > 0)
        is_idle = study.place == study.last and not study.state.stack
        for button in (*self._resolving, self._next_step):
            button.setVisible((button is self._next_step) == is_idle)
        self.caption.tell(*self._words(study))
        if self.isVisible():
            announce(self, self.caption.text)

    def _words(self, study: Study) -> tuple[str, str, str | None]:
        frame, scenario = study.frame, study.played.scenario
        if not frame.events:
            question = scenario.lesson.question if scenario.lesson else ""
            return question or "The starting board", "Press Next event." if study.last else _HOW_TO_ACT, None
        event, others = frame.events[0], frame.events[1:]
        more = " ".join(map(frame.sentence, others[:3])) + (f" And {len(others) - 3} more." if others[3:] else "")
        asides = (
            "By the judge’s hand." * is_judges(event),
            self._window.library.rule_flag(event.rule) if event.rule else "",
            more and f"At the same time: {more}",
            scenario.script[frame.step - 1].note if frame.step else "",
        )
        return frame.sentence(event), " ".join(filter(None, asides)), event.rule
