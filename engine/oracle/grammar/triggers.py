"""Triggered abilities. An <event> is a tuple of patterns, and <happens> the same with the subject left open."""

from attrs import evolve

from engine.abilities.ability import Triggered
from engine.abilities.changes import Continuous
from engine.abilities.filters import Is, any_of
from engine.abilities.node import Condition, Effect, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Delay
from engine.abilities.selectors import YOU
from engine.oracle.grammar.abilities import zones_for
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import TurnStep

Patterns = tuple[Pattern, ...]

vocabulary(
    "happens",
    {
        "enter[s]": (Pattern(("enters",)),),
        "die[s]": (Pattern(("dies",)),),
        "leave[s] the battlefield": (Pattern(("leaves",)),),
        "become[s] tapped": (Pattern(("tap",)),),
        "become[s] untapped": (Pattern(("untap",)),),
    },
)
includes("happenings", "<happens>")
phrase("happenings", "<happens> or <happens>")(lambda first, second: first + second)


@phrase("event", "<any object> <happenings>")
def _happens_to(subject: Selector, patterns: Patterns) -> Patterns:
    batched = subject.words.lower().startswith("one or more")
    return tuple(evolve(pattern, subject=fitting(subject), batched=batched) for pattern in patterns)


@phrase("event", "<self> or <any object> <happenings>")
def _happens_to_either(this: Selector, other: Selector, patterns: Patterns) -> Patterns:
    return tuple(evolve(pattern, subject=any_of(fitting(this), fitting(other))) for pattern in patterns)


phrase("event", "<any player> cast[s] <any object>")(
    lambda player, spell: (Pattern(("cast",), fitting(spell), fitting(player)),)
)

vocabulary("step", {"upkeep": TurnStep.UPKEEP, "draw step": TurnStep.DRAW, "end step": TurnStep.END})
phrase("beginning", "the beginning of <whose> <step>")(
    lambda whose, step: (Pattern((f"{step} step",), player=fitting(whose)),)
)
phrase("beginning", "the beginning of (each|the) <step>")(lambda step: (Pattern((f"{step} step",)),))
includes("trigger", "(when|whenever) <event>", "at <beginning>")


@phrase("ability", "<trigger> , [if <condition> ,] <instructions>")
def _triggered(patterns: Patterns, condition: Condition | None, effect: Effect) -> Triggered | None:
    """An "if" just after the trigger is an intervening one (603.4)."""
    if condition is None and effect.words.lower().startswith("if "):
        return None
    return Triggered(patterns, effect, condition, zones_for(effect))


phrase("later", "at the beginning of the next <step>")(lambda step: (Pattern((f"{step} step",)),))
phrase("later", "at the beginning of your next <step>")(lambda step: (Pattern((f"{step} step",), player=Is(YOU)),))


@phrase("plain sentence", "<later> , <clauses>")
def delayed(patterns: Patterns, effect: Effect) -> Effect:
    return Continuous(None, (Delay(patterns, effect, words=effect.words),))


phrase("plain sentence", "<action> <later>")(lambda effect, patterns: delayed(patterns, effect))
