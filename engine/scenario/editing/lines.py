"""The main script and its variations. A line is known by its name, and the main one has none."""

from itertools import count

from attrs import evolve

from engine.scenario.editing import checks
from engine.scenario.format import Annotation, Scenario, Step, Variation
from engine.terms.errors import InputError
from engine.terms.names import fold

MAIN = ""
Script = tuple[Step, ...]


def scripts(scenario: Scenario) -> dict[str, Script]:
    return {MAIN: scenario.script} | {each.name: each.script for each in scenario.variations}


def on_line(scenario: Scenario, name: str) -> Scenario:
    """The scenario as it is played along that line."""
    return evolve(scenario, script=scripts(scenario)[name]) if name else scenario


def with_line(scenario: Scenario, name: str, played: Scenario) -> Scenario:
    """The reverse of `on_line`: the board of `played`, with its script as that line. A new name adds a line."""
    return _with_scripts(played, scripts(scenario) | {name: played.script})


def free_name(scenario: Scenario, wanted: str) -> str:
    taken = set(map(fold, scripts(scenario)))
    names = (wanted if number == 1 else f"{wanted} ({number})" for number in count(1))
    return next(name for name in names if fold(name) not in taken)


def rename_line(scenario: Scenario, old: str, new: str) -> Scenario:
    if fold(new := checks.name(new)) != fold(old) and free_name(scenario, new) != new:
        raise InputError(f'there is already a variation called "{new}"')
    return _renamed(scenario, {old: new})


def promote_line(scenario: Scenario, name: str) -> Scenario:
    """It becomes the main line, and the main line a variation."""
    return _renamed(scenario, {name: MAIN, MAIN: free_name(scenario, "Former main line")})


def remove_line(scenario: Scenario, name: str) -> Scenario:
    """A variation's annotations go with it."""
    variations = tuple(each for each in scenario.variations if each.name != name)
    annotations = tuple(each for each in scenario.annotations if each.variation != name)
    return evolve(scenario, variations=variations, annotations=annotations)


def remove_steps(scenario: Scenario, name: str, first: int, last: int) -> Scenario:
    """Steps count from 1. Annotations on later steps follow theirs, and those on the removed ones lose their moment."""
    script = scripts(scenario)[name]

    def followed(mark: Annotation) -> Annotation:
        if mark.variation != name or mark.step < first:
            return mark
        return evolve(mark, step=mark.step - (last - first + 1) if mark.step > last else len(script))

    shorter = _with_scripts(scenario, scripts(scenario) | {name: script[: first - 1] + script[last:]})
    return evolve(shorter, annotations=tuple(map(followed, scenario.annotations)))


def set_step(scenario: Scenario, name: str, number: int, step: Step) -> Scenario:
    script = scripts(scenario)[name]
    return _with_scripts(scenario, scripts(scenario) | {name: (*script[: number - 1], step, *script[number:])})


def line_holding(scenario: Scenario, script: Script, *, besides: str | None = None) -> str | None:
    """A line that starts with this script."""
    lines = scripts(scenario).items()
    return next((name for name, each in lines if name != besides and each[: len(script)] == script), None)


def _renamed(scenario: Scenario, names: dict[str, str]) -> Scenario:
    marks = tuple(evolve(each, variation=names.get(each.variation, each.variation)) for each in scenario.annotations)
    lines = {names.get(name, name): script for name, script in scripts(scenario).items()}
    return _with_scripts(evolve(scenario, annotations=marks), lines)


def _with_scripts(scenario: Scenario, lines: dict[str, Script]) -> Scenario:
    variations = tuple(Variation(name, script) for name, script in lines.items() if name)
    return evolve(scenario, script=lines[MAIN], variations=variations)
