"""Instructions that depend on whether a count is odd or even."""

from engine.abilities.amounts import Arithmetic
from engine.abilities.conditions import Compare
from engine.abilities.effects.flow import If
from engine.abilities.node import Amount, Effect, walk
from engine.abilities.selectors import Target
from engine.oracle.kernel import phrase


@phrase(
    "sentences",
    "count the number of <each> . if the number is odd , <plain sentence> . if the number is even , <plain sentence> .",
)
def _odd_or_even(number: Amount, if_odd: Effect, if_even: Effect) -> Effect | None:
    """It is counted once, before either is done (608.2h)."""
    if any(isinstance(node, Target) for node in walk(number)):
        return None
    return If(Compare(Arithmetic(number, "/ down", 2), "<", Arithmetic(number, "/ up", 2)), if_odd, if_even)
