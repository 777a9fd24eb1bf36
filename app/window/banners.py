"""Headings over the table for whatever keeps a result from being trusted as it stands."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve, field, frozen
from PySide6.QtWidgets import QFrame, QWidget

from app.panels.form import Form
from app.panels.notice import Remedies
from app.panels.parts import button, clear, fill, label, row
from app.phrasing import sentence, short, tip
from app.theme import with_role
from app.window.cards import ask_for_stand_in
from app.window.faults import show_fault
from app.window.main import Window
from app.window.playing.variations import remove_steps
from app.window.study import Study
from engine.scenario.editing import lines
from engine.scenario.files import changed_wordings, use_library_wording
from engine.scenario.files.script import ACTIONS
from engine.scenario.playing import Problem
from engine.scenario.playing.wording import described
from engine.terms.english import counted, listed


@frozen
class Banner:
    text: str
    details: tuple[str, ...] = ()
    is_grave: bool = False
    remedies: Remedies = field(factory=dict, eq=False)


def install(window: Window) -> None:
    def follow() -> None:
        clear(window.furniture.banners)
        for banner in (*_script(window, window.study), *_cards(window, window.study)):
            window.furniture.banners.addWidget(_widget(window, banner))

    window.changed.connect(follow)


def _script(window: Window, study: Study) -> Iterator[Banner]:
    played, show = study.played, partial(study.go_to, study.last)
    if problem := study.stoppage:
        yield _stoppage(window, study, problem)
    elif (asked := played.open) and 0 < asked.step < len(played.scenario.script):
        text = f"Step {asked.step} ({described(played.scenario.script[asked.step - 1])}) now needs an answer."
        yield Banner(text, remedies={"Go there": show})
    if misses := [each for each in played.problems if each.kind in ("expectation", "unused")]:
        text = f"The script does not go as written. Step {misses[0].step}: {misses[0].message}"
        there = partial(study.go_to, played.timeline.end_of(misses[0].step))
        yield Banner(text, tuple(map(str, misses)), remedies={"Go there": there})


def _stoppage(window: Window, study: Study, problem: Problem) -> Banner:
    cause, number, scenario = sentence(problem.message.removeprefix("refused: ")), problem.step, study.played.scenario
    remedies = {}
    if problem.kind == "fault":
        remedies["Report…"] = partial(show_fault, window, problem.message, problem.detail, scenario)
    if not number:
        return Banner(f"This board cannot be played. {cause}", is_grave=True, remedies=remedies)
    step = scenario.script[number - 1]
    remedies["Go there"] = partial(study.go_to, study.last)
    remedies["Remove it"] = partial(remove_steps, study, number, number)
    unpaid = lines.set_step(study.scenario, study.line, number, evolve(step, pay=None))
    if step.pay and study.played.replay(lines.on_line(unpaid, study.line)).steps_done >= number:
        remedies["Pay another way"] = partial(study.commit, "Pay another way", unpaid)
    if problem.kind == "refused" and step.verb in ACTIONS and not step.force:
        forced = lines.set_step(study.scenario, study.line, number, evolve(step, force=True))
        remedies["Allow it"] = partial(study.commit, "Allow a refused action", forced)
    return Banner(f"Step {number} ({described(step)}) does not work. {cause}", is_grave=True, remedies=remedies)


def _cards(window: Window, study: Study) -> Iterator[Banner]:
    scenario = study.scenario
    if unread := study.played.incomplete:
        names = list(dict.fromkeys(each.card for each in unread))
        text = f"Incomplete: {counted(len(unread), 'line')} of {listed(names)} cannot be run."
        stand_in = partial(ask_for_stand_in, window, unread[0].card, unread[0].line)
        yield Banner(text, tuple(map(str, unread)), remedies={"Give a stand-in…": stand_in})
    if changed := changed_wordings(scenario, window.library):
        text = f"The library words {listed(old.name for old, _ in changed)} differently. The file’s text is played."
        switch = partial(study.edit, "Use the library’s wording", partial(use_library_wording, names=window.library))
        yield Banner(text, remedies={"Use the library’s": switch})
    if scenario.left_out:
        yield Banner(f"{counted(len(scenario.left_out), 'thing')} could not be carried over.", scenario.left_out)


def _widget(window: Window, banner: Banner) -> QWidget:
    def show_details() -> None:
        form = Form(window, "Details", short(banner.text, 160))
        form.lines("", "\n\n".join(banner.details), height=240)
        form.setMinimumWidth(620)
        form.ask("Close", lambda: None, cancel="")

    words = label(short(banner.text, 200))
    words.setToolTip(tip("\n".join(banner.details[:8]) or banner.text))
    remedies = {**banner.remedies, **({"Details…": show_details} if banner.details else {})}
    buttons = [button(text, partial(window.attempt, run), "link") for text, run in remedies.items()]
    frame = with_role(QFrame(), "alarm" if banner.is_grave else "banner")
    frame.setAccessibleName(banner.text)
    fill(frame, row(words, *buttons, grow=words, spacing=2), 12, 2)
    outer = row(frame)
    holder = fill(QWidget(), outer)
    outer.setContentsMargins(8, 6, 8, 0)
    return holder
