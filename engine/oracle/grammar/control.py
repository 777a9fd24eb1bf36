"""Changes of control (613.1b)."""

from engine.abilities.changes import END_OF_TURN, Continuous, Duration, SetController
from engine.abilities.effects.edits import EnterWith
from engine.abilities.effects.flow import in_order
from engine.abilities.node import Effect, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Precedence, Replace
from engine.abilities.selectors import ACTOR, HOST, YOU
from engine.oracle.grammar.continuous import lasting
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase


@action("gain control of <objects> [<duration>]")
def _gain_control(what: Selector, duration: Duration | None) -> Effect:
    return Continuous(what, (SetController(ACTOR),), duration)


@phrase("statement", "<duration> , [you] gain control of <objects> [, <continuous> , and <continuous>]")
def _gain_control_for(duration: Duration, what: Selector, *others: Continuous | None) -> Effect:
    return lasting((Continuous(what, (SetController(ACTOR),)), *filter(None, others)), duration)


phrase("continuous", "you control <named object>")(
    lambda what: Continuous(what, (SetController(YOU, stated=True),)) if what == HOST else None
)


@phrase("clause", "<action> , <action> , and <statement>")
def _take_and_use(first: Effect, second: Effect, last: Effect) -> Effect | None:
    """As in "gain control of it until end of turn, untap it, and it gains haste until end of turn"."""
    both_end = all(isinstance(each, Continuous) and each.duration for each in (first, last))
    return in_order(first, second, last) if both_end else None


@phrase("statement", "if <proposal> this turn , it enters under your control instead")
def _enters_for_you(pattern: Pattern) -> Effect | None:
    """616.1b."""
    change = Replace(pattern, EnterWith(controller=YOU), precedence=Precedence.CONTROL)
    return Continuous(None, (change,), END_OF_TURN) if pattern.kinds == ("enters",) else None
