"""Replacing how the next permanents enter: "The next time one or more creatures enter this turn, ..." (614.3)."""

from attrs import evolve

from engine.abilities.changes import END_OF_TURN, Continuous
from engine.abilities.effects.copies import EnterAsCopy
from engine.abilities.node import Effect
from engine.abilities.patterns import Pattern
from engine.abilities.rule_changes import Precedence, Replace
from engine.oracle.grammar.nouns import Noun
from engine.oracle.kernel import includes, phrase
from engine.terms.citations.layers import CopyRule

includes("how they enter", "<way of entering>")
phrase("how they enter", "as copies of <named object>")(EnterAsCopy)


@phrase("statement", "the next time one or more <noun> enter this turn , (they enter|each enters) <how they enter>")
def _next_arrivals(noun: Noun, edit: Effect) -> Effect:
    change = Replace(Pattern(("enters",), noun.filter, batched=True), edit, once=True)
    if isinstance(edit, EnterAsCopy):
        change = evolve(change, precedence=Precedence.COPY, rule=CopyRule.ENTERS)
    return Continuous(None, (change,), END_OF_TURN)
