"""One player chooses another's attackers or blockers."""

from engine.abilities.changes import Continuous
from engine.abilities.effects.flow import in_order
from engine.abilities.filters import CREATURE, Is, Relation, conjuncts
from engine.abilities.node import Effect
from engine.abilities.rule_changes import Can
from engine.abilities.selectors import YOU, All
from engine.oracle.kernel import phrase

phrase("statement", "you choose which creatures attack <duration>")(
    lambda duration: Continuous(YOU, (Can("choose attackers"),), duration)
)
phrase("statement", "you choose which creatures block <duration> and how those creatures block")(
    lambda duration: Continuous(YOU, (Can("choose blockers"),), duration)
)


@phrase("statement", "<statement> , and you choose how those creatures block")
def _and_how(effect: Effect) -> Effect | None:
    """Only where those are all the creatures of some players."""
    if not isinstance(effect, Continuous) or not isinstance(effect.affected, All):
        return None
    whose = [part for part in conjuncts(effect.affected.filter) if part not in conjuncts(CREATURE)]
    if len(whose) != 1 or not isinstance(whose[0], Relation) or whose[0].relation != "controller":
        return None
    return in_order(effect, Continuous(YOU, (Can("choose blockers", Is(whose[0].to)),), effect.duration))
