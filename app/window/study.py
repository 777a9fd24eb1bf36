"""What one tab holds: a scenario, its playthrough, the moment on show, and every earlier version."""

import re
from collections.abc import Callable
from pathlib import Path

from attrs import frozen
from PySide6.QtCore import QObject, Signal

from engine.cards import Library
from engine.explain.view import TableView
from engine.explain.viewing import as_card, frame_view, table_view
from engine.model.state import State
from engine.scenario.editing import Spot, lines
from engine.scenario.editing.anchoring import anchored
from engine.scenario.format import Scenario
from engine.scenario.playing import Asked, Playthrough, Problem, References, play
from engine.terms.printed import PrintedCard
from engine.timeline import Frame

Edit = Callable[[Scenario], Scenario]


@frozen
class _Version:
    label: str
    """The edit that led away from it."""
    scenario: Scenario
    line: str
    place: int
    playing: bool


class Study(QObject):
    """The window only ever edits the scenario and replays it. An edit that raises changes nothing."""

    changed = Signal()
    """The scenario, the line or the mode is another. `moved` follows."""
    moved = Signal()

    def __init__(self, scenario: Scenario, library: Library, path: Path | None = None) -> None:
        super().__init__()
        self.library = library
        self.scenario = scenario
        """With all its variations."""
        self.line = lines.MAIN
        self.played = play(scenario, library, ask=True)
        """The current line, which is the `script` of its own scenario."""
        self._spots = _by_card(self.played)
        self.playing = bool(scenario.script)
        self.place = self.last if self.played.open and self.played.open.step == len(scenario.script) else 0
        """The place in the timeline that Play shows."""
        self.declaring: Asked | None = None
        """Attackers or blockers that are being chosen, and are not in the script yet."""
        self.furthest = self.last
        """The judge has seen the line as far as this place."""
        self.path = path
        self.in_file: Scenario | None = scenario if path else None
        """As its file has it."""
        self.safe: Scenario | None = scenario
        """The version that would not be lost on closing."""
        self._undo: list[_Version] = []
        self._redo: list[_Version] = []

    # What is on show

    @property
    def title(self) -> str:
        return self.scenario.title or (self.path.stem if self.path else "Untitled")

    @property
    def file_stem(self) -> str:
        """The title as a file's name."""
        return "-".join(re.findall(r"\w+", self.title.lower()))[:80] or "scenario"

    @property
    def is_modified(self) -> bool:
        return self.scenario is not self.safe and self.scenario != self.safe

    @property
    def last(self) -> int:
        return len(self.played.timeline) - 1

    @property
    def shown_place(self) -> int:
        """Set up always shows the starting board."""
        return self.place if self.playing else 0

    @property
    def frame(self) -> Frame:
        return self.played.timeline[self.shown_place]

    @property
    def question(self) -> Asked | None:
        """What the judge is being asked at this moment."""
        asked = self.played.open
        return asked if asked and (asked.spot or (self.playing and self.place == self.last)) else self.declaring

    @property
    def state(self) -> State:
        asked = self.question
        return asked.state if asked and not asked.spot else self.frame.state

    @property
    def references(self) -> References:
        return self.played.references(self.state)

    @property
    def view(self) -> TableView:
        return frame_view(self.frame) if self.state is self.frame.state else table_view(self.state)

    @property
    def stoppage(self) -> Problem | None:
        """Why the script could not be played to its end."""
        return next((each for each in self.played.problems if each.kind not in ("expectation", "unused")), None)

    def spot_of(self, id: int) -> Spot | None:
        """Where this object's card lies on the starting board."""
        plain = self.state.objects.get(id)
        return self._spots.get(plain.card) if plain else None

    def printed(self, id: int) -> PrintedCard | None:
        """The card of an object, or of an ability's source."""
        world = self.references.world
        it = world.known(id)
        if it and it.object.is_ability and it.object.context and it.object.context.source is not None:
            it = world.known(it.object.context.source)
        if it is None or it.object.definition is not None:
            return it.object.definition.printed if it and it.object.definition else None
        return as_card(it.object.printed)

    def go_to(self, place: int) -> None:
        """Show a moment, in Play."""
        self.place, self.declaring = min(max(place, 0), self.last), None
        self.furthest = max(self.furthest, self.place)
        if self.playing:
            self.moved.emit()
        else:
            self.set_playing(True)

    def set_playing(self, playing: bool) -> None:
        self.playing, self.declaring = playing, None
        self._announce()

    def show_line(self, name: str) -> None:
        """Turn to the end of a variation, or of the main line."""
        played = self._replay(self.scenario, name)
        self._show(self.scenario, name, played, len(played.timeline), playing=True)

    def declare(self, asked: Asked | None) -> None:
        self.declaring = asked
        self.moved.emit()

    # Edits

    def edit(self, label: str, change: Edit, *, continues: bool = False) -> None:
        """Change the starting board. The script is kept, and goes on meaning the same cards."""
        before = lines.with_line(self.scenario, self.line, anchored(self.played))
        if (after := change(before)) != before:
            self.commit(label, after, continues=continues)

    def commit(
        self,
        label: str,
        scenario: Scenario,
        *,
        line: str | None = None,
        place: int | None = None,
        played: Playthrough | None = None,
        continues: bool = False,
    ) -> None:
        """Make this the scenario: one more step to undo, unless it `continues` the last.

        `played` saves replaying it. With a `place`, that moment shows in Play.
        """
        line = self.line if line is None else line
        line = line if line in lines.scripts(scenario) else lines.MAIN
        played = (played or self.played).replay(lines.on_line(scenario, line))
        if scenario != self.scenario:
            self._undo += [] if continues else [self._version(label)]
            self._redo.clear()
        shown = self._same_moment(played) if place is None else place
        self._show(scenario, line, played, shown, playing=self.playing or place is not None)

    def reread_cards(self) -> None:
        """Play it again from the start, after the library has changed."""
        played = play(self.played.scenario, self.library, ask=True)
        self._show(self.scenario, self.line, played, self._same_moment(played), playing=self.playing)

    def mark_saved(self, path: Path, in_file: Scenario) -> None:
        self.path, self.in_file, self.safe = path, in_file, self.scenario
        self._announce()

    @property
    def undo_label(self) -> str:
        return self._undo[-1].label if self._undo else ""

    @property
    def redo_label(self) -> str:
        return self._redo[-1].label if self._redo else ""

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def _travel(self, origin: list[_Version], other: list[_Version]) -> None:
        if origin:
            played = self._replay(origin[-1].scenario, origin[-1].line)
            version = origin.pop()
            other.append(self._version(version.label))
            self._show(version.scenario, version.line, played, version.place, playing=version.playing)

    def _version(self, label: str) -> _Version:
        return _Version(label, self.scenario, self.line, self.place, self.playing)

    def _replay(self, scenario: Scenario, line: str) -> Playthrough:
        return self.played.replay(lines.on_line(scenario, line))

    def _same_moment(self, played: Playthrough) -> int:
        """The end stays the end, and any other moment stays as far into its step."""
        old, new = self.played.timeline, played.timeline
        if self.place == self.last:
            return len(new) - 1
        step = old[self.place].step
        return min(new.end_of(step - 1) + self.place - old.end_of(step - 1), new.end_of(step))

    def _show(self, scenario: Scenario, line: str, played: Playthrough, place: int, *, playing: bool) -> None:
        self.scenario, self.line, self.played, self.playing = scenario, line, played, playing
        self.place, self.declaring, self._spots = min(max(place, 0), self.last), None, _by_card(played)
        self.furthest = self.last
        self._announce()

    def _announce(self) -> None:
        self.changed.emit()
        self.moved.emit()


def _by_card(played: Playthrough) -> dict[int, Spot]:
    return {card: spot for spot, card in played.spots.items()}
