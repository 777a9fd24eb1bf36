"""Processes that repeat while something holds, and villainous choices (701.55)."""

from engine.abilities.effects.flow import By, If, in_order
from engine.abilities.effects.processes import Again, Process, VillainousChoice
from engine.abilities.node import Condition, Effect, walk
from engine.abilities.selectors import YOU, Target
from engine.oracle.grammar.governing import continued
from engine.oracle.grammar.riders import Rider
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import includes, phrase, vocabulary

vocabulary("going round", {"repeat this process": Again()})
phrase("going round", "<actions> and <going round>")(in_order)
includes("round's condition", "if <condition>", "<whether done>")


@phrase("rider", "<round's condition> , <going round>")
def _while(condition: Condition, again: Effect) -> Rider:
    """The process is all that came before."""
    last = If(condition, again, at=condition.at)
    return lambda effect: (whole := continued(effect, last)) and Process(whole)


@phrase("villainous option", "<clauses>")
def _option(effect: Effect) -> Effect | None:
    """Its "you" is the controller, whoever chose it."""
    return None if any(isinstance(node, Target) for node in walk(effect)) else By(YOU, effect)


action("face a villainous choice — <villainous option> , or <villainous option>")(
    lambda *options: VillainousChoice(options)
)
