"""The lines of a study: choosing differently, naming and removing variations, and mending a script."""

from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QMenu

from app.panels.form import Form
from app.phrasing import short
from app.window.commands import submenu
from app.window.main import Window
from app.window.playing.moves import Moves
from app.window.study import Study
from engine.model.events.base import Event
from engine.scenario.editing import lines
from engine.scenario.playing import Asked
from engine.scenario.playing.overriding import override_behind, without_override
from engine.scenario.playing.wording import described

_MOST_CHOICES = 12


def install(window: Window, moves: Moves) -> None:
    commands = window.commands

    def add_choices(menu: QMenu, step: int | None = None) -> None:
        for asked in _choices(window.study, step)[::-1][:_MOST_CHOICES]:
            name = asked.state.players[asked.question.player].name
            commands.entry(menu, short(f"{name}: {asked.question.prompt}"), partial(moves.choose_again, asked))
        if menu.isEmpty():
            commands.entry(menu, "Nothing has been chosen so far", lambda: None, why_not="Play on to a question first.")

    def add_lines(menu: QMenu) -> None:
        study = window.study
        for name in lines.scripts(study.scenario):
            commands.entry(menu, name or "Main line", partial(study.show_line, name), checked=name == study.line)

    def add_step_entries(menu: QMenu, event: Event) -> None:
        study = window.study
        if not (number := study.played.timeline.at(event.index).step):
            return
        if _choices(study, number):
            add_choices(submenu(menu, "Choose differently"), number)
        if made := override_behind(study.played, event.index):
            commands.entry(menu, "Remove this override", partial(_remove_override, study, made))
        step = study.played.scenario.script[number - 1]
        commands.entry(menu, "Note on this step…", partial(_write_note, window, number))
        commands.entry(menu, short(f"Remove the step: {described(step)}"), partial(remove_steps, study, number, number))
        commands.entry(menu, "Remove it and all later steps", partial(remove_steps, study, number))

    def on_variation() -> bool:
        return bool(window.study.line)

    def in_a_step() -> bool:
        return window.study.frame.step > 0

    commands.live_menu("Play/Choose differently", add_choices)
    commands.live_menu("Play/Show a line", add_lines)
    add = partial(commands.add, "Play/Variation")
    add("Rename variation…", partial(_rename, window), enabled=on_variation)
    add("Make it the main line", lambda: _promote(window.study), enabled=on_variation)
    add("Delete variation", lambda: _delete(window.study), enabled=on_variation)
    add = partial(commands.add, "Play/Script")
    add("Note on this step…", lambda: _write_note(window, window.study.frame.step), enabled=in_a_step)
    add("Remove this step", lambda: remove_steps(window.study, *[window.study.frame.step] * 2), enabled=in_a_step)
    add("Remove later steps", lambda: remove_steps(window.study, window.study.frame.step + 1))
    add("Remove all steps", lambda: remove_steps(window.study, 1))
    window.menus.event.append(add_step_entries)


def remove_steps(study: Study, first: int, last: int | None = None) -> None:
    last = last or len(study.played.scenario.script)
    if first <= last:
        study.commit("Remove steps", lines.remove_steps(study.scenario, study.line, first, last))


def _choices(study: Study, step: int | None) -> list[Asked]:
    """Those of one step, or else all up to the moment on show."""
    real = (each for each in study.played.asked if each.step and each.source in ("key", "step"))
    real = (
        each for each in real if not each.question.is_forced and each.question.topic not in ("pay", "attack", "block")
    )
    if step is not None:
        return [each for each in real if each.step == step]
    return [each for each in real if each.state.event_count <= study.state.event_count]


def _remove_override(study: Study, made: Asked) -> None:
    study.commit("Remove override", lines.with_line(study.scenario, study.line, without_override(study.played, made)))


def _promote(study: Study) -> None:
    study.commit("Make it the main line", lines.promote_line(study.scenario, study.line), line=lines.MAIN)


def _delete(study: Study) -> None:
    study.commit("Delete variation", lines.remove_line(study.scenario, study.line))


def _rename(window: Window) -> None:
    study, form = window.study, Form(window, "Rename variation")
    name = form.text("Name", study.line)

    def rename() -> None:
        renamed = lines.rename_line(study.scenario, study.line, name())
        place = list(lines.scripts(study.scenario)).index(study.line)
        study.commit("Rename variation", renamed, line=list(lines.scripts(renamed))[place])

    form.ask("Rename", rename)


def _write_note(window: Window, number: int) -> None:
    study = window.study
    step = study.played.scenario.script[number - 1]
    form = Form(window, "Note on this step", described(step))
    note = form.lines("Note", step.note)

    def write() -> None:
        study.commit("Note", lines.set_step(study.scenario, study.line, number, evolve(step, note=note())))

    form.ask("Keep note", write)
