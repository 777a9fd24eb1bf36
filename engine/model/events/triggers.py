"""Events that only triggered keywords and replacement effects bring about."""

from typing import ClassVar

from attrs import frozen

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.events.zones import CreateTokens
from engine.terms.english import counted, listed, third_person

ECHO_DUE = "echo due"
PARTNER = "paired with"
PAIRED = "pairs"


@frozen(kw_only=True)
class DrawSeveral(Event):
    """An instruction to draw a number of cards, before any of them is drawn (121.2a)."""

    kind: ClassVar = "would draw several"
    routine: ClassVar = True

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} is to draw {counted(self.amount, 'card')}"


@frozen(kw_only=True)
class Achieved(Event):
    """The subject has done what a keyword names, perhaps to `other`."""

    kind: ClassVar = "feat"
    also: ClassVar = ("champion", "evolve", "exploit", "train")
    verb: str

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, self.verb)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} {third_person(self.verb)}" + (
            "" if self.other is None else f" {name(self.other)}"
        )


@frozen(kw_only=True)
class EchoNoted(Event):
    kind: ClassVar = "echo noted"
    routine: ClassVar = True
    subject: int
    due: bool

    def apply(self, draft: Draft) -> None:
        marks = draft.objects[self.subject].marks
        draft.change(self.subject, marks=marks.set(ECHO_DUE, True) if self.due else marks.delete(ECHO_DUE))

    def sentence(self, name: Namer) -> str:
        since = "has come" if self.due else "no longer counts as having come"
        return f"{name(self.subject)} {since} under {name(self.player)}'s control since their last upkeep"


@frozen(kw_only=True)
class Paired(Event):
    kind: ClassVar = "pair"
    subject: int
    other: int

    def apply(self, draft: Draft) -> None:
        for one, partner in ((self.subject, self.other), (self.other, self.subject)):
            draft.change(one, marks=draft.objects[one].marks.set(PARTNER, partner))
        draft.set(marks=draft.state.marks.set(PAIRED, (*_pairs(draft), (self.subject, self.other))))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} becomes paired with {name(self.other)}"


@frozen(kw_only=True)
class Unpaired(Event):
    kind: ClassVar = "unpair"
    subject: int
    other: int

    def apply(self, draft: Draft) -> None:
        for it in filter(None, map(draft.objects.get, (self.subject, self.other))):
            draft.change(it.id, marks=it.marks.delete(PARTNER))
        others = tuple(pair for pair in _pairs(draft) if self.subject not in pair)
        draft.set(marks=draft.state.marks.set(PAIRED, others) if others else draft.state.marks.delete(PAIRED))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} is no longer paired with {name(self.other)}"


def _pairs(draft: Draft) -> tuple[tuple[int, int], ...]:
    pairs = draft.state.marks.get(PAIRED, ())
    assert isinstance(pairs, tuple)
    return pairs


@frozen(kw_only=True)
class CreateMixedTokens(CreateTokens):
    """Tokens of several sorts in one event. The amount is their total."""

    parts: tuple[CreateTokens, ...]

    def sentence(self, name: Namer) -> str:
        tokens = listed(counted(part.amount, part.token.printed.name) for part in self.parts)
        return f"{name(self.player)} creates {tokens}"
