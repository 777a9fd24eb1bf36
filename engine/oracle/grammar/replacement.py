"""Replacement effects (614)."""

from engine.abilities.changes import Continuous
from engine.abilities.effects.edits import EnterWith
from engine.abilities.node import Effect, Selector
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Replace
from engine.oracle.grammar.references import fitting
from engine.oracle.kernel import phrase, vocabulary

vocabulary("way of entering", {"tapped": EnterWith(tapped=True)})
phrase("way of entering", "with <count> <counter> on it")(lambda count, kind: EnterWith(counters=((kind, count),)))
phrase("way of entering", "tapped with <count> <counter> on it")(lambda count, kind: EnterWith(True, ((kind, count),)))


@phrase("continuous", "<objects> enter[s] <way of entering>")
@phrase("continuous", "as <self> enters , <sentence>")
def entering(subject: Selector, edit: Effect) -> Continuous:
    return Continuous(None, (Replace(Pattern(("enters",), fitting(subject)), edit),))
