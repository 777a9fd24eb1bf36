"""Processes that repeat while something holds, and villainous choices (701.55)."""

from engine.abilities.effects.flow import By
from engine.abilities.effects.processes import VillainousChoice
from engine.abilities.node import Effect, walk
from engine.abilities.selectors import YOU, Target
from engine.oracle.grammar.sentences import action
from engine.oracle.kernel import phrase


@phrase("villainous option", "<clauses>")
def _option(effect: Effect) -> Effect | None:
    """Its "you" is the controller, whoever chose it."""
    return None if any(isinstance(node, Target) for node in walk(effect)) else By(YOU, effect)


action("face a villainous choice — <villainous option> , or <villainous option>")(
    lambda *options: VillainousChoice(options)
)
