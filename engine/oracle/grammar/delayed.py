"""Delayed and reflexive triggered abilities (603.7, 603.12), and exile that lasts until a player acts (610.3)."""

import re
from collections.abc import Callable

from attrs import evolve

from engine.abilities.ability import Triggered
from engine.abilities.casting import ForNextSpell
from engine.abilities.changes import END_OF_TURN, Continuous, Duration
from engine.abilities.conditions import Did, negated
from engine.abilities.effects.combat import Regenerate
from engine.abilities.effects.edits import ReturnsAfter
from engine.abilities.effects.flow import If, Modal, in_order, steps_of
from engine.abilities.effects.keyword_actions import Act
from engine.abilities.effects.triggers import Reflex
from engine.abilities.effects.zones import MoveTo
from engine.abilities.filters import ITSELF, Is, places
from engine.abilities.node import Condition, Effect, Filter, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay, Replace
from engine.abilities.selectors import AFFECTED, YOU, Pronoun, Target
from engine.oracle.grammar.continuous import Effects, lasting
from engine.oracle.grammar.events import done_by, each_with
from engine.oracle.grammar.references import has_target
from engine.oracle.grammar.triggers import Patterns, beginning_of, triggered
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import TurnStep, Zone

_NOTHING = in_order()
_SPEAKS_OF_ONE = re.compile(r"(?i)(when )?(they do$|(\w+ \w+ )?an? )")
_END_OF_COMBAT = beginning_of((TurnStep.END_COMBAT,))


def waiting_for(patterns: Patterns, duration: Duration | None = None, **terms: bool) -> Continuous | None:
    """A delayed ability that has no effect yet. A target in its trigger event is chosen now, not when it triggers."""
    subjects = [each.subject.one_of for each in patterns if isinstance(each.subject, Is)]
    target = next((each for each in subjects if isinstance(each, Target)), None)
    if target is not None:
        if target.most != 1:
            return None
        patterns = each_with(patterns, subject=Is(AFFECTED, at=target.at, words=target.words))
    return Continuous(target, (Delay(patterns, _NOTHING, **terms),), duration)  # type: ignore[arg-type]


def delayed(when: Continuous, effect: Effect, condition: Condition | None = None) -> Effect:
    (delay,) = when.changes
    assert isinstance(delay, Delay)
    words = f"{when.words}, {effect.words}" if when.at < effect.at else f"{effect.words} {when.words}"
    delay = evolve(delay, effect=effect, condition=condition, words=words, at=min(when.at, effect.at))
    return Continuous(when.affected, (delay,), when.duration)


# <later> and <next time> are delayed abilities that have no effect yet.
phrase("next step", "at the beginning of the next <beginning step>")(lambda steps: waiting_for(beginning_of(steps)))
phrase("next step", "at the beginning of <whose> next <beginning step>")(
    lambda whose, steps: waiting_for(beginning_of(steps, whose))
)
includes("later", "<next step>")
phrase("later", "<next step> this turn")(lambda when: evolve(when, duration=END_OF_TURN))
phrase("later", "at the beginning of the next turn's <beginning step>")(
    lambda steps: waiting_for(beginning_of(steps), next_turn=True)
)
vocabulary("later", {"at [the] end of combat": waiting_for(_END_OF_COMBAT)})
vocabulary("later", {"at this turn's next end of combat": waiting_for(_END_OF_COMBAT, END_OF_TURN)})

phrase("next time", "(when|whenever) <events> this turn")(lambda events: waiting_for(events, END_OF_TURN, once=False))
phrase("next time", "whenever <events> this combat")(
    lambda events: waiting_for(events, Duration(this_turn=True, this_combat=True), once=False)
)
phrase("next time", "<duration> , (when|whenever) <events>")(lambda span, events: waiting_for(events, span, once=False))
phrase("next time", "at <beginning> this turn")(lambda steps: waiting_for(steps, END_OF_TURN, once=False))
phrase("next time", "when <any player> next <doings> this turn", "the next time <any player> <doings> this turn")(
    lambda player, deeds: waiting_for(done_by(player, deeds), END_OF_TURN)
)


@phrase("later", "when <event>")
def _when_it_goes(patterns: Patterns) -> Continuous | None:
    """With no duration, only the loss or the untapping of an object that was just spoken of."""
    subject = patterns[0].subject
    named = subject == ITSELF or (isinstance(subject, Is) and isinstance(subject.one_of, Pronoun))
    return (
        waiting_for(patterns)
        if named and all(each.kinds[0] in ("dies", "leaves", "untap", "lose control") for each in patterns)
        else None
    )


includes("delay", "<later>", "<next time>")


@phrase("plain sentence", "<delay> , [if <condition> ,] <plain sentence>")
def _delayed_sentence(when: Continuous, condition: Condition | None, effect: Effect) -> Effect:
    return (None if condition else _for_the_next_spell(when, effect)) or delayed(when, effect, condition)


