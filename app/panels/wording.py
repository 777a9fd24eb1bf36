"""Fields for Oracle wording, which say as the judge types whether it is read."""

from collections.abc import Callable, Iterable

from app.panels.form import Form
from app.panels.parts import label
from app.theme import with_role
from engine.abilities.ability import Unread, flattened
from engine.oracle import compile_abilities, compile_effect
from engine.terms.errors import InputError

_DURATIONS = {
    "Until end of turn": " until end of turn",
    "Until your next turn": " until your next turn",
    "For good": "",
}


def effect_problem(text: str) -> str:
    return _problem([compile_effect(text)])


def abilities_problem(text: str) -> str:
    return _problem(part for ability in compile_abilities(text) for part in flattened(ability))


def effect_fields(form: Form, hint: str = "Destroy target creature.") -> Callable[[], str]:
    return wording_fields(form, effect_problem, "", hint)


def wording_fields(form: Form, problem_of: Callable[[str], str], value: str, hint: str) -> Callable[[], str]:
    """Reading it raises InputError unless the wording is read whole."""
    typed, verdict = form.text("Oracle wording", value, hint), label()
    form.add(" ", verdict)
    verdict.setAccessibleName("How it is read")
    form.setMinimumWidth(620)

    def judge() -> None:
        problem = problem_of(typed()) if typed() else ""
        verdict.setText(problem or ("Read in full." if typed() else "Write it as a card would."))
        with_role(verdict, "warning" if problem else "muted")

    def wording() -> str:
        if problem := problem_of(typed()) if typed() else "Type the wording first.":
            raise InputError(problem)
        return typed()

    form.edited.connect(judge)
    judge()
    return wording


def characteristics_fields(form: Form) -> Callable[[], list[str]]:
    """The effects that give one target permanent what the judge asks for."""
    types, adds = form.text("Types", hint="artifact creature"), form.flag("In addition to its other types", on=True)
    gains, loses = form.text("Gains", hint="flying and haste"), form.text("Loses", hint="all abilities")
    size = form.text("Base power and toughness", hint="3/3")
    duration = form.choice("Lasts", _DURATIONS)

    def wordings() -> list[str]:
        article = "an" if types()[:1].lower() in "aeiou" else "a"
        parts = (
            types() and f"becomes {article} {types()}{' in addition to its other types' * adds()}",
            loses() and f"loses {loses()}",
            gains() and f"gains {gains()}",
            size() and f"has base power and toughness {size()}",
        )
        found = [f"Target permanent {part}{duration()}." for part in parts if part]
        for text in found:
            if problem := effect_problem(text):
                raise InputError(f"“{text}” {problem}")
        return found

    return wordings


def _problem(readings: Iterable[object]) -> str:
    for unread in (each for each in readings if isinstance(each, Unread)):
        return f"Not read: stopped at “{unread.stopped_at}”." if unread.stopped_at else "Not read."
    return ""
