"""Whether a creature is goaded (701.15b)."""

from engine.abilities.combat import Must
from engine.model.objects import Snapshot
from engine.rules.scope import Scope, status
from engine.rules.world import World
from engine.terms.citations.combat import CombatRule
from engine.terms.errors import LimitError


@status("goaded")
def _goaded(scope: Scope, it: Snapshot) -> bool:
    if not isinstance(world := scope.board, World):
        raise LimitError("The engine cannot tell what is goaded while it works out characteristics.")
    return any(rule.change.rule == CombatRule.GOAD and rule.covers(world, it.id) for rule in world.rules(Must))
