"""The commands and menu entries that ask why."""

from functools import partial

from PySide6.QtWidgets import QMenu

from app.why.outcomes_dialog import OutcomesDialog
from app.why.panels import EffectsPanel, WhyPanel
from app.window.commands import submenu
from app.window.main import Window
from engine.explain.differences import compare
from engine.explain.events import why_event, why_not_triggered
from engine.model.events.base import Event
from engine.model.state import State
from engine.scenario.asking import outcomes, outcomes_from, pinned, why_object
from engine.scenario.editing import lines
from engine.scenario.playing import cut_at
from engine.terms.errors import InputError

_MOST_ENTRIES = 40


def install(window: Window) -> None:
    asker, effects = Asker(window), EffectsPanel(window)
    window.add_panel("Why", asker.panel)
    window.add_panel("Effects", effects)
    add = window.commands.add
    window.commands.separate("Judge")
    add("Judge", "Wh&y?", lambda: window.show_panel(asker.panel), "Y")
    add(
        "Judge",
        "Why didn’t it trigger?",
        asker.ask_why_not,
        "Shift+Y",
        enabled=lambda: window.selected and window.study.frame.events,
    )
    add("Judge", "Effects in force", lambda: window.show_panel(effects))
    add("Judge", "What else could happen?", asker.list_outcomes, "F8")
    add("Judge", "Pin this result", asker.pin, "Ctrl+P")
    add("Judge", "Compare from this moment", asker.remember_moment)
    window.commands.live_menu("Judge/Compare with", asker.offer_comparisons)
    window.menus.card.append(lambda menu, card: asker.offer_for_object(menu, card.id))
    window.menus.player.append(asker.offer_for_object)
    window.menus.event.append(asker.offer_for_event)


class Asker:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._remembered: tuple[object, State] | None = None
        self.panel = WhyPanel(window)

    def offer_for_object(self, menu: QMenu, id: int) -> None:
        study, entry = self._window.study, self._window.commands.entry
        if study.frame.world.exists(id):
            entry(
                menu,
                "Why is it like this?",
                lambda: self.panel.present(why_object(study.played, study.shown_place, id)),
            )
            if study.frame.events and self._window.card(id):
                entry(menu, "Why didn’t it trigger?", lambda: self._why_not(self._event_on_show(), id))

    def offer_for_event(self, menu: QMenu, event: Event) -> None:
        timeline, entry = self._window.study.played.timeline, self._window.commands.entry
        entry(menu, "Why did this happen?", lambda: self.panel.present(why_event(timeline, event.index)))
        world = timeline.at(event.index).world
        ids = dict.fromkeys((*event.touched, *(it.id for it in world.permanents())))
        able = [
            it
            for it in map(world.known, ids)
            if it and (it.values.triggers or it.object.printed.triggers or it.object.printed.statics)
        ]
        cards = submenu(menu, "Why didn’t it trigger or apply?")
        cards.setEnabled(bool(able))
        for it in able[:_MOST_ENTRIES]:
            entry(cards, world.name(it.id), partial(self._why_not, event, it.id))

    def ask_why_not(self) -> None:
        self._why_not(self._event_on_show(), self._window.selected[0].id)

    def list_outcomes(self) -> None:
        """Once the stack is empty nothing is left to choose, so the search then starts from the last action."""
        study = self._window.study
        is_settled = study.frame.at_priority and not study.state.stack
        if is_settled:
            found = outcomes(study.played.replay(cut_at(study.played, study.shown_place)))
        else:
            found = outcomes_from(study.played, study.shown_place)
        OutcomesDialog(self._window, found).open()

    def pin(self) -> None:
        """A moment before the end of the line is pinned in a variation of its own."""
        study, name = self._window.study, self._window.study.line
        played = study.played
        if study.shown_place != study.last:
            if study.shown_place and not study.frame.at_priority:
                raise InputError("a result can be pinned only while a player has priority")
            played, name = played.replay(cut_at(played, study.shown_place)), lines.free_name(study.scenario, "Pinned")
        study.commit("Pin this result", lines.with_line(study.scenario, name, pinned(played)), line=name)
        self._window.say("Pinned. Once it is saved, “stackwise check” tests this result.")

    def remember_moment(self) -> None:
        self._remembered = self._window.study, self._window.study.state
        self._window.say("Now go to another moment or variation, and choose Judge, Compare with.")

    def offer_comparisons(self, menu: QMenu) -> None:
        study, entry = self._window.study, self._window.commands.entry
        if self._remembered and self._remembered[0] is study:
            entry(menu, "The moment that was marked", partial(self._compare, "the marked moment", self._remembered[1]))
        entry(menu, "The starting board", partial(self._compare, "the starting board", study.played.timeline[0].state))
        for name in lines.scripts(study.scenario):
            entry(menu, f"The end of {name or 'the main line'}", partial(self._compare_with_line, name))

    def _compare_with_line(self, name: str) -> None:
        study = self._window.study
        self._compare(
            f"the end of {name or 'the main line'}", study.played.replay(lines.on_line(study.scenario, name)).state
        )

    def _compare(self, name: str, earlier: State) -> None:
        self.panel.present(compare(earlier, self._window.study.state, f"From {name} to this moment"))

    def _event_on_show(self) -> Event:
        events = self._window.study.frame.events
        return next((each for each in events if not each.routine), events[0])

    def _why_not(self, event: Event, id: int) -> None:
        self.panel.present(why_not_triggered(self._window.study.played.timeline, event.index, id))
