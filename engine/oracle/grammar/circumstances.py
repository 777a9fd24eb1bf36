"""How long and on which turns an effect applies, and players told apart by what they control."""

from attrs import evolve

from engine.abilities.amounts import Happened
from engine.abilities.conditions import Fits, at_least_one
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import ITSELF, Where
from engine.abilities.node import Condition, Effect
from engine.abilities.patterns import Pattern
from engine.abilities.selectors import CANDIDATE, YOU
from engine.oracle.grammar.continuous import Effects
from engine.oracle.kernel import includes, phrase

includes("deed of a turn", "<past deed>")
phrase("deed of a turn", "attacked with <self>")(
    lambda this: at_least_one(Happened(Pattern(("attack",), ITSELF), who=CANDIDATE))
)


@phrase("statement", "during any turn you <deed of a turn> , <continuous effects>")
def _on_such_turns(deed: Condition, effects: Effects) -> Effect | None:
    if any(each.condition for each in effects):
        return None
    return in_order(*(evolve(each, condition=Fits(YOU, Where(deed))) for each in effects))
