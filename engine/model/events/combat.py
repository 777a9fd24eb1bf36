"""Creatures entering combat and leaving it (506 to 511)."""

from typing import ClassVar

from attrs import frozen
from immutables import Map

from engine.model.draft import Draft
from engine.model.events.base import Event, Namer

DEFENDING = "defending player"
"""The mark of a creature that has been attacking in this combat: whom it means by that (508.5)."""
BLOCKED = "blocked"
BAND = "band"
"""The mark that holds all the members of an attacker's band (702.22c)."""
UNOPPOSED = "attacking nothing"
"""The mark of an attacker whose planeswalker or battle has been removed from combat (506.4c)."""
_FEATS = {
    "crew": "{} crews {}",
    "crewed": "{} becomes crewed",
    "enlist": "{} enlists {}",
    "exert": "{} is exerted",
    "fight": "{} fights {}",
    "renowned": "{} becomes renowned",
    "saddle": "{} saddles {}",
    "saddled": "{} becomes saddled until end of turn",
}


def without(marks: Map[str, object], *words: str) -> Map[str, object]:
    return Map({word: value for word, value in marks.items() if word not in words})


def mark(draft: Draft, id: int, word: str, value: object = True) -> None:
    if id in draft.objects:
        draft.change(id, marks=draft.objects[id].marks.set(word, value))


@frozen(kw_only=True)
class Attacks(Event):
    """`player` declares the subject as attacking `other`. The amount is 1, so that a batch counts its attackers."""

    kind: ClassVar = "attack"
    also: ClassVar = ("alone",)
    subject: int
    other: int
    defending: int
    alone: bool = False
    band: tuple[int, ...] = ()
    amount: int = 1

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("attack", "alone") if self.alone else ("attack",)

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, attacking=self.other)
        mark(draft, self.subject, DEFENDING, self.defending)
        if self.band:
            mark(draft, self.subject, BAND, self.band)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} attacks {name(self.other)}{' in a band' * bool(self.band)}"


@frozen(kw_only=True)
class Blocks(Event):
    """The subject blocks the attacker `other`."""

    kind: ClassVar = "block"
    also: ClassVar = ("first block",)
    subject: int
    other: int
    first: bool = True
    """It was not blocking yet (509.3a)."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("block", "first block") if self.first else ("block",)

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, blocking=(*draft.objects[self.subject].blocking, self.other))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} blocks {name(self.other)}"


@frozen(kw_only=True)
class Blocked(Event):
    """The subject becomes blocked by `other`, or by an effect."""

    kind: ClassVar = "blocked"
    also: ClassVar = ("first blocked",)
    subject: int
    first: bool = True
    """It was not blocked yet (509.3c)."""

    @property
    def kinds(self) -> tuple[str, ...]:
        return ("blocked", "first blocked") if self.first else ("blocked",)

    def apply(self, draft: Draft) -> None:
        mark(draft, self.subject, BLOCKED)

    def sentence(self, name: Namer) -> str:
        blocker = "" if self.other is None else f" by {name(self.other)}"
        return f"{name(self.subject)} {'becomes' if self.first else 'is also'} blocked{blocker}"


@frozen(kw_only=True)
class Unblocked(Event):
    """`other` is what the subject attacks."""

    kind: ClassVar = "unblocked"
    subject: int

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} is unblocked"


@frozen(kw_only=True)
class LeftCombat(Event):
    kind: ClassVar = "leaves combat"
    subject: int

    def apply(self, draft: Draft) -> None:
        if it := draft.objects.get(self.subject):
            draft.change(it.id, attacking=None, blocking=(), marks=without(it.marks, BAND, BLOCKED, UNOPPOSED))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} is removed from combat"


@frozen(kw_only=True)
class DefenderLeft(Event):
    """`other`, which the subject attacks, is removed from combat."""

    kind: ClassVar = "defender leaves combat"
    subject: int

    def apply(self, draft: Draft) -> None:
        mark(draft, self.subject, UNOPPOSED)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} is still an attacking creature, but no longer attacks {name(self.other)}"


@frozen(kw_only=True)
class Regenerated(Event):
    kind: ClassVar = "regenerate"
    subject: int

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, damage=0, deathtouched=False)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} regenerates, and all damage marked on it is removed"


@frozen(kw_only=True)
class Feat(Event):
    """Announces something that the subject does in combat or for it, perhaps with `other`."""

    kind: ClassVar = "feat"
    also: ClassVar = tuple(_FEATS)
    subject: int
    word: str

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.word,)

    def apply(self, draft: Draft) -> None:
        if self.word == "renowned":
            mark(draft, self.subject, self.word)

    def sentence(self, name: Namer) -> str:
        return _FEATS[self.word].format(name(self.subject), name(self.other))


@frozen(kw_only=True)
class Reselected(Event):
    """The subject now attacks `other`, without having been declared as attacking it (508.7a)."""

    kind: ClassVar = "reselect"
    subject: int
    other: int
    defending: int | None

    def apply(self, draft: Draft) -> None:
        marks = without(draft.objects[self.subject].marks, UNOPPOSED).set(DEFENDING, self.defending)
        draft.change(self.subject, attacking=self.other, marks=marks)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} is now attacking {name(self.other)}"
