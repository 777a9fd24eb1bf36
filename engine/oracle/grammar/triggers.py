"""Triggered abilities (603): their trigger conditions, where they work, and the beginnings of steps."""

import re

from attrs import evolve, frozen

from engine.abilities.ability import ANYWHERE, ON_BATTLEFIELD, Triggered
from engine.abilities.amounts import Count, Happened, X
from engine.abilities.conditions import Compare, Fits, Junction
from engine.abilities.effects.flow import By, Choose, May, steps_of
from engine.abilities.effects.triggers import EVENT_X, OnceEachTurn
from engine.abilities.filters import ITSELF, HasCost, InZone, Is, Status, conjuncts, places
from engine.abilities.node import Condition, Effect, Node, Quantity, Selector, substitute, walk
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import HOST, THIS, Only, Pronoun, Target
from engine.oracle.binding.doubts import Unsettled
from engine.oracle.grammar.abilities import zones_for
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import includes, phrase, vocabulary
from engine.terms.zones import TurnStep, Zone

Patterns = tuple[Pattern, ...]

_WORKS_IN = {
    "cast": frozenset({Zone.STACK}),
    "counter": frozenset({Zone.STACK}),
    "leaves graveyard": frozenset({Zone.GRAVEYARD}),
    **dict.fromkeys(("enters", "leaves", "dies", "sacrifice", "play"), ON_BATTLEFIELD),
    **dict.fromkeys(("move", "discard", "cycle", "mill", "draw"), ANYWHERE),
}
"""Where an ability works that triggers on this happening to its own object (113.6k)."""
_STATE = re.compile(r"(?!.*\b(this turn|this way|cast|was|were)\b).*\b(controls?|has|have|is|are)\b")

vocabulary(
    "step",
    {
        "(upkeep[s]|upkeep step)": TurnStep.UPKEEP,
        "draw step[s]": TurnStep.DRAW,
        "(first|precombat) main phase[s]": TurnStep.MAIN1,
        "declare attackers step": TurnStep.ATTACKERS,
        "declare blockers step": TurnStep.BLOCKERS,
        "end of combat step": TurnStep.END_COMBAT,
        "postcombat main phase[s]": TurnStep.MAIN2,
        "end step[s]": TurnStep.END,
        "cleanup step": TurnStep.CLEANUP,
    },
)
phrase("part of turn", "<step>")(lambda step: (step,))
vocabulary("part of turn", {"main phase[s]": (TurnStep.MAIN1, TurnStep.MAIN2)})
includes("beginning step", "<part of turn>")
vocabulary("beginning step", {"combat": (TurnStep.BEGIN_COMBAT,)})


def beginning_of(steps: tuple[TurnStep, ...], whose: Selector | None = None) -> Patterns:
    return tuple(Pattern((f"{step} step",), player=fitting(whose) if whose else None) for step in steps)


phrase("beginning", "the beginning of [each of] <whose> <beginning step>")(lambda whose, at: beginning_of(at, whose))
phrase(
    "beginning", "the beginning of (each|the) <beginning step>", "the beginning of the <beginning step> of <any player>"
)(beginning_of)
phrase("beginning", "the beginning of combat [on <whose> turn]")(
    lambda whose: beginning_of((TurnStep.BEGIN_COMBAT,), whose)
)
phrase("beginning", "the beginning of <whose> second main phase")(
    lambda whose: (Pattern(("second main phase",), player=fitting(whose)),)
)
phrase("beginning", "[the] end of combat [on <whose> turn]")(lambda whose: beginning_of((TurnStep.END_COMBAT,), whose))

includes("events", "<event>")
phrase("events", "<event> [,] or <event>", "<event> , [or] <event> , or <event>")(lambda *options: sum(options, ()))
includes("one trigger", "(when|whenever) <events>", "at <beginning>")
includes("trigger", "<one trigger>")
phrase("trigger", "<trigger> (and|or) <one trigger>")(lambda first, second: first + second)


