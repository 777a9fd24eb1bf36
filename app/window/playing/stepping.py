"""Moving through time. What the script has is followed, and at its end the game plays on."""

from collections.abc import Callable
from functools import partial

from app.panels.events import EventsPanel
from app.panels.transport import Transport
from app.window.main import Window
from app.window.playing.moves import Moves
from app.window.tool import Tool
from engine.model.state import State
from engine.scenario.format import Step
from engine.terms.english import capitalized
from engine.terms.errors import InputError
from engine.terms.zones import STEPS, TurnStep

_DECLARED_IN = {TurnStep.ATTACKERS: "attack", TurnStep.BLOCKERS: "block"}


class Stepping(Tool):
    def __init__(self, window: Window, moves: Moves) -> None:
        self._window, self._moves = window, moves

    @property
    def is_active(self) -> bool:
        return self._window.study.playing

    @property
    def can_play_on(self) -> bool:
        played = self._window.study.played
        return played.steps_done == len(played.scenario.script) and not played.open and not played.state.over

    @property
    def can_go_on(self) -> bool:
        study = self._window.study
        return not study.question and (study.place < study.last or self.can_play_on)

    @property
    def has_next_event(self) -> bool:
        """It stops once nothing is under way, so that a key held down does not run on through the turns."""
        study = self._window.study
        return self.can_go_on and bool(study.place < study.last or study.state.stack or study.state.turn.step.is_combat)

    @property
    def can_resolve(self) -> bool:
        state = self._window.study.state
        return self.can_go_on and bool(state.stack or state.waiting)

    def next(self) -> None:
        study, moves = self._window.study, self._moves
        if not study.playing:
            study.go_to(0)
        if study.place < study.last:
            study.go_to(moves.stop_after(study.played, study.place))
        elif study.state.stack:
            moves.act(Step("resolve", times=1), hurry=False)
        else:
            self.next_step()

    def next_step(self) -> None:
        study, moves = self._window.study, self._moves
        turn = study.state.turn
        if self._follow_until(lambda state: state.turn != turn) or not self.can_play_on:
            return
        step = turn.ahead[0] if turn.ahead else TurnStep.UPKEEP
        if not (step in _DECLARED_IN and moves.declare(_DECLARED_IN[step])):
            moves.act(Step("go_to", step=step), hurry=False)

    def back(self) -> None:
        study = self._window.study
        study.go_to(self._moves.stop_after(study.played, study.place, -1))

    def resolve_top(self) -> None:
        study = self._window.study
        if not study.state.stack:
            self._follow_until(lambda state: True)
        stack = study.state.stack
        if stack and not self._follow_until(lambda state: stack[-1] not in state.stack):
            left = study.state.stack
            self._play_on(Step("resolve", times=len(left) - left.index(stack[-1]) if stack[-1] in left else 1))

    def resolve_all(self) -> None:
        if not self._follow_until(lambda state: not state.stack):
            self._play_on(Step("resolve"))

    def click_step(self, step: TurnStep) -> bool:
        """Back to it if this turn has been there, and otherwise on to it."""
        study, verb = self._window.study, _DECLARED_IN.get(step)
        now = study.state.turn
        for place, frame in enumerate(study.played.timeline):
            if frame.at_priority and (frame.state.turn.number, frame.state.turn.step) == (now.number, step):
                study.go_to(place)
                return True
        if study.question:
            raise InputError("a question is open: answer it first")
        is_recorded = self._follow_until(lambda state: state.turn.step is step)
        if not is_recorded and self.can_play_on and not (verb and self._moves.declare(verb)):
            self._moves.act(Step("go_to", step=step))
        return True

    def declare(self, verb: str) -> None:
        if not self._moves.declare(verb):
            raise InputError(f"no creature can be declared as {'an' if verb == 'attack' else 'a'} {verb}er from here")

    def pass_priority(self) -> None:
        references = self._moves.references
        if references and references.state.priority is not None:
            self._moves.act(Step("pass", by=references.world.name(references.state.priority)))

    def _follow_until(self, is_there: Callable[[State], bool]) -> bool:
        """Go to the next priority where that is so, or else to the end of the line."""
        study = self._window.study
        timeline, later = study.played.timeline, range(study.shown_place + 1, study.last + 1)
        place = next((n for n in later if timeline[n].at_priority and is_there(timeline[n].state)), None)
        study.go_to(study.last if place is None else place)
        return place is not None

    def _play_on(self, step: Step) -> None:
        if self.can_play_on:
            self._moves.act(step)


def install(window: Window, moves: Moves) -> None:
    stepping, commands = Stepping(window, moves), window.commands
    window.tools.append(stepping)
    add = partial(commands.add, "Play")

    def has_past() -> bool:
        return window.study.shown_place > 0

    def can_act() -> bool:
        return moves.acting_place is not None and not window.study.question and not window.study.state.over

    def toggle_folding() -> None:
        moves.folds = not moves.folds
        window.settings.set(**{"fold routine events": moves.folds})
        events.set_folding(moves.folds)

    add("&Next event", stepping.next, "Right", enabled=lambda: stepping.has_next_event)
    add("&Back", stepping.back, "Left", "Backspace", enabled=has_past)
    add("To the &start", lambda: window.study.go_to(0), "Home", enabled=has_past)
    add("To the &end", lambda: window.study.go_to(window.study.last), "End")
    commands.separate("Play")
    add("Resolve &top", stepping.resolve_top, "Ctrl+R", enabled=lambda: stepping.can_resolve)
    add("Resolve &all", stepping.resolve_all, "Ctrl+Shift+R", enabled=lambda: stepping.can_resolve)
    add("Next step", stepping.next_step, "Ctrl+Right", enabled=lambda: stepping.can_go_on)
    add("&Pass priority", stepping.pass_priority, "P", enabled=can_act)
    add("Declare attackers…", partial(stepping.declare, "attack"), enabled=can_act)
    add("Declare blockers…", partial(stepping.declare, "block"), enabled=can_act)
    for step in STEPS:
        commands.add("Play/Go to step", capitalized(step.spoken), partial(stepping.click_step, step), enabled=can_act)
    add("Take back the open action", moves.take_back, enabled=lambda: moves.can_take_back)
    commands.separate("Play")
    routine = commands.add("View", "Show &routine events", toggle_folding, checked=lambda: not moves.folds)

    window.furniture.bar.addWidget(Transport(window))
    events = EventsPanel(window, routine, folds=moves.folds)
    window.furniture.course.addTab(events, "Events")