def _for_the_next_spell(when: Continuous, effect: Effect) -> Effect | None:
    """A replacement effect that begins with "the next time you cast" is no triggered ability (603.1)."""
    if not when.words.lower().startswith("the next time"):
        return None
    match when.changes, effect:
        case (Delay((Pattern(("cast",), Filter() as spell) as cast,)),), Continuous(None, (Replace() as change,)):
            change = substitute(change, lambda node: AFFECTED if isinstance(node, Pronoun) else None)
            return Continuous(YOU, (ForNextSpell(spell, (change,)),), when.duration) if cast.player == Is(YOU) else None
    return None


phrase("and whenever", "whenever <events>")(lambda events: waiting_for(events, once=False))


@phrase("plain sentence", "<duration> , <continuous effects> and <and whenever> , <clauses>")
def _with_a_trigger(duration: Duration, effects: Effects, when: Continuous, effect: Effect) -> Effect:
    """603.7b."""
    return in_order(lasting(effects, duration), delayed(evolve(when, duration=duration), effect))


includes("one instruction", "<action>", "<order>", "<statement>")


@phrase("plain sentence", "[<clauses> , then] <one instruction> <later>")
def _then_later(first: Effect | None, effect: Effect, when: Continuous) -> Effect | None:
    """After several instructions it is unclear how many are delayed."""
    targets = [node for node in walk(effect) if isinstance(node, Target)]
    if ", then " in effect.words or len(targets) > 1 or any(None in places(each.filter) for each in targets):
        return None
    if targets:  # It belongs to the instruction that creates the delayed ability, and is chosen now.
        effect = substitute(effect, lambda node: AFFECTED if node is targets[0] else None)
        when = evolve(when, affected=targets[0])
    return delayed(when, effect) if first is None else in_order(first, delayed(when, effect))


@phrase("plain sentence", "<one instruction> <later> if <condition>")
def _later_if(effect: Effect, when: Continuous, condition: Condition) -> Effect | None:
    """The condition is part of what is delayed, so it is asked only as that resolves (603.4)."""
    if has_target(effect) or has_target(condition):
        return None
    return delayed(when, If(condition, effect, words=f"{effect.words} if {condition.words}", at=effect.at))


vocabulary("when done", {"when (you|they) do": Did(), "when (that|a) player does": Did()})
vocabulary("when done", {"when you don't": negated(Did())})
phrase("when done", "when <fact>")(lambda fact: fact if fact.words.endswith("this way") else None)


@phrase("guarded sentence", "<when done> , [if <condition> ,] <plain sentence>")
def _reflexive(done: Condition, condition: Condition | None, effect: Effect) -> Effect:
    trigger = Delay((), effect, condition=condition, words=f"{done.words}, {effect.words}", at=done.at)
    return If(done, Reflex(trigger, each_time=bool(_SPEAKS_OF_ONE.match(done.words))))


@phrase("instructions", "<sentences> <when done> , <instructions>")
def _reflexive_modes(earlier: Effect, done: Condition, modes: Effect) -> Effect | None:
    return in_order(earlier, _reflexive(done, None, modes)) if isinstance(modes, Modal) else None


@phrase("rider", "when it connives this way , <plain sentence>")
def _when_it_connives(reflex: Effect) -> Callable[[Effect], Effect | None]:
    """603.12."""

    def rider(effect: Effect) -> Effect | None:
        last = steps_of(effect)[-1]
        connives = isinstance(last, Act) and last.verb == "connive"
        return in_order(effect, Reflex(Delay((), reflex, words=reflex.words))) if connives else None

    return rider


@phrase("rider", "when it regenerates this way , <plain sentence>")
def _when_it_regenerates(reflex: Effect) -> Callable[[Effect], Effect | None]:
    """It triggers when the shield is used, and not when it is made (701.19a)."""

    def rider(effect: Effect) -> Effect | None:
        *before, last = steps_of(effect)
        trigger = Reflex(Delay((), reflex, words=reflex.words), at=reflex.at)
        return in_order(*before, evolve(last, then=trigger)) if isinstance(last, Regenerate) else None

    return rider


@phrase("exile until", "exile <what moves> until <event>")
def _exile_until(what: Selector, ends: Patterns) -> Effect | None:
    if len(ends) > 1 or ends[0].kinds != ("become monarch",):
        return None
    return MoveTo(what, Zone.EXILE, "exile", edits=(ReturnsAfter(ends[0]),))


@phrase("triggered", "<trigger> , <exile until> .")
def _on_trigger(patterns: Patterns, effect: Effect) -> Triggered | None:
    """Only for a triggered ability is it known since when the event counts (610.3b)."""
    return triggered(patterns, None, effect)