@phrase("triggered", "<trigger> , [if <condition> ,] <instructions>")
def triggered(patterns: Patterns, condition: Condition | None, effect: Effect) -> Triggered | None:
    """An "if" just after the trigger is an intervening one (603.4)."""
    if condition is None and effect.words.lower().startswith("if "):
        return None
    if (
        isinstance(first := steps_of(effect)[0], By)
        and isinstance(getattr(first.effect, "what", None), Target)
        and isinstance(first.effect, Choose)
    ):
        return None  # A target is chosen as the ability is put on the stack, not by an instruction.
    if all(each.kinds == ("cast",) and each.subject and HasCost("X") in conjuncts(each.subject) for each in patterns):
        effect = substitute(effect, lambda node: evolve(EVENT_X, words="X", at=node.at) if node == X else None)
    if "done all" in effect.words:
        effect = substitute(effect, lambda node: _all_done(node, patterns))
    zones = [_zones_of(pattern, condition, effect) for pattern in patterns]
    if len(set(zones)) > 1:
        patterns = tuple(evolve(pattern, zones=where) for pattern, where in zip(patterns, zones, strict=True))
    return Triggered(patterns, effect, condition, frozenset().union(*zones))


def _zones_of(pattern: Pattern, condition: Condition | None, effect: Effect) -> frozenset[Zone]:
    """113.6b, k and m."""
    if pattern.zones:
        return pattern.zones
    is_own = pattern.subject is not None and ITSELF in conjuncts(pattern.subject)
    if is_own and pattern.kinds[0] in _WORKS_IN:
        return _WORKS_IN[pattern.kinds[0]]
    if stated := stated_zones(pattern.when, is_own) or stated_zones(condition, is_own):
        return stated
    return ON_BATTLEFIELD if pattern.looks_back and pattern.subject == Is(HOST) else zones_for(effect)


def stated_zones(condition: Condition | None, it_is_this: bool) -> frozenset[Zone]:
    """Where the condition says that its own object is."""
    match condition:
        case Fits(subject, Status("suspended")):
            return stated_zones(Fits(subject, InZone(Zone.EXILE)), it_is_this)
        case Fits(subject, description) if subject == THIS or (it_is_this and isinstance(subject, Pronoun)):
            zones = frozenset(zone for zone in places(description) if zone)
            return frozenset() if zones == ANYWHERE else zones
        case Compare(Count(Only(subject, description)), ">=", 1):
            return stated_zones(Fits(subject, description), it_is_this)
        case Junction("all" | "any", parts):
            return frozenset().union(*(stated_zones(part, it_is_this) for part in parts))
    return frozenset()


@phrase("triggered", "(when|whenever) <condition> , [if <condition> ,] <instructions>")
def _state_trigger(state: Condition, condition: Condition | None, effect: Effect) -> Triggered | None:
    """603.8."""
    if not _STATE.match(state.words) or (condition is None and effect.words.lower().startswith("if ")):
        return None
    return Triggered((), effect, condition, stated_zones(state, False) or zones_for(effect), state)


@phrase("triggered", "<triggered> this ability triggers only (once|<multiple>) each turn .")
def _limited(ability: Triggered, times: Quantity | None) -> Triggered | None:
    return evolve(ability, limit=times or 1) if not ability.state and isinstance(times, int | None) else None


@frozen
class _DoneAll(Unsettled, Condition):
    number: Quantity


phrase("fact", "you've done all <number> this turn")(_DoneAll)


def _all_done(node: Node, patterns: Patterns) -> Condition | None:
    """The trigger condition names the deeds. They count whether or not it triggered on them (603.1b)."""
    if node != _DoneAll(len(patterns)):
        return None
    return Junction("all", tuple(Compare(Happened(each), ">=", 1) for each in patterns), words=node.words, at=node.at)


@phrase("triggered", "<triggered> do this only once each turn .")
def _only_once(ability: Triggered) -> Triggered | None:
    """603.2h."""
    options = [node for node in walk(ability.effect) if isinstance(node, May)]
    if not options:
        return None
    once = evolve(options[0], action=OnceEachTurn(options[0].action, words=options[0].action.words))
    return substitute(ability, lambda node: once if node is options[0] else None)


includes("ability", "<triggered>")
