"""Continuous effects, in static abilities and in instructions alike.

A <change> is a predicate such as "gets +1/+1" or "can't block": a tuple of Change. A <continuous> has its subject, if
it needs one, and no duration yet.
"""

from attrs import evolve

from engine.abilities.ability import Compound, Static
from engine.abilities.amounts import times
from engine.abilities.changes import END_OF_TURN, AddAbilities, Continuous, Duration, ModifyPT, RemoveAbilities, SetPT
from engine.abilities.effects.flow import in_order
from engine.abilities.node import Ability, Amount, Change, Condition, Effect, Selector
from engine.oracle.grammar.numbers import PT
from engine.oracle.grammar.references import has_choices
from engine.oracle.grammar.sentences import with_x
from engine.oracle.kernel import includes, phrase, series, vocabulary

Changes = tuple[Change, ...]

phrase("change", "get[s] [an additional] <pt change>")(lambda pt: (ModifyPT(*pt),))
phrase("change", "(has|have|gain|gains) <granted>")(lambda abilities: (AddAbilities(abilities),))
phrase("change", "lose[s] <keyword name>")(lambda name: (RemoveAbilities((name,)),))
phrase("change", "(has|have) base power and toughness <pt>")(lambda pt: (SetPT(*pt),))
vocabulary("change", {"lose[s] all abilities": (RemoveAbilities(),)})


@phrase("change", "get[s] <pt change> for each <each>")
def _bonus_for_each(pt: PT, each: Amount) -> Changes:
    return (ModifyPT(times(pt[0], each), times(pt[1], each)),)


series("several changes", "change", "and")
includes("changes", "<change>")
phrase("changes", "<several changes>")(lambda groups: sum(groups, ()))


@phrase("continuous", "<objects> [each] <changes>")
def _continuous(affected: Selector, changes: Changes) -> Continuous:
    return Continuous(affected, changes)


phrase("continuous effects", "<continuous>")(lambda effect: (effect,))
phrase("continuous effects", "<continuous> [,] and <continuous>")(lambda *both: both)

vocabulary("duration", {"(until end of turn|this turn)": END_OF_TURN})
phrase("duration", "for as long as <condition>")(lambda condition: Duration(as_long_as=condition))


@phrase("statement", "<continuous effects> <duration>")
def _lasting(effects: tuple[Continuous, ...], duration: Duration) -> Effect:
    return in_order(*(evolve(effect, duration=duration) for effect in effects))


phrase("statement", "<duration> , <continuous effects>")(lambda duration, effects: _lasting(effects, duration))
includes("statement", "<continuous>")

includes("static effects", "<continuous effects>")


@phrase("static effects", "<continuous effects> as long as <condition>")
def _while(effects: tuple[Continuous, ...], condition: Condition) -> tuple[Continuous, ...]:
    return tuple(evolve(effect, condition=condition) for effect in effects)


phrase("static effects", "as long as <condition> , <continuous effects>")(
    lambda condition, effects: _while(effects, condition)
)


@phrase("ability", "<static effects> [, where x is <amount>] .")
def _static(effects: tuple[Continuous, ...], x: Amount | None) -> Ability | None:
    parts = tuple(Static(effect if x is None else with_x(effect, x) or effect) for effect in effects)
    if any(map(has_choices, parts)):
        return None
    return parts[0] if len(parts) == 1 else Compound(parts)
