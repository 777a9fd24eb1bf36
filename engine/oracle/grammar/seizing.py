"""Taking a permanent as it enters, or taking it and keeping it idle."""

from engine.abilities.changes import END_OF_TURN, Continuous, Duration, SetController
from engine.abilities.effects.edits import EnterWith
from engine.abilities.filters import Is, Relation, all_of
from engine.abilities.node import Effect, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import CantHappen, Precedence, Replace
from engine.abilities.selectors import ACTOR, AFFECTED, YOU
from engine.oracle.grammar.continuous import lasting
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import phrase, vocabulary

vocabulary("change", {"can't become untapped": (CantHappen(Pattern(("untap",), Is(AFFECTED))),)})


@phrase(
    "statement",
    "if <any object> would enter [the battlefield] under <whose> control this turn , "
    "it enters under your control instead",
)
def _enters_for_you(what: Selector, whose: Selector) -> Effect:
    """616.1b."""
    pattern = Pattern(("enters",), all_of(fitting(what), Relation("controller", whose)))
    return Continuous(None, (Replace(pattern, EnterWith(controller=YOU), precedence=Precedence.CONTROL),), END_OF_TURN)


@phrase("statement", "<duration> , gain control of <named object> , <continuous> , and <continuous>")
def _take_and_alter(duration: Duration, what: Selector, *others: Continuous) -> Effect:
    return lasting((Continuous(what, (SetController(ACTOR),)), *others), duration)
