"""Whether a scenario turns out as it says."""

import traceback
from typing import Literal

from attrs import frozen

from engine.cards import Library
from engine.scenario.files.loading import Broken
from engine.scenario.files.naming import Names
from engine.scenario.format import Scenario
from engine.scenario.playing.cards import Cards
from engine.scenario.playing.outcome import UnreadLine
from engine.scenario.playing.playthrough import play
from engine.terms.errors import InputError


@frozen
class Verdict:
    title: str
    status: Literal["pass", "fail", "unsupported", "error"]
    message: str = ""
    unread: tuple[UnreadLine, ...] = ()
    detail: str = ""
    """For an engine fault, its traceback."""


def check(scenario: Scenario | Broken, library: Names | None = None) -> Verdict:
    """Plays the script and every variation. It never raises."""
    if isinstance(scenario, Broken):
        return Verdict(scenario.title, "error", str(scenario.error))
    try:
        return _verdict(scenario, library or Library.open())
    except InputError as error:
        error.file = scenario.file
        return Verdict(scenario.title, "error", str(error))
    except Exception as fault:
        message = f"the engine has a fault ({type(fault).__name__}: {fault})"
        return Verdict(scenario.title, "error", message, detail=traceback.format_exc())


def _verdict(scenario: Scenario, library: Names) -> Verdict:
    if unread := Cards(scenario, library).unread():
        return Verdict(scenario.title, "unsupported", f"cannot run {'; '.join(map(str, unread))}", tuple(unread))
    main = play(scenario, library)
    for name in ("", *(each.name for each in scenario.variations)):
        if problems := (main.variation(name) if name else main).problems:
            first = problems[0]
            together = [problem for problem in problems if problem.step == first.step]
            message = (f'variation "{name}", ' if name else "") + "; ".join(map(str, together))
            if any(problem.is_error for problem in together):
                place = f"{scenario.file}, " if scenario.file else ""
                return Verdict(scenario.title, "error", place + message, detail=together[-1].detail)
            return Verdict(scenario.title, "unsupported" if first.kind == "unread" else "fail", message)
    return Verdict(scenario.title, "pass", " ".join(f"Left out: {each}" for each in scenario.left_out))
