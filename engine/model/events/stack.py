"""The life of a spell or an ability on the stack."""

from collections import Counter
from collections.abc import Hashable
from typing import ClassVar

from attrs import evolve, field, frozen

from engine.abilities.node import Ability
from engine.model.context import Context
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.objects import GameObject
from engine.model.state import State
from engine.terms.english import listed, third_person
from engine.terms.mana import ManaCost

SHARES = "shares"
"""The slot that names each target once for every point that was divided to it (601.2d)."""
_COSTS = {"alternative": "an alternative cost", "additional": "an additional cost"}


def _costs(paid: tuple[str, ...]) -> list[str]:
    """A kicker that has a fuller name goes by that."""
    shown = Counter(word for word in paid if not any(other != word and other.endswith(word) for other in paid))
    return [_COSTS.get(word, word) + f" {times} times" * (times > 1) for word, times in shown.items()]


@frozen(kw_only=True)
class Announced(Event):
    """Modes, X, optional costs and targets are settled for an object on the stack (601.2b, c)."""

    kind: ClassVar = "announce"
    subject: int
    context: Context
    uses_up: tuple[Hashable, ...] = ()
    """Modes that its source can never choose again."""

    @property
    def touched(self) -> tuple[int, ...]:
        return (self.subject, *self.context.all_targets)

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, context=self.context)
        if self.uses_up and self.context.source is not None and (source := draft.objects.get(self.context.source)):
            draft.change(source.id, marks=source.marks.set("used up", used_up(source) + self.uses_up))

    def sentence(self, name: Namer) -> str:
        context = self.context
        choices = [f"mode {mode + 1}" for mode in context.modes] + _costs(context.paid)
        choices += [f"X = {context.x}"] if "x" in context.numbers else []
        shares = context.objects.get(SHARES, ())
        for target in context.all_targets:
            choices.append(f"{name(target)} as a target" + f" for {shares.count(target)}" * (target in shares))
        return f"{name(self.player)} chooses {listed(choices)} for {name(self.subject)}"


@frozen(kw_only=True)
class Finished(Event):
    """The last step of putting an object on the stack. What the object does later is traced to this event."""

    context: Context

    def apply(self, draft: Draft) -> None:
        if self.subject is not None and (stacked := draft.objects.get(self.subject)):
            draft.change(self.subject, context=self.context, marks=stacked.marks.set("stacked by", self.index))


@frozen(kw_only=True)
class SpellCast(Finished):
    kind: ClassVar = "cast"

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} casts {name(self.subject)}"


def used_up(source: GameObject) -> tuple[Hashable, ...]:
    """Its abilities, or modes, that could be used only once and have been."""
    found = source.marks.get("used up", ())
    assert isinstance(found, tuple)
    return found


@frozen(kw_only=True)
class AbilityActivated(Finished):
    """The subject is the ability, unless that is a mana ability; `other` is its source."""

    kind: ClassVar = "activate"
    text: str
    loyalty: bool = False
    which: tuple[Ability, int] | None = None
    """Tells the ability from the others of its source."""
    only_once: bool = False
    unstacked: int | None = None
    """For a mana ability: the id of its last known information, by which a trigger can ask what it was like."""
    position: State | None = field(default=None, eq=False, repr=False)
    """The game as its player chose to activate it, for finding loops (732.3)."""

    @property
    def result(self) -> int | None:
        return self.unstacked if self.subject is None else self.subject

    @property
    def touched(self) -> tuple[int, ...]:
        return tuple(id for id in (self.subject, self.other) if id is not None)

    def apply(self, draft: Draft) -> None:
        super().apply(draft)
        if self.only_once and self.other is not None and (source := draft.objects.get(self.other)):
            draft.change(source.id, marks=source.marks.set("used up", (*used_up(source), self.which)))

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} activates “{self.text}” of {name(self.other)}"


@frozen(kw_only=True)
class Resolving(Event):
    kind: ClassVar = "resolve"

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} resolves"


@frozen(kw_only=True)
class Passed(Event):
    kind: ClassVar = "pass"
    routine: ClassVar = True

    def apply(self, draft: Draft) -> None:
        draft.state = evolve(draft.state, passes=draft.state.passes + 1, priority=None)

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} passes priority"


@frozen(kw_only=True)
class TriggerStacked(Finished):
    kind: ClassVar = "trigger stacked"
    routine: ClassVar = True

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} waits on the stack"


@frozen(kw_only=True)
class BecameTarget(Event):
    """`other` is the spell or ability, and `player` its controller."""

    kind: ClassVar = "target"

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} becomes the target of {name(self.other)}"


@frozen(kw_only=True)
class Retargeted(Event):
    kind: ClassVar = "retarget"
    subject: int
    context: Context
    earlier: tuple[int, ...]

    @property
    def touched(self) -> tuple[int, ...]:
        return (self.subject, *self.context.all_targets)

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, context=self.context)

    def sentence(self, name: Namer) -> str:
        pairs = list(zip(self.earlier, self.context.all_targets, strict=True))
        changes = listed(f"from {name(old)} to {name(new)}" for old, new in pairs if old != new)
        kept = [name(old) for old, new in pairs if old == new]
        staying = f"; {listed(kept)} {'stays' if len(kept) == 1 else 'stay'}" if kept else ""
        return f"{name(self.player)} changes a target of {name(self.subject)} {changes}{staying}"


@frozen(kw_only=True)
class CostDetermined(Event):
    """Effects have altered what a spell or ability costs, and the total is locked in (601.2f)."""

    kind: ClassVar = "total cost"
    before: ManaCost
    total: ManaCost
    sources: tuple[int | None, ...]

    def sentence(self, name: Namer) -> str:
        effects = listed(dict.fromkeys("its own rules" if id == self.subject else name(id) for id in self.sources))
        result = f"is still {self.total}" if self.total == self.before else f"is {self.total} instead of {self.before}"
        return f"With {effects}, the mana to pay for {name(self.subject)} {result}"


@frozen(kw_only=True)
class SpecialActionTaken(Event):
    """A player has done what a keyword names, whose results are events of their own."""

    kind: ClassVar = "keyword action"
    also: ClassVar = ("suspend", "foretell", "plot", "discover", "cycle")
    verb: str

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, self.verb)

    def sentence(self, name: Namer) -> str:
        what = self.amount if self.subject is None else name(self.subject)
        return f"{name(self.player)} {third_person(self.verb)} {what}"
