"""The answers that a step's own keys give. Illegal ones are passed on, so that the rules refuse with their reason."""

from typing import Any

from engine.model.questions import ManaSources, Number, Pick, Question, Select, YesNo
from engine.model.refusal import Illegal, Refusal
from engine.scenario.format import Step
from engine.scenario.playing.references import References, shown
from engine.terms.citations.casting import CastingRule
from engine.terms.english import listed
from engine.terms.names import fold
from engine.terms.zones import Zone


class Keys:
    """For one attempt at one action."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self._targets = list(step.targets or ())
        self._using = [fold(keyword) for keyword in step.using or ()]
        self._asked: set[str] = set()
        self._passed_over: Refusal | None = None

    def settle(self, question: Question[Any], references: References) -> tuple[Any] | None:
        """The answer in a tuple of one, if a key gives it."""
        step, is_first = self.step, question.topic not in self._asked
        self._asked.add(question.topic)
        match question:
            case Pick(topic="targets") if step.targets is not None:
                ran_out = bool(step.targets) and not self._targets and question.least > 0
                return None if ran_out else (self._next_targets(question, references),)
            case Select(topic="modes") if step.modes is not None and is_first:
                if max(step.modes, default=0) > len(question.items):
                    raise Illegal(Refusal(CastingRule.MODES, f"there are only {len(question.items)} modes"))
                return (tuple(sorted(mode - 1 for mode in step.modes)),)
            case Number(topic="x") if step.x is not None and is_first:
                if not question.allows(step.x):
                    raise Illegal(Refusal(question.rule, f"X can't be {step.x}"))
                return (step.x,)
            case YesNo(topic="using") if step.using is not None:
                if used := fold(question.keyword) in self._using:
                    self._using.remove(fold(question.keyword))
                return (used,)
            case ManaSources() if step.pay is not None and is_first:
                return (self._sources(question, references),)
        return None

    def finish(self) -> None:
        """Refuse the action if it had no place for something that the step gives."""
        step = self.step
        if self._targets:
            reason = f"it has no word “target” left for {listed(map(shown, self._targets))}"
            raise Illegal(self._passed_over or Refusal(CastingRule.TARGETS, reason))
        if step.modes and "modes" not in self._asked:
            raise Illegal(Refusal(CastingRule.MODES, "it has no modes to choose"))
        if step.x and "x" not in self._asked:
            raise Illegal(Refusal(CastingRule.X, "it has no X to choose"))
        if self._using:
            reason = f"it can't be cast using {listed(self._using)} now"
            raise Illegal(Refusal(CastingRule.ANNOUNCE, reason), despite=frozenset({"targets", "x", "modes"}))

    def _next_targets(self, question: Pick, references: References) -> tuple[int, ...]:
        """As many as this word can take and the later ones can spare. Past its least, only legal ones."""
        room = max(question.least, min(question.most, len(self._targets) - question.needed_later))
        refs = self._targets[:room]
        chosen: list[int] = []
        for ref, id in zip(refs, references.distinct(refs, question.options), strict=True):
            if id is None:
                named = references.among(ref, question.options) or references.required(ref)
                id = min(named, key=lambda id: id == question.source or not _is_in_play(id, references))
                if len(chosen) >= question.least and not self.step.force:
                    self._passed_over = self._passed_over or (question.why_not(id) if question.why_not else None)
                    break
            chosen.append(id)
        del self._targets[: len(chosen)]
        return tuple(chosen)

    def _sources(self, question: ManaSources, references: References) -> tuple[int, ...]:
        chosen: list[int] = []
        for ref in self.step.pay or ():
            if not (named := references.among(ref, question.options)):
                name = references.world.name(references.required(ref)[0])
                raise Illegal(Refusal(CastingRule.CANNOT_PAY, f"{name} can't pay for this"))
            unused = [id for id in named if id not in chosen]
            chosen += sorted(unused, key=lambda id: references.state.objects[id].tapped)[:1]
        return tuple(chosen)


def _is_in_play(id: int, references: References) -> bool:
    plain = references.state.objects.get(id)
    return plain is None or plain.zone in (Zone.BATTLEFIELD, Zone.STACK)
