"""Taking a permanent as it enters, or taking it and keeping it idle."""

from engine.abilities.filters import Is
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import CantHappen
from engine.abilities.selectors import AFFECTED
from engine.oracle.kernel import vocabulary

vocabulary("change", {"can't become untapped": (CantHappen(Pattern(("untap",), Is(AFFECTED))),)})
