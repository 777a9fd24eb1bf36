"""Changes of control (613.1b) and exchanges of it (701.12)."""

from engine.abilities.changes import Continuous, Duration, SetController
from engine.abilities.effects.continuous import ExchangeControl
from engine.abilities.effects.flow import in_order
from engine.abilities.node import Effect, Selector
from engine.abilities.selectors import ACTOR, HOST, YOU
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase


@action("gain control of <objects> [<duration>]")
def _gain_control(what: Selector, duration: Duration | None) -> Effect:
    return Continuous(what, (SetController(ACTOR),), duration)


phrase("statement", "<duration> , [you] gain control of <objects>")(
    lambda duration, what: _gain_control(what, duration)
)
phrase("continuous", "you control <named object>")(
    lambda what: Continuous(what, (SetController(YOU, stated=True),)) if what == HOST else None
)
action("exchange control of <objects> [<duration>]")(ExchangeControl)


@phrase("clause", "<action> , <action> , and <statement>")
def _take_and_use(first: Effect, second: Effect, last: Effect) -> Effect | None:
    """As in "gain control of it until end of turn, untap it, and it gains haste until end of turn"."""
    both_end = all(isinstance(each, Continuous) and each.duration for each in (first, last))
    return in_order(first, second, last) if both_end else None
