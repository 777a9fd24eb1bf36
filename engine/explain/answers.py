"""An explanation as plain values: headed lists of sentences, each with its rule."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from engine.terms.english import capitalized


@frozen
class Reason:
    text: str
    rule: str = ""
    about: tuple[int, ...] = ()
    """The objects and players to light up."""
    event: int | None = None
    """The number of the event that it speaks of."""

    def __str__(self) -> str:
        return f"{self.text} ({self.rule})" if self.rule else self.text


@frozen
class Section:
    heading: str
    reasons: tuple[Reason, ...]
    rule: str = ""


@frozen
class Explanation:
    title: str
    sections: tuple[Section, ...]

    @property
    def reasons(self) -> list[Reason]:
        return [reason for section in self.sections for reason in section.reasons]

    def __str__(self) -> str:
        lines = [self.title]
        for section in self.sections:
            lines += ["", section.heading + f" ({section.rule})" * bool(section.rule)]
            lines += [f"  {reason}" for reason in section.reasons]
        return "\n".join(lines)


def reason(text: str, rule: str | None = "", *about: int | None, event: int | None = None) -> Reason:
    """Makes a sentence of the text."""
    text = capitalized(text) if text.endswith((".", ".”", "?")) else f"{capitalized(text)}."
    return Reason(text, str(rule or ""), tuple(id for id in about if id is not None), event)


def section(heading: str, reasons: Iterable[Reason], rule: str = "") -> Iterator[Section]:
    """The section, unless it would be empty."""
    if found := tuple(dict.fromkeys(reasons)):
        yield Section(heading, found, str(rule))
