"""The rules engine of Stackwise.

    import engine

    (scenario,) = engine.load("ruling.yaml")
    played = engine.play(scenario)
    for frame, event in played.timeline.events():
        print(event.rule, frame.sentence(event))
    print(engine.check(scenario).status)

Each name is imported when it is first used, so importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.cards import Library
    from engine.explain.answers import Explanation
    from engine.explain.differences import compare
    from engine.explain.events import why_event, why_not_triggered
    from engine.explain.layers import effects_in_force
    from engine.scenario.asking import Outcomes, outcomes, pinned, why
    from engine.scenario.files import dumps, load, loads, save
    from engine.scenario.format import Scenario
    from engine.scenario.playing import Playthrough, Verdict, check, play
    from engine.terms.errors import InputError

__all__ = [
    "Explanation",
    "InputError",
    "Library",
    "Outcomes",
    "Playthrough",
    "Scenario",
    "Verdict",
    "check",
    "compare",
    "dumps",
    "effects_in_force",
    "load",
    "loads",
    "outcomes",
    "pinned",
    "play",
    "save",
    "why",
    "why_event",
    "why_not_triggered",
]
_HOMES = (
    "terms.errors",
    "scenario.format",
    "cards",
    "scenario.files",
    "scenario.playing",
    "explain.answers",
    "explain.differences",
    "explain.events",
    "explain.layers",
    "scenario.asking",
)


def __getattr__(name: str) -> object:
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f"engine.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module 'engine' has no attribute {name!r}")
