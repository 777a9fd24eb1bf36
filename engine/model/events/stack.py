"""The life of a spell or an ability on the stack."""

from typing import ClassVar

from attrs import evolve, frozen

from engine.model.context import Context
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.terms.english import listed


@frozen(kw_only=True)
class Announced(Event):
    """Modes, X, optional costs and targets are settled for an object on the stack (601.2b, c)."""

    kind: ClassVar = "announce"
    subject: int
    context: Context

    @property
    def touched(self) -> tuple[int, ...]:
        return (self.subject, *self.context.all_targets)

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, context=self.context)

    def sentence(self, name: Namer) -> str:
        context = self.context
        choices = [f"mode {mode + 1}" for mode in context.modes] + list(context.paid)
        choices += [f"X = {context.x}"] if "x" in context.numbers else []
        choices += [f"{name(target)} as a target" for target in context.all_targets]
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


@frozen(kw_only=True)
class AbilityActivated(Finished):
    """The subject is the ability, unless that is a mana ability; `other` is its source."""

    kind: ClassVar = "activate"
    text: str
    loyalty: bool = False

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
    routine: ClassVar = True

    def sentence(self, name: Namer) -> str:
        return f"{name(self.subject)} becomes the target of {name(self.other)}"
