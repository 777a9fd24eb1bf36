"""Designations being given and taken away, emblems, and phasing."""

from typing import ClassVar

from attrs import frozen
from immutables import Map

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.events.effects import AbilityTriggered
from engine.model.objects import GameObject, is_player
from engine.terms.english import listed


def marked(marks: Map[str, object], word: str, value: object) -> Map[str, object]:
    """None takes the mark away."""
    if value is None:
        return marks.delete(word) if word in marks else marks
    return marks.set(word, value)


@frozen(kw_only=True)
class Designated(Event):
    """A permanent or a player gets a mark, or loses it."""

    kind: ClassVar = "designated"
    also: ClassVar = ("level", "solved", "harnessed", "monstrous", "prepared", "speed", "protector")
    subject: int
    mark: str
    value: object = True
    predicate: str
    """What the sentence says of the subject: "becomes solved"."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind,) if self.value is None else (self.kind, self.mark)

    def apply(self, draft: Draft) -> None:
        if is_player(self.subject):
            marks = draft.state.players[self.subject].marks
            draft.change_player(self.subject, marks=marked(marks, self.mark, self.value))
        elif self.subject in draft.objects:
            draft.change(self.subject, marks=marked(draft.objects[self.subject].marks, self.mark, self.value))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} {self.predicate}"


@frozen(kw_only=True)
class Crowned(Event):
    """With no player, the game goes on without a monarch."""

    kind: ClassVar = "become monarch"

    def apply(self, draft: Draft) -> None:
        draft.set(marks=marked(draft.state.marks, "monarch", self.player))

    def sentence(self, name: Namer) -> str:
        return "There is no monarch" if self.player is None else f"{name(self.player)} becomes the monarch"


@frozen(kw_only=True)
class DaytimeChanged(Event):
    kind: ClassVar = "daytime"
    also: ClassVar = ("day and night alternate",)
    time: str
    was: str | None

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, *self.also) if self.was else (self.kind,)

    @property
    def is_void(self) -> bool:
        return self.time == self.was

    def apply(self, draft: Draft) -> None:
        draft.set(marks=draft.state.marks.set("day night", self.time))

    def sentence(self, name: Namer) -> str:
        return f"{self.was or 'it'} becomes {self.time}"


@frozen(kw_only=True)
class EmblemCreated(Event):
    kind: ClassVar = "emblem"
    emblem: GameObject

    @property
    def result(self) -> int:
        return self.emblem.id

    def apply(self, draft: Draft) -> None:
        draft.add(self.emblem)

    def sentence(self, name: Namer) -> str:
        texts = dict.fromkeys(f"“{ability.text}”" for ability in self.emblem.printed.abilities)
        return f"{name(self.player)} gets an emblem with {listed(texts)}"


PHASED_OUT_UNDER = "phased out under"
PHASED_OUT_WITH = "phased out with"
PHASED_OUT_UNTIL = "phased out until gone"
_PHASES_IN_TAPPED = "phases in tapped"


@frozen(kw_only=True)
class PhasedOut(Event):
    """`player` controls it. It phases out indirectly if it goes with `other` (702.26g)."""

    kind: ClassVar = "phase out"
    subject: int
    until_gone: int | None = None
    then_tapped: bool = False

    def apply(self, draft: Draft) -> None:
        marks = marked(draft.objects[self.subject].marks, PHASED_OUT_UNDER, self.player)
        marks = marked(marked(marks, PHASED_OUT_WITH, self.other), PHASED_OUT_UNTIL, self.until_gone)
        marks = marked(marks, _PHASES_IN_TAPPED, self.then_tapped or None)
        draft.remember(self.subject)
        draft.change(self.subject, phased_out=True, marks=marks)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} phases out" + ("" if self.other is None else f" with {name(self.other)}")


@frozen(kw_only=True)
class PhasedIn(Event):
    kind: ClassVar = "phase in"
    subject: int

    def apply(self, draft: Draft) -> None:
        plain = draft.objects[self.subject]
        marks, tapped = plain.marks, plain.tapped or _PHASES_IN_TAPPED in plain.marks
        for word in (PHASED_OUT_UNDER, PHASED_OUT_WITH, PHASED_OUT_UNTIL, _PHASES_IN_TAPPED):
            marks = marked(marks, word, None)
        draft.change(self.subject, phased_out=False, tapped=tapped, marks=marks)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} phases in"


@frozen(kw_only=True)
class InherentTrigger(AbilityTriggered):
    def sentence(self, name: Namer) -> str:
        return f"An ability of the game itself triggers for {name(self.player)}: “{self.trigger.ability.text}”"
