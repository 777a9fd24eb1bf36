"""Abilities triggering, events being replaced, and continuous effects beginning and ending."""

from typing import ClassVar

from attrs import evolve, frozen

from engine.abilities.node import Effect
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import Fixed
from engine.model.draft import Draft
from engine.model.events.base import Event, Namer
from engine.model.state import Lasting, Trigger
from engine.terms.citations.triggers import TriggerRule
from engine.terms.english import listed


@frozen(kw_only=True)
class AbilityTriggered(Event):
    """The subject is the ability's source."""

    kind: ClassVar = "trigger"
    trigger: Trigger
    waits: bool = True
    """False for a mana ability, which resolves at once (605.4a)."""
    instance: int = 0
    """Tells apart equal abilities of one object."""

    def apply(self, draft: Draft) -> None:
        if self.waits:
            draft.set(waiting=(*draft.state.waiting, evolve(self.trigger, event=self.index)))

    def sentence(self, name: Namer) -> str:
        sort = {TriggerRule.DELAYED.value: "delayed", TriggerRule.REFLEXIVE.value: "reflexive"}.get(self.rule or "")
        what = f"A {sort} ability of {name(self.subject)}" if sort else name(self.subject)
        return f"{what} triggers for {name(self.player)}: “{self.trigger.ability.wording}”"


@frozen(kw_only=True)
class TriggerSilenced(Event):
    """An effect from `other` keeps an ability of the subject from triggering."""

    kind: ClassVar = "silenced"
    text: str

    def sentence(self, name: Namer) -> str:
        return f"“{self.text}” of {name(self.subject)} does not trigger"


@frozen(kw_only=True)
class DoneOnce(Event):
    """`player` takes an action of the subject's ability that they may take only once each turn (603.2h)."""

    kind: ClassVar = "done once"
    action: Effect

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} uses this ability of {name(self.subject)} for the only time this turn"


@frozen(kw_only=True)
class Replaced(Event):
    """An effect from `other` alters or replaces an event. `player` chose it, if there was a choice."""

    kind: ClassVar = "replaced"
    original: Event
    text: str
    by_rule: bool = False
    """It comes from the rules themselves."""

    def sentence(self, name: Namer) -> str:
        chosen = "" if self.player is None else f", chosen by {name(self.player)},"
        words = f": “{self.text}”" if self.text else ""
        original = self.original

        def as_it_was(id: int | None) -> str:
            """The object that the event would have made may never exist."""
            return name(original.subject if id == original.result and original.subject is not None else id)

        effect = f"a rule{chosen}" if self.by_rule else f"an effect of {as_it_was(self.other)}{chosen}"
        return f"Before “{original.sentence(as_it_was)}” can happen, {effect} applies{words}"


@frozen(kw_only=True)
class Stopped(Event):
    """An effect from `other` says that an event can't happen (101.2)."""

    kind: ClassVar = "stopped"
    original: Event

    def sentence(self, name: Namer) -> str:
        return f"“{self.original.sentence(name)}” can't happen"


@frozen(kw_only=True)
class LastingEvent(Event):
    lasting: Lasting

    @property
    def touched(self) -> tuple[int, ...]:
        affected = self.lasting.effect.affected
        return affected.ids if isinstance(affected, Fixed) else ()

    def _effect(self, name: Namer) -> str:
        effect = self.lasting.effect
        what = "delayed ability" if all(isinstance(change, Delay) for change in effect.changes) else "effect"
        words = f" “{effect.words}”" if effect.words else ""
        return f"The {what}{words} of {name(self.other)}"


@frozen(kw_only=True)
class EffectBegan(LastingEvent):
    kind: ClassVar = "effect begins"

    def apply(self, draft: Draft) -> None:
        draft.set(effects=(*draft.state.effects, evolve(self.lasting, timestamp=draft.timestamp())))

    def sentence(self, name: Namer) -> str:
        return f"{self._effect(name)} begins" + (f" for {listed(map(name, self.touched))}" if self.touched else "")


@frozen(kw_only=True)
class EffectEnded(LastingEvent):
    kind: ClassVar = "effect ends"

    def apply(self, draft: Draft) -> None:
        draft.set(effects=tuple(each for each in draft.state.effects if each.timestamp != self.lasting.timestamp))

    def sentence(self, name: Namer) -> str:
        return f"{self._effect(name)} ends"


@frozen(kw_only=True)
class ControlChanged(Event):
    """`player` has taken the subject from `other`."""

    kind: ClassVar = "gain control"
    also: ClassVar = ("lose control",)
    subject: int

    @property
    def kinds(self) -> tuple[str, ...]:
        return (self.kind, *self.also)

    def apply(self, draft: Draft) -> None:
        draft.change(self.subject, summoning_sick=True)  # 302.6

    def sentence(self, name: Namer) -> str:
        return f"{name(self.player)} gains control of {name(self.subject)}"


@frozen(kw_only=True)
class LineNotRun(Event):
    """The subject's resolution has reached a line that the grammar did not read."""

    kind: ClassVar = "unread"
    line: str
    by_hand: bool = False

    def sentence(self, name: Namer) -> str:
        fate = "the judge carries it out by hand" if self.by_hand else "it is NOT carried out"
        return f"The engine cannot run “{self.line}” of {name(self.subject)}, so {fate}"


@frozen(kw_only=True)
class EffectLingers(LastingEvent):
    """The effect of a static ability outlasts its source, with the timestamp that it had."""

    kind: ClassVar = "effect continues"

    def apply(self, draft: Draft) -> None:
        draft.set(effects=(*draft.state.effects, self.lasting))

    def sentence(self, name: Namer) -> str:
        return f"{self._effect(name)} continues until end of turn"
